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
  local line = graph:line(part, row)
  return { file = source.file, line = line > 0 and line or nil }
end
