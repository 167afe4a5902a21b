local failure = require "boardwright.base.failure"
local scratch = require "spec.support.scratch"
local target = require "boardwright.api.target"

local function found(source)
  local it = target.find(source)
  return it.kind .. " " .. it.name
end

describe("a target", function()
  it("is a bundled scenario or map by its name", function()
    assert.equal("scenario default", found("default"))
    assert.equal("map here-i-stand", found("here-i-stand"))
  end)

  it("is a scenario by its stem, by any of its files or by a folder that holds it alone", function()
    local dir = scratch({ ["foo.catanboard"] = "T", ["foo.catanqtys"] = "{}" })
    for _, name in ipairs({ "foo", "foo.catanboard", "foo.catanqtys", "" }) do
      assert.equal("scenario foo", found(dir:file(name)))
    end
  end)

  it("is a map by its folder, its map.lua or one file", function()
    local dir = scratch({ ["mine/map.lua"] = "", ["roads.csv"] = "" })
    assert.equal("map mine", found(dir:file("mine/")))
    assert.equal("map mine", found(dir:file("mine/map.lua")))
    assert.equal("map roads", found(dir:file("roads.csv")))
  end)

  it("is told by its contents where the name does not say", function()
    assert.equal("board a", found({ name = "a.json", text = '{"Tiles": [], "harbors": []}' }))
    assert.equal("map a", found({ name = "a.json", text = '{"tiles": ["roofs"], "roofs": []}' }))
    assert.equal("code BW1-ABC", found({ text = " BW1-ABC\r\n" }))
  end)

  it("is a code as it is pasted from a chat", function()
    for _, pasted in ipairs({ " bw1-ABC", "bw1-ABC.", "bw1\u{2013}ABC", "Code: bw1-ABC" }) do
      assert.equal("code bw1-ABC", found(pasted))
    end
  end)

  it("is a name in ./scenarios before it is a bundled one", function()
    local dir = scratch({
      ["scenarios/default.catanboard"] = "T",
      ["scenarios/default.catanqtys"] = '{"terrain":{"Jungle":1},"harbors":{},"rolls":{"5":1}}',
    })
    assert.matches("Jungle", dir:cli({}).out)
  end)

  it("that is not there gets a suggestion, or the system's reason", function()
    assert.matches('did you mean "default"', select(2, failure.catch(target.find, "defualt")))
    assert.matches(
      '"wonders%-4" or "wonders%-6"',
      select(2, failure.catch(target.find, "wonders-5"))
    )
    assert.matches('did you mean "check"', select(2, failure.catch(target.find, "chekc")))
    assert.equal(
      "no/such.csv: error: cannot be opened: no such file or directory [cannot-open]",
      select(2, failure.catch(target.find, "no/such.csv"))
    )
  end)
end)
