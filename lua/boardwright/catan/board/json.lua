--- The board half of the json format: a saved board, or a batch with one a line.
local json = require "boardwright.json"
local signature = require "boardwright.catan.board.signature"

local PRETTY = { open = "{\n  ", between = ",\n  ", colon = ": ", close = "\n}\n", pretty = true }
local COMPACT = { open = "{", between = ",", colon = ":", close = "}\n", pretty = false }

---@class (private) boardwright.SavedFrame
---@field board boardwright.Board the one that it was made for
---@field head string up to the seed
---@field middle string from there to the pieces
---@field tail string

---@param pools boardwright.Pools
---@return table
local function saved_pools(pools)
  local bags = {}
  for index, bag in ipairs(pools.bags) do
    bags[index] = json.object({ "kind", "pool", "pieces" }, bag)
  end
  local parts = { terrain = pools.terrain, tokens = pools.tokens, harbors = pools.harbors }
  parts.bags = bags[1] and bags
  return json.object({ "terrain", "tokens", "harbors", "bags" }, parts)
end

---@param style table PRETTY or COMPACT
---@param key string
---@param value any
---@return string
local function member(style, key, value)
  return value ~= nil and ('%s"%s"%s%s'):format(style.between, key, style.colon, json.encode(value))
    or ""
end

--- The text round a board's seed and pieces, which the boards of a batch mostly share.
---@param board boardwright.Board
---@param style table PRETTY or COMPACT
---@return boardwright.SavedFrame
local function frame_of(board, style)
  local pools = board._core:has_pools() and saved_pools(board.pools) or nil
  return {
    board = board,
    head = ('%s"format"%s"%s"'):format(style.open, style.colon, signature.format)
      .. member(style, "version", signature.version)
      .. member(style, "scenario", board.scenario)
      .. member(style, "title", board.title)
      .. (board.seed and style.between .. '"seed"' .. style.colon or ""),
    middle = member(style, "method", board.method)
      .. member(style, "rules", board.rules)
      .. style.between,
    tail = member(style, "pools", pools) .. member(style, "recipe", board.recipe) .. style.close,
  }
end

---@param a boardwright.Board
---@param b boardwright.Board
---@return boolean
local function shares_frame(a, b)
  return a._original == b._original
    and a.method == b.method
    and a.rules == b.rules
    and a.recipe == b.recipe
    and a.title == b.title
    and a.scenario == b.scenario
    and (a.seed == nil) == (b.seed == nil)
end

---@param board boardwright.Board
---@param frame boardwright.SavedFrame
---@param style table PRETTY or COMPACT
---@param out boardwright.Out
---@param options { cube?: boolean }
local function write(board, frame, style, out, options)
  local pieces = board._core:saved(style.pretty, options.cube)
  out:write(frame.head .. (board.seed or "") .. frame.middle .. pieces .. frame.tail)
end

return {
  options = {
    cube = {
      default = false,
      only = { "board" },
      help = "give a board's pieces cube coordinates too: q, r and s",
    },
  },

  board = function(board, out, options)
    local style = out.batch and COMPACT or PRETTY
    write(board, frame_of(board, style), style, out, options)
  end,

  boards = function(boards, out, options)
    local frame
    for board in boards do
      if not (frame and shares_frame(frame.board, board)) then
        frame = frame_of(board, COMPACT)
      end
      write(board, frame, COMPACT, out, options)
    end
  end,
}
