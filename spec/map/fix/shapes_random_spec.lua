-- Random maps with random slips, written in each shape. What fix makes of one must be, byte for
-- byte, what the same writer makes of the mended map.
local bw = require "boardwright"
local core = require "boardwright.core"
local json = require "boardwright.json"
local needs = require "spec.support.needs"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local MAPS = tonumber(os.getenv("BOARDWRIGHT_SLIPS") or 8) * 3
local NAMES =
  { "Ashford", "Bree", "Carn Dûm", "Dale", "Esgaroth", "Fornost", "Gondor", "Москва" }

local function each(list, show)
  local shown = {}
  for index, item in ipairs(list) do
    shown[index] = show(item)
  end
  return shown
end

local function lines(spaces, header, line_end, show)
  return header .. table.concat(each(spaces, show), line_end) .. line_end
end

local function as_json(options, make)
  return function(spaces)
    return "m.json", json.encode(make(spaces), options)
  end
end

local function by_name(show)
  return function(spaces)
    local lists = {}
    for _, space in ipairs(spaces) do
      lists[space.name] = show(space)
    end
    return json.object(NAMES, lists)
  end
end

local function plain_list(space)
  return { table.unpack(space) }
end

local function records(spaces)
  return each(spaces, function(space)
    local connections = each(space, function(name)
      return json.object({ "dest", "type" }, { dest = name, type = "road" })
    end)
    return json.object({ "name", "connections" }, { name = space.name, connections = connections })
  end)
end

local WRITERS = {
  function(spaces)
    return "m.txt",
      lines(spaces, "# roads\n", "\n", function(space)
        return space.name .. ": " .. table.concat(space, ", ")
      end)
  end,
  function(spaces)
    return "m.csv",
      lines(spaces, "", "\r\n", function(space)
        return space.name .. "," .. table.concat(space, ",")
      end)
  end,
  function(spaces)
    return "m.csv",
      lines(spaces, "name,neighbors,size\n", "\n", function(space)
        return ('%s,"%s",%d # note'):format(space.name, table.concat(space, "; "), #space.name)
      end)
  end,
  as_json({}, by_name(plain_list)),
  as_json({ indent = 2 }, by_name(plain_list)),
  as_json({ indent = 4, ascii = true }, records),
  as_json({}, records),
}

-- A ring with chords, and a few rows that lack their reverse or are repeats. Each has a fate.
local function random_map(random)
  local wrong, right, fates, linked = {}, {}, {}, {}
  for index, name in ipairs(NAMES) do
    wrong[index], right[index] = { name = name }, { name = name }
  end
  local function list(spaces, from, to)
    table.insert(spaces[from], NAMES[to])
  end
  local added = {}
  for step = 1, 16 do
    local a = step <= #NAMES and step or random:integer(1, #NAMES)
    local b = step <= #NAMES and step % #NAMES + 1 or random:integer(1, #NAMES)
    local fate = step > #NAMES + 3 and ({ "add", "drop", "leave", "repeat" })[random:integer(1, 4)]
    if a ~= b and not linked[a * 10 + b] then
      linked[a * 10 + b], linked[b * 10 + a], fates[NAMES[a] .. NAMES[b]] = true, true, fate
      table.insert(wrong[a], fate and random:integer(1, #wrong[a] + 1) or #wrong[a] + 1, NAMES[b])
      if not fate or fate == "repeat" then
        list(wrong, b, a)
      end
      added[#added + 1] = fate == "repeat" and { a, b } or nil
    end
  end
  for a, space in ipairs(wrong) do
    for _, name in ipairs(space) do
      right[a][#right[a] + 1] = fates[space.name .. name] ~= "drop" and name or nil
    end
  end
  for a, space in ipairs(wrong) do
    for b, name in ipairs(NAMES) do
      right[b][#right[b] + 1] = fates[space.name .. name] == "add" and NAMES[a] or nil
    end
  end
  for _, ends in ipairs(added) do
    list(wrong, ends[1], ends[2])
    list(wrong, ends[2], ends[1])
  end
  return wrong, right, fates
end

local function try(seed, write)
  local wrong, right, fates = random_map(core.random.new(seed))
  local name, text = write(wrong)
  local result = assert(bw.fix({ name = name, text = text }, {
    describe = { connections = { parallel = false } },
    ask = function(row)
      return fates[row.from .. row.to]
    end,
  }))
  return name, text, result, select(2, write(right))
end

describe("a random map in a random shape", function()
  it("is mended as its writer would have written it", function()
    local changes = 0
    for seed = 1, MAPS * #WRITERS do
      local name, text, result, expected = try(seed, WRITERS[seed % #WRITERS + 1])
      assert.equal(expected, result.files[name] or text, ("seed %d\n%s"):format(seed, text))
      changes = changes + #result.changes
    end
    assert.is_true(changes > MAPS * #WRITERS)
  end)

  it("is mended, left or refused once it is damaged, and never makes fix fail", function()
    local random, mended = core.random.new(1), 0
    local marks = { "", ",", ";", '"', " ", "\n", "[]", "{}", "null", "1", '"Dale"', "Dale", "#" }
    local patterns = { '"%a+"', "%a+", "%p", "%[[^%[%]]*%]", "{[^{}]*}", "[^\n]*\n" }
    for seed = 1, 4 * MAPS * #WRITERS do
      local name, text = WRITERS[seed % #WRITERS + 1]((random_map(random)))
      local pattern = patterns[random:integer(1, #patterns)]
      local left = random:integer(0, select(2, text:gsub(pattern, "")))
      text = text:gsub(pattern, function()
        left = left - 1
        return left == 0 and marks[random:integer(1, #marks)]
      end)
      local ok, result = pcall(bw.fix, { name = name, text = text }, {
        describe = { connections = { parallel = false } },
        ask = function(row)
          return row.can_add and random:integer(1, 2) == 1 and "add" or "drop"
        end,
      })
      assert(ok, text .. tostring(result))
      mended = mended + (result and result.files[name] and 1 or 0)
    end
    assert.is_true(mended > MAPS * #WRITERS)
  end)

  needs("patch").it("has a diff that patch applies", function()
    for seed = 1, MAPS do
      local name, text, result, expected = try(seed, WRITERS[seed % #WRITERS + 1])
      local dir = scratch({ [name] = text })
      run.shell("patch --binary -F0 " .. name, { cwd = dir.path, stdin = result.diff })
      assert.equal(expected, dir:read(name), result.diff)
    end
  end)
end)
