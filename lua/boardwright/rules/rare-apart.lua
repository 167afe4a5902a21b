--- The rarest numbers, 2 and 12, never touch.
--- Title: 2s and 12s apart
local RARE = { [2] = true, [12] = true }

return {
  name = "rare-apart",
  message = "the rarest numbers touch",
  tokens = function(a, b)
    return not (RARE[a] and RARE[b])
  end,
}
