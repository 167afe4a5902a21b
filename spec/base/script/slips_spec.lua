local bw = require "boardwright"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local ROADS = { name = "roads.csv", text = "from,to\na,b\nb,a\n" }

describe("a slip in a user's format", function()
  local SLIPS = {
    ["map = function(_, out) out.write('x') end"] = ":1: error: call out:write(...) with a colon",
    ["map = function(_, out) out.file('x') end"] = ":1: error: call out:file(...) with a colon",
    ["map = function(_, out) out:write(1, nil) end"] = ":1: error: bad argument #2 to 'write'",
    ["map = function() return 'text' end"] = ":1: error: a format gives its text to out:write",
    ["map = function() return nil, 'too big' end"] = ":1: error: too big",
    ["map = type, accepts_mistakes = function() error('no') end"] = ":1: error: no",
    ["map=type, option={}"] = ': error: option is not a key of a format; did you mean "options"',
    ["map = type, single = 'yes'"] = ": error: single must be true or false",
    ["map = type, options = { 'a' }"] = ": error: options must be a table such as",
    ["map = type, options = { a = { type = 'int' } }"] = ': error: options.a.type must be "any", ',
    ["map = type, options = { a = { min = 'x' } }"] = ": error: options.a.min must be a number",
    ["map = type, options = { a = { defualt = 1 } }"] = ": error: options.a.defualt is not a",
  }
  for keys, message in pairs(SLIPS) do
    it("is reported in its file: " .. keys, function()
      local file = scratch():write("mine.lua", "return { " .. keys .. " }")
      assert.matches(file .. message, select(2, bw.render(ROADS, file)), 1, true)
    end)
  end

  it("is not seen in keys of the author's own", function()
    local format = { map = function() end }
    for key in ("author description help summary title version"):gmatch("%S+") do
      format[key] = "x"
    end
    assert.equal("", bw.render(ROADS, format))
  end)

  it("is not called a bug of ours when the format was installed by name", function()
    local dir = scratch({
      ["boardwright/formats/mine.lua"] = "return { map = function() error('no') end }",
      ["host.lua"] = [[
        package.path = arg[1] .. "/?.lua;" .. package.path
        print((select(2, require("boardwright").render("here-i-stand", "mine"))))]],
    })
    local result = run.shell(run.lua .. " host.lua " .. run.quote(dir.path), { cwd = dir.path })
    assert.matches("formats/mine.lua:1: error: no [script-error]", result.out, 1, true)
  end)
end)

describe("a slip in a user's rule", function()
  local SLIPS = {
    ["maps = type"] = ': error: rule "mine": it has no `map` function',
    ["map = function(_, report) report(nil, 'x', { cod = 'y' }) end"] = ':1: error: "cod" is not',
  }
  it("is reported in its file when it is a board rule's", function()
    local function complaint(keys)
      local file = scratch():write("mine.lua", "return { " .. keys .. " }")
      return select(2, bw.deal("default", { rules = file })):sub(#file + 1)
    end
    assert.matches('^: error: rule "mine": there is no key `pairs`', complaint("pairs = type"))
    assert.matches("^:1: error: `board` refuses", complaint("board = function() return false end"))
  end)

  it("cannot give a problem an empty code, which the schema forbids", function()
    local rule = { name = "mine" }
    function rule.map(_, report)
      report(nil, "x", { code = "" })
    end
    assert.equal("mine", bw.check(ROADS, { rules = rule })[1].code)
  end)

  for keys, message in pairs(SLIPS) do
    it("is reported in its file: " .. keys, function()
      local file = scratch():write("mine.lua", "return { " .. keys .. " }")
      assert.matches(file .. message, tostring(bw.check(ROADS, { rules = file })[1]), 1, true)
    end)
  end
end)
