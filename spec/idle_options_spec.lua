-- An option that can have no effect is a mistake, and is never passed over in silence.
local bw = require "boardwright"
local scratch = require "spec.support.scratch"

local ROADS = "from,to\na,b\nb,a\n"

local function folder(files)
  files = files or {}
  files["m/connections.csv"] = ROADS
  files["b.json"] = bw.render(bw.deal("default", { seed = 1 }), "json")
  return scratch(files)
end

describe("a format", function()
  local dir = folder()
  local function refuses(target, format, setting, ...)
    local result = dir:cli({ target, "-f", format, "--set", setting, "-o", "out", ... })
    assert.equal(2, result.code, format .. " " .. setting)
    assert.matches("does not apply to a", result.err)
  end

  it("refuses a map's option for a board", function()
    for _, format in ipairs({ "svg", "png", "pdf", "html", "tts" }) do
      refuses("b.json", format, "legend=true")
    end
    refuses("default", "svg", "color=type")
    refuses("b.json", "json", "compact=true")
    refuses("b.json", "csv", "listed=once")
    refuses("b.json", "tts-lua", "x=col")
  end)

  it("refuses a board's option for a map, and for a board viewed as one", function()
    for _, format in ipairs({ "svg", "png", "pdf", "html", "tts", "tts-lua" }) do
      refuses("m/", format, "tops=pointed")
      refuses("b.json", format, "tops=pointed", "--as", "tiles")
    end
    refuses("m/", "json", "cube=true")
    refuses("m/", "lua", "cube=true")
    refuses("m/", "markdown", "reveal=true")
  end)

  it("leaves a scenario the option whose name it has for maps", function()
    dir:write("mine.lua", 'return { extends = "default", options = { color = "red" } }')
    assert.equal(0, dir:cli({ "./mine.lua", "-f", "svg", "--set", "color=blue" }).code)
  end)
end)

describe("a batch", function()
  it("is held to the rules that are given for it, with nothing written if it fails", function()
    local dir = scratch()
    local function export(dealt_under)
      local boards = bw.deals("default", { seed = 1, count = 5, rules = dealt_under })
      return bw.export(boards, dir:file("b.jsonl"), { rules = "terrain-apart" })
    end
    assert.matches("terrain-apart", select(2, export(nil)), 1, true)
    assert.same({}, dir:names())
    assert(export("terrain-apart"))
  end)
end)

describe("a command that writes text", function()
  it("does not put it into a picture's file", function()
    local dir = folder()
    local result = dir:cli({ "near", "m/", "a", "-o", "near.png" })
    assert.matches('near writes text or json, not "png"', result.err)
    assert.is_nil(dir:read("near.png"))
  end)
end)

describe("check", function()
  it("refuses a --set that no target takes", function()
    local dir = folder()
    for _, words in ipairs({ { "m/" }, { "b.json" }, { "m/", "b.json" }, { "m/", "island" } }) do
      local result = dir:cli({ "check", "--set", "nonsense=1", table.unpack(words) })
      assert.equal(2, result.code)
      assert.matches('"nonsense" is not an option', result.err)
    end
    assert.equal(0, dir:cli({ "check", "--set", "tiles=7", "m/", "island", "b.json" }).code)
  end)

  it("warns of each mistake under `picture`, at its line", function()
    for key, said in pairs({
      ['colour = "type"'] = 'picture.colour is not a key of a picture; did you mean "color"?',
      ["rotate = 45"] = "picture.rotate must be 0, 90, 180 or 270, not 45",
      ['shape = "size"'] = 'the spaces have no column "size"',
      ['land = "lnad.geojson"'] = 'there is no "lnad.geojson"',
    }) do
      local dir = folder({ ["m/map.lua"] = "return {\n  picture = {\n" .. key .. "\n} }" })
      local result = dir:cli({ "check", "m/", "--strict" })
      assert.equal(1, result.code)
      assert.matches("^m/map.lua:3: warning: ", result.out)
      assert.matches(said, result.out, 1, true)
      assert.equal(0, dir:cli({ "check", "m/" }).code)
    end
  end)
end)
