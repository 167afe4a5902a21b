--- Each space of a map has from LEAST to MOST neighbours, as in =2-6, =3- or =-8.

---@param map boardwright.Map
local function count_neighbors(map, name)
  local seen, count = { [name] = true }, 0
  for connection in map:connections(name) do
    count = count + (seen[connection.to] and 0 or 1)
    seen[connection.to] = true
  end
  return count
end

---@param value? string
return function(value)
  local from, dash, to = (value or ""):match("^(%d*)(%-?)(%d*)$")
  local least, most = tonumber(from or ""), tonumber(dash == "" and from or to or "")
  if not (least or most) or (least and most and least > most) then
    return nil, "give a number of neighbours or a range, as in neighbors=2-6"
  end

  return {
    name = "neighbors",
    map = function(map, report)
      for space in map:spaces() do
        local count = count_neighbors(map, space.name)
        local limit = (least and count < least and "at least " .. least)
          or (most and count > most and "at most " .. most)
        if limit then
          local noun = count == 1 and "neighbour" or "neighbours"
          report(
            space,
            ('"%s" has %d %s, and should have %s'):format(space.name, count, noun, limit)
          )
        end
      end
    end,
  }
end
