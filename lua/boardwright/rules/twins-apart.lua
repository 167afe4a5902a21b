--- Equal numbers never touch.
return {
  name = "twins-apart",
  message = "equal numbers touch",
  tokens = function(a, b)
    return a ~= b
  end,
}
