--- Where a row of a map was written, or one of its cells, which a joined file may have given.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param source boardwright.PartSource
---@param row integer
---@param column? string
---@return boardwright.Place
return function(graph, part, source, row, column)
  local joined = column and source.joined and source.joined[column] or nil
  if joined and joined.lines[row] then
    return { file = joined.file, line = joined.lines[row] }
  end
  local line, file = graph:line(part, row), source.file
  local pieces = source.mentions or source.pieces
  -- The other direction of a link that is listed once stands where that link does.
  local is_implied = part == "connections" and pieces[2] and row > pieces[#pieces].last_row
  row = is_implied and select(3, graph:ends(row)) or row
  for index = #pieces, 1, -1 do
    local last = source.mentions and pieces[index].last_name or pieces[index].last_row
    file = row <= last and pieces[index].file or file
  end
  return { file = file, line = line > 0 and line or nil }
end
