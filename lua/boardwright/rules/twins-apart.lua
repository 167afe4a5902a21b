--- Equal numbers never touch.
--- Title: Equal numbers apart
return {
  name = "twins-apart",
  message = "equal numbers touch",
  tokens = function(a, b)
    return a ~= b
  end,
}
