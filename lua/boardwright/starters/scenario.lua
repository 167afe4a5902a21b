--- A scenario's three files: a small island, and an islet with pieces of its own.

local LAYOUT = [[
  S
   T
e T T
 T T T   T
  T T   T
 E T W   T
]]

local QUANTITIES = [[
{
  "terrain": {"Hills": 2, "Mountains": 2, "Pasture": 2, "Fields": 2, "Forest": 2,
              "Desert": 1, "Gold": 1},
  "harbors": {"?": 2, "Brick": 1, "Ore": 1, "Wool": 1, "Grain": 1, "Lumber": 1},
  "rolls": {"2": 1, "3": 1, "4": 2, "5": 1, "6": 1, "8": 1, "9": 1, "10": 2, "11": 1}
}
]]

local LOGIC = [[
-- Try it:  boardwright $WORD --set labels=true
--          boardwright check $WORD
-- The .catanboard file draws the board, and the .catanqtys file lists the pieces. They are a
-- scenario without this file, and every key in it is optional.
return {
  title = $NAME,
  players = "2-3",
  description = "A small island, and an islet with gold on it.",

  -- A region's pieces are set aside from the quantities, and dealt to its tiles alone.
  regions = {
    islet = {
      at = "4,10 5,9 6,10", -- ROW,COL, as --set labels=true shows them
      terrain = { Gold = 1, Mountains = 1, Pasture = 1 },
      rolls = { 4, 8, 10 },
      face_down = false,
    },
  },

  -- Pieces that always lie in one place: a terrain, a roll, or both, as in "Hills 6".
  fixed = { ["4,4"] = "Desert" },

  -- Limits: no tile may match all the keys of one.
  never = { { terrain = "Gold", rolls = { 6, 8 } } },

  -- House rules on top of red-apart. `boardwright list` shows them all.
  rules = { "twins-apart" },
}
]]

return {
  folder = "scenarios",
  { ending = ".catanboard", text = LAYOUT },
  { ending = ".catanqtys", text = QUANTITIES },
  { ending = ".lua", text = LOGIC },
}
