--- A board's code, which opens as that board wherever a target is asked for.
return {
  name = "code",
  extension = "txt",
  board = function(board, out)
    out:write(board.code, "\n")
  end,
}
