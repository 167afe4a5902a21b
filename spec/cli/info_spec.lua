local json = require "boardwright.json"
local scratch = require "spec.support.scratch"

describe("info", function()
  local dir = scratch({
    ["m/roads.csv"] = "City A;City B;Miles\nBern;Chur;3 # wet\nChur;Bern;4\n"
      .. "Oslo;Umeå;5\nUmeå;Oslo;5\n",
    ["m/cards.csv"] = "card,price\nKnight,3\n",
    ["ragged.csv"] = "from,to\na,b,c\n",
  })

  it("says how the files were read, and how to overrule each guess", function()
    local result = dir:cli({ "info", "m" })
    for _, line in ipairs({
      "m: 4 spaces, 4 connections, 2 linked pairs, 2 components",
      "Spaces:       as the connections name them",
      "Connections:  m/roads.csv, a row for each, split at semicolons, 1 comment skipped",
      '              columns from ("City A"), to ("City B"), Miles (number)',
      "Not read:     cards.csv",
      '  connections run from "City A" to "City B"\n    if not: --from COLUMN --to COLUMN',
    }) do
      assert.matches(line .. "\n", result.out, 1, true)
    end
    assert.same({ "", 0 }, { result.err, result.code })
  end)

  it("gives the same as JSON", function()
    local info = json.decode(dir:cli({ "info", "m", "--format", "json" }).out)
    assert.same({ 4, 4, 2, 2 }, { info.spaces, info.connections, info.pairs, info.components })
    assert.same(
      { name = "from", kind = "text", header = "City A" },
      info.read.connections.columns[1]
    )
    assert.equal("connections.from", info.guesses[1].key)
  end)

  it("reads standard input", function()
    assert.matches(": 2 spaces", dir:cli({ "info", "-" }, { stdin = '{"a": ["b"]}' }).out)
  end)

  it("reports what may skew the counts, and fails on that only if strict", function()
    local result = dir:cli({ "info", "ragged.csv" })
    assert.matches("ragged.csv:2: error", result.err)
    assert.same({ 0, 1 }, { result.code, dir:cli({ "info", "ragged.csv", "--strict" }).code })
  end)
end)
