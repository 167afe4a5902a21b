--- A digest for the names of images and for GUIDs. It tells contents apart, and is no protection
--- against someone who wants two alike.
local core = require "boardwright.core"

--- Bytes go in six at a time, so that each step's input is within the range of a seed.
local WORD = 6

---@param bytes string
---@return integer digest Of 53 bits.
return function(bytes)
  local digest, padded = #bytes, bytes .. ("\0"):rep(WORD)
  for first = 1, #bytes, WORD do
    digest = core.random.derive(digest, ("<I6"):unpack(padded, first) + 2)
  end
  return digest
end
