-- Scenarios made in memory, and board geometry worked out apart from the code under test.
local bw = require "boardwright"

local scenarios = {}

-- Clockwise from north.
local STEPS = { { -2, 0 }, { -1, 1 }, { 1, 1 }, { 2, 0 }, { 1, -1 }, { -1, -1 } }
local SIDES = { N = 1, NE = 2, SE = 3, S = 4, SW = 5, NW = 6 }

function scenarios.bundled()
  local names = {}
  for _, entry in ipairs(assert(bw.list()).scenarios) do
    names[#names + 1] = entry.name
  end
  return names
end

-- The source of scenario "mine", whose logic has these keys, from its second line on.
function scenarios.logic(keys, files)
  files = files or {}
  files["mine.lua"] = "return {\n" .. keys .. "\n}\n"
  return { name = "mine", files = files }
end

-- The same, on the default scenario's layout and quantities.
function scenarios.variant(keys, files)
  return scenarios.logic('extends = "default", ' .. keys, files)
end

-- A list of so many boards, from seed 1 unless the options say otherwise.
function scenarios.batch(source, count, options)
  local all, boards = { seed = 1, count = count }, {}
  for key, value in pairs(options or {}) do
    all[key] = value
  end
  for board in assert(bw.deals(source, all)) do
    boards[#boards + 1] = board
  end
  return boards
end

function scenarios.place(cell)
  return cell.row .. "," .. cell.col
end

-- One field of each of a board's tiles or harbors, by place.
function scenarios.by_place(pieces, field)
  local found = {}
  for piece in pieces do
    found[scenarios.place(piece)] = piece[field]
  end
  return found
end

-- How many pieces have each value of a field.
function scenarios.tally(pieces, field)
  local counts = {}
  for _, value in pairs(scenarios.by_place(pieces, field)) do
    counts[value] = (counts[value] or 0) + 1
  end
  return counts
end

function scenarios.around(board, cell)
  local tiles = {}
  for _, step in ipairs(STEPS) do
    tiles[#tiles + 1] = board:tile(cell.row + step[1], cell.col + step[2])
  end
  return tiles
end

-- The tiles that can be reached from one, over those that `accepts`.
function scenarios.patch(board, first, accepts)
  local patch, seen = { first }, { [first] = true }
  for _, tile in ipairs(patch) do
    for _, other in ipairs(scenarios.around(board, tile)) do
      if not seen[other] and accepts(other) then
        seen[other], patch[#patch + 1] = true, other
      end
    end
  end
  return patch
end

function scenarios.is_red(tile)
  return tile.roll == 6 or tile.roll == 8
end

-- What is wrong with the first harbor that is off the coast or shares a corner, if there is one.
-- A corner is known by the sum of the three cells round it.
function scenarios.harbor_fault(board)
  local taken = {}
  for harbor in board:harbors() do
    local side, under = SIDES[harbor.facing], board:tile(harbor.row, harbor.col)
    local ahead = STEPS[side]
    local faced = board:tile(harbor.row + ahead[1], harbor.col + ahead[2])
    if not faced or faced.terrain == "Ocean" or (under and under.terrain ~= "Ocean") then
      return ("the harbor at %s is not on a coast"):format(scenarios.place(harbor))
    end
    for _, aside in ipairs({ STEPS[side % 6 + 1], STEPS[(side - 2) % 6 + 1] }) do
      local key = (3 * harbor.row + ahead[1] + aside[1]) << 20
        ~ (3 * harbor.col + ahead[2] + aside[2])
      if taken[key] then
        return ("the harbor at %s shares a corner"):format(scenarios.place(harbor))
      end
      taken[key] = true
    end
  end
end

-- Pearson's statistic, for counts by outcome and each outcome's weight.
function scenarios.chi_square(counts, weights)
  local total, whole, sum = 0, 0, 0
  for outcome, count in pairs(counts) do
    assert(weights[outcome], "an outcome that should be impossible: " .. outcome)
    total = total + count
  end
  for _, weight in pairs(weights) do
    whole = whole + weight
  end
  for outcome, weight in pairs(weights) do
    local expected = total * weight / whole
    sum = sum + ((counts[outcome] or 0) - expected) ^ 2 / expected
  end
  return sum
end

return scenarios
