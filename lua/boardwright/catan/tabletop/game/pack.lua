--- A pack of boards in the game. Only a board that is asked for is built.
local board = require "boardwright.catan.tabletop.game.board"
local methods = require "boardwright.base.tabletop.game.methods"

---@param boards boardwright.game.BoardData[]
---@param setting boardwright.game.Setting
---@return table
return function(boards, setting)
  local pack = { count = #boards }

  --- The board of this number, or nil.
  function pack.board(number)
    return boards[number] and board(boards[number], setting)
  end

  --- Any board, and its number, which a mod saves to have the same board after loading.
  function pack.pick()
    local number = math.random(pack.count)
    return pack.board(number), number
  end

  return methods(pack)
end
