--- Marks a string in a result as bytes, so that it reaches JavaScript as a Uint8Array.

-- Results travel as JSON, so each byte is written as the character of that number.
local CHARACTERS = {}
for byte = 128, 255 do
  CHARACTERS[string.char(byte)] = utf8.char(byte)
end

---@param bytes string
---@return table
return function(bytes)
  return { ["\0bytes"] = bytes:gsub("[\128-\255]", CHARACTERS) }
end
