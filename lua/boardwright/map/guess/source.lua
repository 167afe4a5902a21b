--- A source is one way in which a sheet may hold connections, with the evidence for it.
local problem = require "boardwright.base.problem"

--- In rising order: two fields share names; they are also the first two; reverses match; words say
--- so.
---@alias boardwright.Strength 1|2|3|4

---@class boardwright.MapSource
---@field sheet boardwright.GuessedSheet
---@field shape "edges"|"adjacency"|"matrix"
---@field from boardwright.MapField
---@field to boardwright.MapField[] With their cells split.
---@field strength boardwright.Strength
---@field runs_on? boolean The neighbours go on to the end of each row.
---@field is_told? boolean A description or the file's form says that it lists neighbours.
---@field other? boardwright.MapSource Another reading of its sheet that does as well.
---@field rivals boardwright.MapField[] Other fields that may well hold connections too.
---@field pointers boardwright.MapField[] Those that name a space each, as a capital would.
---@field private _links? boardwright.SampledLinks
local Source = { OVERLAP = 1, LEADING = 2, MUTUAL = 3, NAMED = 4 }
Source.__index = Source

--- The sampled connections.
---@class boardwright.SampledLinks
---@field names table<string, true>
---@field name_count integer
---@field pairs table<string, true> Whichever way they run.
---@field pair_count integer
---@field components integer

---@param about table
---@return boardwright.MapSource
function Source.new(about)
  about.rivals, about.pointers = about.rivals or {}, about.pointers or {}
  return setmetatable(about, Source)
end

--- Calls `visit` with the two ends of each connection that some fields give.
---@param from boardwright.MapField
---@param to boardwright.MapField[]
---@param visit fun(from: string, to: string, row: integer)
function Source.each(from, to, visit)
  local heads = from:by_row()
  for _, field in ipairs(to) do
    for index, name in ipairs(field.values) do
      local row = field.rows[index]
      if heads[row] then
        visit(heads[row], name, row)
      end
    end
  end
end

---@return boardwright.SampledLinks
function Source:links()
  if self._links then
    return self._links
  end
  local links, parent = { names = {}, name_count = 0, pairs = {}, pair_count = 0 }, {}
  local function root_of(name)
    if not links.names[name] then
      links.names[name], links.name_count = true, links.name_count + 1
    end
    while parent[name] do
      parent[name], name = parent[parent[name]] or parent[name], parent[name]
    end
    return name
  end
  local joins = 0
  Source.each(self.from, self.to, function(from, to)
    local pair = from < to and from .. "\n" .. to or to .. "\n" .. from
    links.pair_count = links.pair_count + ((links.pairs[pair] or from == to) and 0 or 1)
    links.pairs[pair] = from ~= to or nil
    local a, b = root_of(from), root_of(to)
    if a ~= b then
      parent[a], joins = b, joins + 1
    end
  end)
  links.components = links.name_count - joins
  self._links = links
  return links
end

--- The keys of a description that read the sheet in this way.
---@param to? boardwright.MapField[] In place of its own.
---@return boardwright.SourceDescription
function Source:description(to)
  local keys, labels = { file = self.sheet.name, shape = self.shape }, {}
  for key, value in pairs(self.sheet.layout) do
    keys[key] = value
  end
  for index, field in ipairs(to or self.to) do
    labels[index], keys.split = field.label, keys.split or field.separator
  end
  if self.shape ~= "matrix" then
    keys.shape = to and "adjacency" or keys.shape
    local is_plain = self.shape == "edges" or self.sheet.path and #labels == 1
    keys.from = self.from.label
    keys.to = not to and (is_plain or self.runs_on) and labels[1] or labels
  end
  return keys
end

--- The second end of an edge list as lists of neighbours, if it names many more spaces when split.
---@return boardwright.MapField?
function Source:split_end()
  local to = self.to[1]
  if not table.concat(to.values):find("[;|,]") then
    return nil
  end
  local names = self.sheet:names_in(self.from)
  local split = to:split(names)
  return split:share_in(names) > to:share_in(names) + 0.2 and split or nil
end

--- The fields as a message would name them.
---@param fields boardwright.MapField[]
---@return string
function Source.describe(fields)
  return require("boardwright.text").some(fields, 6, function(field)
    return field:describe()
  end)
end

--- One of its connections, to show in a message.
---@return string
function Source:example()
  local example
  Source.each(self.from, self.to, function(from, to)
    example = example or ("%s to %s"):format(problem.quote(from), problem.quote(to))
  end)
  return example or "none"
end

return Source
