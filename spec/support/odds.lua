-- The odds of every board of a small plan, worked out by drawing each piece in turn from its bag.
local odds = {}

-- A dealt board as plain { tiles, harbors }.
function odds.plain(board)
  local plain = { tiles = {}, harbors = {} }
  for part, list in pairs(plain) do
    for piece in board[part](board) do
      list[#list + 1] = piece
    end
  end
  return plain
end

function odds.key(board)
  local words = {}
  for index, tile in ipairs(board.tiles) do
    words[index] = tile.terrain .. (tile.roll or "")
  end
  for _, harbor in ipairs(board.harbors) do
    words[#words + 1] = harbor.resource
  end
  return table.concat(words, " ")
end

-- Calls `go_on(piece, chance)` for each piece that a bag can give, with that piece taken out.
-- Without a bag, the piece is the fixed one.
local function draw(bag, fixed, go_on)
  local size = 0
  for _, count in pairs(bag or {}) do
    size = size + count
  end
  for piece, count in pairs(bag or {}) do
    if count > 0 then
      bag[piece] = count - 1
      go_on(piece, count / size)
      bag[piece] = count
    end
  end
  if not bag then
    go_on(fixed, 1)
  end
end

-- The chance of each board that `is_legal`, by key, among those boards; and how many there are.
function odds.list(plan, is_legal)
  local board, pools = { tiles = {}, harbors = {} }, plan.pools
  local chances, total, size = {}, 0, 0

  local function lay_harbor(index, chance)
    local entry = plan.harbors[index]
    if entry then
      draw(pools.harbors[entry.pool], entry.resource, function(resource, share)
        local harbor = { row = entry.row, col = entry.col, facing = entry.facing }
        board.harbors[index], harbor.resource = harbor, resource
        lay_harbor(index + 1, chance * share)
      end)
    elseif is_legal(board) then
      chances[odds.key(board)], total, size = chance, total + chance, size + 1
    end
  end

  local function lay_tile(index, chance)
    local entry = plan.tiles[index]
    if not entry then
      return lay_harbor(1, chance)
    end
    draw(pools.terrain[entry.terrain_pool], entry.terrain, function(terrain, share)
      local is_bare = terrain == "Desert" or terrain == "Ocean"
      if not (is_bare and entry.roll) then
        draw(not is_bare and pools.rolls[entry.roll_pool], entry.roll, function(roll, roll_share)
          board.tiles[index] = { row = entry.row, col = entry.col, terrain = terrain, roll = roll }
          lay_tile(index + 1, chance * share * roll_share)
        end)
      end
    end)
  end

  lay_tile(1, 1)
  for key, chance in pairs(chances) do
    chances[key] = chance / total
  end
  return chances, size
end

-- Pearson's chi-square of `counts` against `chances`, and the value that chance alone exceeds about
-- once in 10,000 times (by Wilson and Hilferty's approximation).
function odds.chi_square(counts, chances)
  local total, cells, statistic = 0, 0, 0
  for key, count in pairs(counts) do
    assert(chances[key], "not a legal board: " .. key)
    total = total + count
  end
  for key, chance in pairs(chances) do
    cells = cells + 1
    statistic = statistic + ((counts[key] or 0) - total * chance) ^ 2 / (total * chance)
  end
  local spread = 2 / (9 * (cells - 1))
  return statistic, (cells - 1) * (1 - spread + 3.72 * math.sqrt(spread)) ^ 3
end

-- The pips of each tile, as a string of digits.
function odds.pip_layout(board)
  local digits = {}
  for tile in board:tiles() do
    digits[#digits + 1] = tile.pips
  end
  return table.concat(digits)
end

return odds
