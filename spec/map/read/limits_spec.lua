-- Each file is read by the command under a cap on memory and processor time.
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local function numbered(count, format)
  local pieces = {}
  for index = 1, count do
    pieces[index] = format:format(index, index % 900)
  end
  return table.concat(pieces)
end

-- The file's name, a function that gives its text, and what the message must say.
local CASES = {
  ["rows"] = {
    "m.csv",
    function()
      return "from,to\n" .. ("a,b\n"):rep(20000001)
    end,
    "m.csv:20000002: error: a file may have at most 20000000 rows",
  },
  ["columns"] = {
    "m.csv",
    function()
      return "from,to" .. numbered(100000, ",c%d") .. "\na,b\n"
    end,
    "m.csv:1: error: a table may have at most 1000 columns",
  },
  ["fields"] = {
    "m.csv",
    function()
      return "from,to\na,b" .. (","):rep(2000000)
    end,
    "m.csv:2: error: a row may have at most a million fields",
  },
  ["a name"] = {
    "m.csv",
    function()
      return "from,to\na," .. ("1"):rep(1000000) .. "x\n"
    end,
    "m.csv:2: error: a name may have at most 1000 bytes",
  },
  ["a column's name"] = {
    "m.csv",
    function()
      return "from,to," .. ("1"):rep(1000000) .. "x\na,b,c\n"
    end,
    "m.csv:1: error: a column's name may have at most 1000 bytes",
  },
  ["problems"] = {
    "m.csv",
    function()
      return "from,to\n" .. ('"a,b\n'):rep(1000000)
    end,
    "reading stopped here, after 10000 problems",
  },
  ["nesting"] = {
    "m.json",
    function()
      return ("["):rep(1000000)
    end,
    "64 levels of nesting",
  },
  ["keys"] = {
    "m.json",
    function()
      return "[" .. numbered(2000, '{"from":"a","to":"b","k%d":1},') .. "{}]"
    end,
    "a table may have at most 1000 columns",
  },
  ["the cells of sparse records"] = {
    "m.json",
    function()
      return "[" .. numbered(25000, '{"from":"a","to":"b%d","k%d":1},') .. "{}]"
    end,
    "at most 20000000 cells",
  },
}

describe("a map is refused quickly and clearly past the limit on", function()
  for name, case in pairs(CASES) do
    it(name, function()
      local dir = scratch({ [case[1]] = case[2]() })
      local command = run.caps(700, 20) .. run.program .. " check " .. case[1]
      local result = run.shell(command, { cwd = dir.path })
      os.remove(dir:file(case[1]))
      assert.equal(1, result.code, result.err)
      assert.matches(case[3], result.out, 1, true)
    end)
  end
end)
