--- The board half of the csv format: a header, and then a board a row.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"

---@param number integer
local function refuse(number)
  local message = "board %d has more pieces than the first, whose columns the table has; "
    .. "--format json holds boards of any size"
  failure.input(problem.error("uneven-batch", message:format(number)))
end

--- Quoting the same few words anew for each row would cost as much as the rest of it.
local function new_quoter()
  return setmetatable({}, {
    __index = function(quoted, word)
      quoted[word] = core.csv.field(word)
      return quoted[word]
    end,
  })
end

---@param boards fun(): boardwright.Board?
---@param out boardwright.Out
local function write_boards(boards, out)
  local quoted, first, number = new_quoter(), nil, 0
  for board in boards do
    number = number + 1
    if not first then
      first = board._core
      out:write("scenario,seed,method,code", first:row_header(), "\n")
    end
    local pieces = board._core:row(first) or refuse(number)
    local scenario, method = quoted[board.scenario or ""], quoted[board.method or ""]
    out:write(
      scenario .. "," .. (board.seed or "") .. "," .. method .. "," .. board.code .. pieces .. "\n"
    )
  end
end

return {
  options = {},
  boards = write_boards,
  board = function(board, out)
    local waiting = { board }
    write_boards(function()
      return table.remove(waiting)
    end, out)
  end,
}
