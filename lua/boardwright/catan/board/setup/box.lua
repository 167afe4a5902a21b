--- The first step of a set-up list: the pieces to take from the box.
local face_down = require "boardwright.catan.board.face_down"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

---@param pieces fun(): table?
---@param field string
---@param is_face_down? true
---@return table<string|integer, integer> counts
---@return integer total
local function count_by(pieces, field, is_face_down)
  local counts, total = {}, 0
  for piece in pieces do
    if piece[field] and piece.face_down == is_face_down then
      counts[piece[field]], total = (counts[piece[field]] or 0) + 1, total + 1
    end
  end
  return counts, total
end

--- "Hills x3, Forest x4", with the `standard` values first and in their own order.
---@param voice boardwright.SetupVoice
---@param counts table<string|integer, integer>
---@param standard any[]
---@param show fun(value: any): string
---@return string
local function listed(voice, counts, standard, show)
  local parts, seen = {}, {}
  for _, values in ipairs({ standard, text.sorted_keys(counts) }) do
    for _, value in ipairs(values) do
      if counts[value] and not seen[value] then
        seen[value] = true
        parts[#parts + 1] = voice:say("so_many", { piece = show(value), count = counts[value] })
      end
    end
  end
  return table.concat(parts, ", ")
end

---@param board boardwright.Board
---@param voice boardwright.SetupVoice
---@return string[]
return function(board, voice)
  local lines = {}
  local function add(key, standard, show, counts, total)
    if total > 0 then
      local pieces = counts and listed(voice, counts, standard, show) or voice:say("secret")
      lines[#lines + 1] = voice:say(key, { count = total, pieces = pieces })
    end
  end
  local function terrain_name(name)
    return voice:name("terrain", name)
  end
  local function harbor_name(resource)
    return voice:harbor(resource)
  end

  add("tiles", terrain.standard, terrain_name, count_by(board:tiles(), "terrain"))
  add("tokens", terrain.rolls, tostring, count_by(board:tiles(), "roll"))
  -- What a stack holds is no secret, unless that tells what each of its tiles is.
  local whole = face_down.whole(board)
  local stack, size = count_by(whole:tiles(), "terrain", true)
  local shown = voice.options.reveal or #text.sorted_keys(stack) > 1
  add("stack_tiles", terrain.standard, terrain_name, shown and stack, size)
  if shown then
    add("stack_tokens", terrain.rolls, tostring, count_by(whole:tiles(), "roll", true))
  end
  add("corner_tokens", terrain.rolls, tostring, count_by(board:corner_tokens(), "roll"))
  add("harbors", terrain.standard_resources, harbor_name, count_by(board:harbors(), "resource"))
  return lines
end
