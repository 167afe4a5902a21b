-- The slips that a person makes when typing a map, each planted once in a right one.
--
-- A slip gets a copy of the files as lists of rows (the header is row 1, so a row's index is its
-- line) and a source of random numbers. It changes the copy and returns the file and line at which
-- a check should point; no line means that the file as a whole is enough.
local slips = {}

local SPACES, CONNECTIONS = "spaces.csv", "connections.csv"
local NAME, SPACE_TYPE, HOME_POWER = 1, 2, 3
local FROM, TO, TYPE = 1, 2, 3

local function any_row(rows, random, accept)
  while true do
    local line = random:integer(2, #rows)
    if not accept or accept(rows[line]) then
      return rows[line], line
    end
  end
end

local function line_where(rows, accept)
  for line = 2, #rows do
    if accept(rows[line]) then
      return line
    end
  end
end

local function reverse_line(map, row)
  return line_where(map[CONNECTIONS], function(other)
    return other[FROM] == row[TO] and other[TO] == row[FROM]
  end)
end

local function copy(row)
  return table.move(row, 1, #row, 1, {})
end

-- Drops, doubles, replaces or swaps one letter.
local function misspell(word, random)
  local letters = {}
  for letter in word:gmatch(utf8.charpattern) do
    letters[#letters + 1] = letter
  end
  local at, kind = random:integer(1, #letters - 1), random:integer(1, 4)
  if kind == 4 and letters[at] ~= letters[at + 1] then
    letters[at], letters[at + 1] = letters[at + 1], letters[at]
  else
    letters[at] = ({ "", letters[at]:rep(2) })[kind] or (letters[at] == "q" and "x" or "q")
  end
  return table.concat(letters)
end

local function another(choices, current, random)
  local choice
  repeat
    choice = choices[random:integer(1, #choices)]
  until choice ~= current
  return choice
end

local function another_space(map, current, random)
  return any_row(map[SPACES], random, function(row)
    return row[NAME] ~= current
  end)[NAME]
end

-- A slip that changes one row of a file.
local function in_row(file, change, accept)
  return function(map, random)
    local row, line = any_row(map[file], random, accept)
    change(row, random, map)
    return file, line
  end
end

-- A slip that is made alike in both rows of a link.
local function in_link(change)
  return function(map, random)
    local row, line = any_row(map[CONNECTIONS], random)
    local back = reverse_line(map, row)
    change(row, random)
    map[CONNECTIONS][back] = { row[TO], row[FROM], row[TYPE] }
    return CONNECTIONS, math.min(line, back)
  end
end

local function typed_again(file, change)
  return function(map, random)
    local row, line = any_row(map[file], random)
    local again = copy(row)
    line = random:integer(line + 1, #map[file] + 1)
    table.insert(map[file], line, again)
    if change then
      change(again, random)
    end
    return file, line
  end
end

local function misspelt(first_column, last_column)
  return function(row, random)
    local column = random:integer(first_column, last_column or first_column)
    row[column] = misspell(row[column], random)
  end
end

local function wrong_end(column)
  return function(row, random, map)
    row[column] = another_space(map, row[column], random)
  end
end

local function wrong_type(row, random)
  row[TYPE] = another({ "normal", "pass", "port", "sea" }, row[TYPE], random)
end

local function impossible_type(row)
  row[TYPE] = ({ normal = "port", pass = "sea", port = "normal", sea = "port" })[row[TYPE]]
end

local function is_land(row)
  return row[SPACE_TYPE] ~= "sea"
end

slips["a row left out"] = function(map, random)
  local row, line = any_row(map[CONNECTIONS], random)
  table.remove(map[CONNECTIONS], line)
  return CONNECTIONS, reverse_line(map, row)
end

slips["a space left out"] = function(map, random)
  local space, line = any_row(map[SPACES], random)
  table.remove(map[SPACES], line)
  return CONNECTIONS,
    line_where(map[CONNECTIONS], function(row)
      return row[FROM] == space[NAME] or row[TO] == space[NAME]
    end)
end

slips["a row typed again"] = typed_again(CONNECTIONS)
slips["a row typed again with another type"] = typed_again(CONNECTIONS, wrong_type)
slips["a space typed again"] = typed_again(SPACES)
slips["a misspelt name"] = in_row(CONNECTIONS, misspelt(FROM, TO))
slips["a name misspelt both ways"] = in_link(misspelt(FROM, TO))
slips["a misspelt declaration"] = in_row(SPACES, misspelt(NAME))
slips["a misspelt connection type"] = in_row(CONNECTIONS, misspelt(TYPE))
slips["a misspelt value of a space"] = in_row(SPACES, misspelt(SPACE_TYPE, HOME_POWER))
slips["a wrong destination"] = in_row(CONNECTIONS, wrong_end(TO))
slips["a wrong origin"] = in_row(CONNECTIONS, wrong_end(FROM))
slips["a wrong type one way"] = in_row(CONNECTIONS, wrong_type)
slips["an impossible type both ways"] = in_link(impossible_type)

slips["a name in small letters"] = in_row(CONNECTIONS, function(row)
  row[TO] = row[TO]:lower()
end)

slips["a blank type"] = in_row(CONNECTIONS, function(row)
  row[TYPE] = ""
end)

slips["swapped ends"] = in_row(CONNECTIONS, function(row)
  row[FROM], row[TO] = row[TO], row[FROM]
end)

slips["a blank name"] = in_row(CONNECTIONS, function(row, random)
  row[random:integer(FROM, TO)] = ""
end)

slips["a comma left out"] = in_row(CONNECTIONS, function(row, random)
  local column = random:integer(FROM, TO)
  row[column] = row[column] .. " " .. table.remove(row, column + 1)
end)

slips["values that have changed places"] = in_row(SPACES, function(row)
  row[SPACE_TYPE], row[HOME_POWER] = row[HOME_POWER], row[SPACE_TYPE]
end, is_land)

slips["a self-loop"] = in_row(CONNECTIONS, function(row)
  row[TO] = row[FROM]
end)

slips["a destination copied from the row above"] = function(map, random)
  local rows = map[CONNECTIONS]
  local line
  repeat
    line = random:integer(3, #rows)
  until rows[line][FROM] == rows[line - 1][FROM]
  rows[line][TO] = rows[line - 1][TO]
  return CONNECTIONS, line
end

slips["land that belongs to the sea"] = in_row(SPACES, function(row)
  row[HOME_POWER] = "sea"
end, is_land)

slips["land typed as sea"] = in_row(SPACES, function(row)
  row[SPACE_TYPE] = "sea"
end, is_land)

slips["a special space typed as normal"] = function(map, random)
  any_row(map[SPACES], random, function(row)
    return is_land(row) and row[SPACE_TYPE] ~= "normal"
  end)[SPACE_TYPE] =
    "normal"
  return SPACES
end

return slips
