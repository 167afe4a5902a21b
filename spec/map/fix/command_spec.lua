local bw = require "boardwright"
local checking = require "spec.support.checking"
local json = require "boardwright.json"
local needs = require "spec.support.needs"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local coast = checking.coast
local RIGHT = coast()["connections.csv"]

describe("the fix command", function()
  local SLIPS = {
    spaces = { [9] = "Carlow,town,blue" },
    connections = { [2] = "Ashford,Brigeton,road", [17] = false },
  }

  it("mends both files, keeps the old ones, and has nothing to do the second time", function()
    local files = coast(SLIPS)
    local dir = scratch(files)
    local result = dir:cli({ "fix", "./", "--add-reverse" })
    assert.same({ 0, 3 }, { result.code, select(2, result.out:gsub("\n", "")) })
    for _, name in ipairs({ "spaces.csv", "connections.csv" }) do
      assert.equal(coast()[name], dir:read(name))
      assert.equal(files[name], dir:read(name .. ".bak"))
    end
    assert.matches("nothing to mend", dir:cli({ "fix", "./", "--add-reverse" }).err)
    assert.equal(5, #dir:names())
  end)

  it("reads the files afresh when a loaded map is mended twice", function()
    local dir = scratch(coast(SLIPS))
    local map = assert(bw.load(dir.path))
    assert.is_true(assert(bw.fix(map, { add_reverse = true })).written)
    assert.same({}, assert(bw.fix(map, { add_reverse = true })).changes)
    assert.equal(RIGHT, dir:read("connections.csv"))
  end)

  it("fails while errors are left, and lists them", function()
    local result = scratch(coast({ connections = { [8] = "Carlow,Bridgeton,road" } })):cli({
      "fix",
      "./",
      "--add-reverse",
    })
    assert.equal(1, result.code)
    assert.matches("connections.csv:8: error:.*1 error left", result.err)
  end)

  it("writes nothing in a dry run, and shows rows to paste or JSON", function()
    local dir = scratch(coast(SLIPS))
    assert.equal(
      "South Bay,North Bay,sea\n",
      dir:cli({ "fix", "./", "--add-reverse", "--dry-run", "-f", "csv" }).out
    )
    local result =
      json.decode(dir:cli({ "fix", "./", "--add-reverse", "--dry-run", "-f", "json" }).out)
    assert.same({ false, 3, "drop" }, { result.written, #result.changes, result.changes[1].action })
    assert.same({ "connections.csv", "map.lua", "spaces.csv" }, dir:names())
  end)

  needs("diff").it("shows the hunks that diff -u finds between the old and the new file", function()
    for _, slips in ipairs({
      SLIPS.connections,
      { [4] = false, [12] = false },
      { [18] = "Carlow,Ashford,road" },
    }) do
      for _, saved in ipairs({
        function(text)
          return text
        end,
        function(text)
          return "\xEF\xBB\xBF" .. text:gsub("\n", "\r\n"):sub(1, -3)
        end,
      }) do
        local dir = scratch(coast({ connections = slips }))
        dir:write("connections.csv", saved(dir:read("connections.csv")))
        local shown = dir:cli({ "fix", "./", "--add-reverse", "--dry-run" }).out
        dir:cli({ "fix", "./", "--add-reverse" })
        local found =
          run.shell("diff -u connections.csv.bak connections.csv", { cwd = dir.path }).out
        assert.equal(assert(found:match("@@.*")), shown:match("@@.*"))
      end
    end
  end)
end)
