local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local function quantities(terrain)
  return '{"terrain": {' .. terrain .. '}, "harbors": {}, "rolls": {"5": 1000000}}'
end

local function scenario(layout, terrain)
  return { ["x.catanboard"] = layout, ["x.catanqtys"] = quantities(terrain) }
end

local TILE = '{"row": 1, "col": 1, "terrain": "Hills"}'

-- What is too large, the files, the command's words, and what it must say.
local CASES = {
  { "a file", {}, "big.csv", "big.csv: error: this file is larger than the limit of 512 MiB" },
  { "an endless stream", {}, "- </dev/zero", "<stdin>:1:? ?error: this is not a text file" },
  {
    "a layout",
    scenario((("T "):rep(1000) .. "\n"):rep(1000), '"Hills": 1'),
    "./x",
    "x.catanboard:%d+:%d+: error: .*10,?000",
  },
  {
    "a count of pieces",
    scenario("T", '"Hills": 1000000000'),
    "./x",
    'x.catanqtys:1: error: .*"Hills".*1,?000,?000',
  },
  {
    "a name",
    scenario("T", ('"%s": 1'):format(("a"):rep(100000))),
    "./x",
    "x.catanqtys:1: error: .*1,?000 bytes",
  },
  {
    "nesting",
    { ["b.json"] = '{"format": "boardwright-board", "tiles": ' .. ("["):rep(1000000) },
    "b.json",
    "b.json:1: error: .*64 levels",
  },
  {
    "a saved board",
    { ["b.json"] = '{"tiles": [' .. (TILE .. ","):rep(10000) .. TILE .. "]}" },
    "b.json",
    "b.json:1: error: .*10,?000",
  },
  {
    "a text picture",
    { ["b.json"] = '{"tiles": [' .. TILE .. "," .. TILE:gsub("1", "9999") .. "]}" },
    "b.json",
    "error: .*8,?000,?000",
  },
  { "a picture", {}, "default -o b.png --set width=16000", "error: .*pixels" },
  {
    "a script's memory",
    { ["x.lua"] = "local x = ('x'):rep(1 << 40)" },
    "./x.lua",
    "x.lua:1: error: ",
  },
}

describe("under a cap of 200 MiB and 5 seconds", function()
  local function try(files, words)
    local dir = scratch(files)
    local sparse = assert(io.open(dir:file("big.csv"), "wb"))
    assert(sparse:seek("set", 600 << 20) and sparse:write("\n") and sparse:close())
    return run.shell(run.caps(200, 5) .. run.program .. " " .. words, { cwd = dir.path })
  end

  for _, case in ipairs(CASES) do
    it(case[1] .. " past its limit is refused", function()
      local result = try(case[2], case[3])
      assert.matches(case[4], result.err)
      assert.same({ 1, "" }, { result.code, result.out })
    end)
  end

  it("a million of each piece is dealt from", function()
    local result = try(scenario("T\n T", '"Hills": 1000000, "Forest": 1000000'), "./x -f code")
    assert.matches("^bw1%-", result.out)
  end)

  it("a long batch streams", function()
    assert.equal("200000", try({}, "--count 200000 -f json | wc -l").out:match("%d+"))
  end)
end)
