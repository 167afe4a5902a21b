--- Finds a map's rows again among the items of a file's entries, by their names. The second row
--- from one space to another is the second item that names that other.
local text = require "boardwright.text"

local items = {}

--- A name as the graph holds it.
---@param spot? boardwright.Spot
---@return string
function items.name(spot)
  return text.compose(text.trim(spot and spot.text or ""))
end

--- What the connections call the declared spaces.
---@param say boardwright.Phrases
---@return table<string, true>
function items.references(say)
  local names = {}
  for space = 1, say.graph:size().spaces do
    names[say:reference(space)] = true
  end
  return names
end

--- Gives the item of a connection's row.
---@param job boardwright.EditJob
---@param leaving fun(name: string): boardwright.Item[] Those of the entries of one space, in order.
---@return fun(row: integer): any
function items.finder(job, leaving)
  local say, piece, by_row, is_matched = job.say, job.piece, {}, {}
  return function(row)
    local from = say.graph:ends(row)
    if not is_matched[from] then
      local waiting, all = {}, leaving(say:reference(from))
      for index = #all, 1, -1 do
        local name = items.name(all[index].to)
        waiting[name] = waiting[name] or {}
        table.insert(waiting[name], all[index])
      end
      for _, own in ipairs(say.graph:outgoing(from)) do
        if own >= piece.first_row and own <= piece.last_row then
          by_row[own] = table.remove(waiting[say:reference((select(2, say.graph:ends(own))))] or {})
        end
      end
      is_matched[from] = true
    end
    return by_row[row]
  end
end

return items
