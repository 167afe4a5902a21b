--- Domination's .map, which Warzone uses too: numbered countries, continents and borders.
local text = require "boardwright.text"

---@class (private) boardwright.DominationMap
---@field continents { name: string, bonus: string }[]
---@field countries table[]
---@field by_number table<number, table>
---@field borders table[] The words of each line.

---@param words string[]
---@param first integer
---@return boolean
local function are_whole_from(words, first)
  for index = first, #words do
    if not words[index]:find("^%-?%d+$") then
      return false
    end
  end
  return true
end

--- By section, what takes in a line's words, or else says what it expected.
---@type table<string, fun(map: boardwright.DominationMap, words: table): string?>
local SECTIONS = {}

--- Settings such as `name World` and `pic world.png`, which also stand above the first section.
function SECTIONS.files(_, words)
  return not words[1]:find("^%a") and "expected a setting, such as `name World`" or nil
end

function SECTIONS.continents(map, words)
  table.insert(map.continents, { name = words[1], bonus = tonumber(words[2]) and words[2] })
  local is_right = tonumber(words[2]) and #words <= 3
  return not is_right and "expected a continent: name, bonus and colour" or nil
end

function SECTIONS.countries(map, words)
  local number = words[1]:find("^%d+$") and tonumber(words[1])
  if not (number and (#words == 3 or #words == 5) and are_whole_from(words, 3)) then
    return "expected a country: number, name, number of its continent, x and y"
  elseif map.by_number[number] then
    return ("line %d has the number %s already"):format(map.by_number[number][1], words[1])
  end
  map.by_number[number] =
    { words.line, name = words[2], continent = words[3], x = words[4], y = words[5] }
  table.insert(map.countries, map.by_number[number])
end

function SECTIONS.borders(map, words)
  if not are_whole_from(words, 1) then
    return "expected a country's number, and then those of its neighbours"
  end
  table.insert(map.borders, words)
end

---@param source string
---@param report boardwright.ReportLine
---@return boardwright.DominationMap
local function parse(source, report)
  local map = { continents = {}, countries = {}, by_number = {}, borders = {} }
  local take = SECTIONS.files
  for line, written in text.lines(source) do
    local words = { line = line }
    for word in text.trim(written):gsub("^;.*", ""):gmatch("[^ \t]+") do
      words[#words + 1] = word
    end
    local heading, fault = #words == 1 and words[1]:match("^%[(.*)%]$"), nil
    if heading then
      take = SECTIONS[heading:lower()]
      fault = not take and "expected the section [files], [continents], [countries] or [borders]"
    elseif take and words[1] then
      fault = take(map, words)
    end
    if fault then
      report(line, fault)
    end
  end
  return map
end

---@type boardwright.Read
local function read(files, texts, report)
  local map, connections = parse(texts[files[1]], report), {}
  if #map.countries == 0 then
    return report(1, "there is no country under [countries]", "no-spaces")
  end
  for _, country in ipairs(map.countries) do
    local continent = map.continents[tonumber(country.continent)]
    if not continent then
      report(country[1], "there is no continent number " .. country.continent)
    end
    country.continent = continent and continent.name
    country.continent_bonus = continent and continent.bonus
  end
  for _, words in ipairs(map.borders) do
    local from = map.by_number[tonumber(words[1])]
    for index, word in ipairs(words) do
      local to = map.by_number[tonumber(word)]
      if not to then
        report(words.line, "there is no country number " .. word)
      elseif from and index > 1 then
        table.insert(connections, { words.line, from = from.name, to = to.name })
      end
    end
  end
  local columns = { spaces = { "continent", "continent_bonus" } }
  return { spaces = map.countries, connections = connections, columns = columns, listed = "both" }
end

return {
  name = "domination",
  extensions = { "map", "txt" },
  recognize = function(source)
    local lower = source:lower()
    return lower:find("[countries]", 1, true) and lower:find("[borders]", 1, true)
  end,
  read = read,
}
