-- Plants single slips in our own Here I Stand. BOARDWRIGHT_SLIPS sets how many of each kind.
local bw = require "boardwright"
local checking = require "spec.support.checking"
local core = require "boardwright.core"
local slips = require "spec.support.slips"
local text = require "boardwright.text"

local EACH_KIND = tonumber(os.getenv("BOARDWRIGHT_SLIPS") or 8)
local TABLES = { "spaces.csv", "connections.csv" }

local function read(name)
  local file <close> = assert(io.open("data/here-i-stand/" .. name, "rb"))
  return file:read("a")
end

local RIGHT = { ["map.lua"] = read("map.lua"):gsub('land = "land.geojson",', "") }
for _, name in ipairs(TABLES) do
  RIGHT[name] = read(name)
end

-- No field of ours holds a comma or a quote.
local function rows_of(csv)
  local rows = {}
  for line in csv:gmatch("[^\r\n]+") do
    local row = {}
    for field in (line .. ","):gmatch("(.-),") do
      row[#row + 1] = field
    end
    rows[#rows + 1] = row
  end
  return rows
end

local function lines_of(rows)
  local lines = {}
  for index, row in ipairs(rows) do
    lines[index] = table.concat(row, ",")
  end
  return lines
end

local function plant(slip, random)
  local map, files = {}, { ["map.lua"] = RIGHT["map.lua"] }
  for _, name in ipairs(TABLES) do
    map[name] = rows_of(RIGHT[name])
  end
  local file, line = slip(map, random)
  for _, name in ipairs(TABLES) do
    files[name] = table.concat(lines_of(map[name]), "\n") .. "\n"
  end
  return files, file, line
end

local function points_at(item, file, line)
  for _, place in ipairs({ item, table.unpack(item.related or {}) }) do
    if place.file == file and (line == nil or place.line == line) then
      return true
    end
  end
  return false
end

-- Whether the files hold the right rows, in whatever order.
local function is_right(files)
  for _, name in ipairs(TABLES) do
    local found, right = lines_of(rows_of(files[name])), lines_of(rows_of(RIGHT[name]))
    table.sort(found)
    table.sort(right)
    if table.concat(found, "\n") ~= table.concat(right, "\n") then
      return false
    end
  end
  return true
end

local ALWAYS_MENDED = {
  ["a row left out"] = true,
  ["a row typed again"] = true,
  ["a space typed again"] = true,
  ["a misspelt name"] = true,
  ["a name in small letters"] = true,
  ["a misspelt connection type"] = true,
  ["swapped ends"] = true,
}

local function try(kind, seed)
  local files, file, line = plant(slips[kind], core.random.new(seed))
  local found, pointed, messages = checking.problems(files), false, 0
  local context = ("seed %d, %s:%s"):format(seed, file, line)
  for _, item in ipairs(found) do
    context = context .. "\n" .. tostring(item)
    pointed = pointed or points_at(item, file, line)
    messages = messages + (item.code == "wrong-count" and 0 or 1)
  end
  assert.is_true(pointed, "not reported at its line: " .. context)
  assert.is_true(messages <= 1, "more than one message: " .. context)

  local result = assert(bw.fix({ files = files }, { add_reverse = true }))
  for name, bytes in pairs(result.files) do
    files[name] = bytes
  end
  if not is_right(files) then
    assert.is_nil(ALWAYS_MENDED[kind], "not mended: " .. context)
    assert.same(
      checking.brief(found),
      checking.brief(checking.problems(files)),
      "hidden: " .. context
    )
  end
end

describe(
  "a single slip in our Here I Stand is told once at its line, then mended or left:",
  function()
    for index, kind in ipairs(text.sorted_keys(slips)) do
      it(kind, function()
        for round = 1, EACH_KIND do
          try(kind, index * 100000 + round)
        end
      end)
    end
  end
)

-- Each row's text, with how often it occurs.
local function tally(rows)
  local counts = {}
  for _, line in ipairs(lines_of(rows)) do
    counts[line] = (counts[line] or 0) + 1
  end
  return counts
end

-- Plants a slip, and gives the pairs of spaces whose rows it changed.
local function links_hit(slip, map, random)
  local before, hit = tally(map["connections.csv"]), {}
  -- A slip gives up if an earlier one has taken the row that it needs.
  pcall(slip, map, random)
  local after = tally(map["connections.csv"])
  for _, counts in ipairs({ before, after }) do
    for line in pairs(counts) do
      if before[line] ~= after[line] then
        local a, b = line:match("^([^,]*),?([^,]*)")
        hit[a < b and a .. "," .. b or b .. "," .. a] = true
      end
    end
  end
  return hit
end

-- Two slips in one link can leave a wrong row that looks like any row without a reverse.
describe("a dozen slips, each in another link,", function()
  it("never make fix add a row that the board does not have", function()
    local kinds, added = {}, 0
    for _, kind in ipairs(text.sorted_keys(slips)) do
      local stops_fix = kind == "a blank name" or kind == "a comma left out"
      kinds[#kinds + 1] = not stops_fix and kind or nil
    end
    for seed = 1, EACH_KIND * 3 do
      local spoilt, apart = {}, true
      local files = plant(function(map, random)
        for _ = 1, 12 do
          for link in pairs(links_hit(slips[kinds[random:integer(1, #kinds)]], map, random)) do
            apart, spoilt[link] = apart and not spoilt[link], true
          end
        end
      end, core.random.new(seed))
      for _, row in ipairs(apart and assert(bw.fix({ files = files })).rows or {}) do
        local line = ("\n%s\n"):format(table.concat(row, ","))
        assert.truthy(RIGHT["connections.csv"]:find(line, 1, true), "seed " .. seed .. line)
        added = added + 1
      end
    end
    assert.is_true(added > EACH_KIND)
  end)
end)
