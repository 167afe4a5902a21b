-- Loads small maps from strings, and shows what was read in a form that a spec can write out.
local assert = require "luassert"
local bw = require "boardwright"

local reading = {}

-- A string stands for one file, m.json or m.csv.
function reading.source(files)
  if type(files) == "string" then
    files = { [files:find("^[%[{]") and "m.json" or "m.csv"] = files }
  end
  return { files = files, name = "m" }
end

function reading.load(files, describe, join)
  return assert(bw.load(reading.source(files), { describe = describe, join = join }))
end

local function show(value)
  if type(value) == "table" then
    return "{" .. table.concat(value, "/") .. "}"
  end
  return type(value) == "string" and "'" .. value .. "'" or tostring(value)
end

local function cells(map, part, record)
  local shown = {}
  for index, name in ipairs((map:columns(part))) do
    if index > (part == "spaces" and 1 or 2) and record[name] ~= nil then
      table.insert(shown, name .. "=" .. show(record[name]))
    end
  end
  return #shown > 0 and "(" .. table.concat(shown, " ") .. ")" or ""
end

-- "Bern(type='town' x=1), Chur"
function reading.spaces(map)
  local shown = {}
  for space in map:spaces() do
    table.insert(shown, space.name .. cells(map, "spaces", space))
  end
  return table.concat(shown, ", ")
end

-- "Bern-Chur(km=3), Chur>Zug", where > is a connection with no reverse.
function reading.links(map)
  local shown = {}
  for link, reverse in map:links() do
    local ends = link.from .. (reverse and "-" or ">") .. link.to
    table.insert(shown, ends .. cells(map, "connections", link))
  end
  return table.concat(shown, ", ")
end

local function brief(problems)
  local shown = {}
  for index, found in ipairs(problems) do
    shown[index] = (found.line and found.line .. " " or "") .. found.code
  end
  return table.concat(shown, ", ")
end

-- The errors and warnings of reading, as "3 ragged-row, 5 blank-name".
function reading.problems(map)
  return brief(bw.info(map).problems)
end

-- The links of files that must read with no error or warning.
function reading.clean_links(files, describe)
  local map = reading.load(files, describe)
  assert.equal("", reading.problems(map))
  return reading.links(map)
end

-- Why files do not load at all: as for `problems`, and the whole message.
function reading.refusal(files, describe)
  local map, message, problems = bw.load(reading.source(files), { describe = describe })
  assert.is_nil(map)
  return brief(problems), message
end

-- The notice about the guess that a key of the description would settle, if one is given.
function reading.notice(map, key)
  for _, found in ipairs(bw.check(map)) do
    if found.code == "guess" and found.message:find("set " .. key .. " in", 1, true) then
      return found
    end
  end
end

return reading
