local failure = require "boardwright.base.failure"
local scratch = require "spec.support.scratch"
local script = require "boardwright.base.script"

describe("an error in a user's script", function()
  -- Lua itself shows only the end of so long a path.
  local name = ("long-"):rep(20) .. "rule.lua"

  local function blamed(source)
    local file = scratch():write(name, source)
    local work, _, problems = failure.catch(script.run, file)
    local found = problems and problems[1] or select(2, script.call(work))
    assert.equal(file, found.file)
    return found.line .. ": " .. found.message
  end

  it("names the line of a syntax error", function()
    assert.equal("2: unexpected symbol near '='", blamed("\n= 1"))
  end)

  it("explains the characters of pasted text, which Lua shows as bytes", function()
    assert.matches("^2: this line has a curly quote", blamed("return {\r\nname = “x” }"))
    assert.matches("^1: this line has a non%-breaking space", blamed("return\u{A0}{}"))
    assert.matches("^1: outside quotes Lua takes only ASCII", blamed("return { Łódź = 1 }"))
  end)

  it("names the line at which a function failed", function()
    assert.matches("^3: attempt to index a nil value", blamed("return function(x)\n\nx.y = 1 end"))
    assert.equal("2: no good", blamed("return function()\nerror('no good', 0) end"))
    assert.equal("2: it raised a table", blamed("return function()\nerror({}) end"))
  end)

  it("names the script's line, not ours, when it misuses the library", function()
    local source = "return function()\nlocal x = require('boardwright').load(7) end"
    assert.matches("^2: expected a name", blamed(source))
  end)

  it("is one line, without the paths that require tried or a traceback", function()
    assert.equal("1: module 'helper' not found", blamed("require 'helper'"))
    assert.equal("1: no good", blamed("error(debug.traceback('no good'))"))
  end)

  it("explains an iterator that is given to ipairs or pairs", function()
    for _, loop in ipairs({ "ipairs", "pairs" }) do
      assert.matches("an iterator needs no", blamed("for _ in " .. loop .. "(print) do end"))
    end
  end)
end)
