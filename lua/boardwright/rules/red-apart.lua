--- The red numbers, 6 and 8, never touch. On by default.
--- Title: 6s and 8s apart
local RED = { [6] = true, [8] = true }

return {
  name = "red-apart",
  message = "red numbers touch",
  tokens = function(a, b)
    return not (RED[a] and RED[b])
  end,
}
