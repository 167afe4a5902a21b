--- Refuses a map whose files no one reading explains, with the description for each way to read
--- them.
local failure = require "boardwright.base.failure"
local literal = require "boardwright.base.literal"
local problem = require "boardwright.base.problem"

--- A way to read the files: in words, and as the keys of `connections` or as a whole description.
---@class boardwright.Alternative
---@field [1] string
---@field connections? table
---@field description? boardwright.Description

---@param code string
---@param cause string
---@param place boardwright.Place
---@param alternatives boardwright.Alternative[]
---@return any never
return function(code, cause, place, alternatives)
  local offers, first = {}, nil
  for index, alternative in ipairs(alternatives) do
    local description = alternative.description or { connections = alternative.connections }
    local source = "return " .. literal.of(description)
    offers[index], first = ("%s: `%s`"):format(alternative[1], source), first or source
  end
  local message = ("%s; save %s as map.lua, %s"):format(
    cause,
    #offers > 1 and "one of these" or "this",
    table.concat(offers, "; ")
  )
  return failure.input(problem.error(code, message, place, { suggestion = first }))
end
