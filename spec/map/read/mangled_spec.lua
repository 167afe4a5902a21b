-- Guessing is done in Lua, where libFuzzer does not reach, so it gets seeded damage here.
local bw = require "boardwright"
local core = require "boardwright.core"

local ROUNDS = 1200

local SAMPLES = {
  { ["spaces.csv"] = "id,name,x\n1,a,1.5\n2,b,2\n", ["roads.csv"] = "from,to,km\n1,2,3\n2,1,3\n" },
  { ["cities.txt"] = "a b\nc\n", ["links.txt"] = "# from to\n0 1\n" },
  { ["m.csv"] = "Title\n1,a,red,2,3\n2,b,red,1\n3,c,blue,1\n" },
  { ["m.csv"] = 'name,north,south,size\na,"b;c",,1\nb,,a,2\nc,,a,3\n' },
  { ["m.csv"] = ",a,b\na,0,2\nb,2,0\n" },
  { ["m.txt"] = "a: b, c\nb: a\nc: a\n" },
  { ["m.txt"] = "a - b\nb - c\n" },
  { ["m.json"] = '{"a":["b",["c",2]],"b":{"a":1,"n":"c"},"c":{"bus":["a"]}}' },
  { ["m.json"] = '[{"id":1,"name":"a","pos":[1,2],"connections":[{"dest":"b"}]},{"name":"b"}]' },
  { ["m.json"] = '{"nodes":[{"name":"a"},{"name":"b"}],"links":[{"source":0,"target":1}]}' },
  { ["m.json"] = '{"map":{"names":{"a":"A"},"routes":[{"cities":["a","b"],"data":{"w":1}}]}}' },
  { ["m.json"] = "[[1,2],[0],[0]]" },
}
local WORDS = { "", "a", "0", "-1", "name", "id", "to", "from", "neighbors", "links", "nodes" }
local VALUES = { "null", "false", "0", "1.5", '""', '"a"', "[]", "{}", "[[]]", "[{}]", '{"to":[]}' }
local MARKS = { "", ",", ";", "\n", '"', " ", "#", ":", "\t" }

-- By extension: what to find, and what to put in its place. Most keep JSON well formed.
local SLIPS = {
  json = {
    { "%f[%a]%a+", WORDS },
    { "%d", VALUES },
    { '"%a"', VALUES },
    { "%[[^%[%]]*%]", VALUES },
    { "{[^{}]*}", VALUES },
  },
  other = { { "%f[%w]%w+", WORDS }, { "[%p%s]", MARKS }, { "[^\n]*\n", MARKS } },
}

local function mangle(text, slips, random)
  local pattern, choices = table.unpack(slips[random:integer(1, #slips)])
  local left = random:integer(1, math.max(select(2, text:gsub(pattern, "")), 1))
  return (
    text:gsub(pattern, function()
      left = left - 1
      return left == 0 and choices[random:integer(1, #choices)]
    end)
  )
end

describe("a damaged map", function()
  it("is read or refused with a problem, and never raises", function()
    local random, outcomes = core.random.new(1), { read = 0, refused = 0 }
    for round = 1, ROUNDS do
      local files, shown = {}, ""
      local sample = SAMPLES[round % #SAMPLES + 1]
      for _, name in ipairs(require("boardwright.text").sorted_keys(sample)) do
        files[name] = sample[name]
        for _ = 1, random:integer(1, 4) do
          files[name] = mangle(files[name], SLIPS[name:match("json$") or "other"], random)
        end
        shown = shown .. name .. ":\n" .. files[name] .. "\n"
      end
      local ok, fault = pcall(function()
        local map, _, problems = bw.load({ files = files, name = "m" })
        assert(map and bw.info(map) and bw.check(map) or problems[1].code)
        local outcome = map and "read" or "refused"
        outcomes[outcome] = outcomes[outcome] + 1
      end)
      assert(ok, shown .. tostring(fault))
    end
    assert.is_true(outcomes.read > ROUNDS / 2 and outcomes.refused > 0)
  end)
end)
