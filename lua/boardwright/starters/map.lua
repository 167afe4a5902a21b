--- A small map to type over.

local SPACES = [[
name,type
Harbor,town
Market,town
Castle,fort
Bay,sea
]]

local CONNECTIONS = [[
from,to,type,miles
Harbor,Market,road,2
Market,Castle,road,5
Harbor,Bay,port,1
]]

local DESCRIPTION = [[
-- What a right map of this game is like. Every key is optional.
return {
  title = $NAME,

  spaces = {
    file = "spaces.csv",
    columns = { type = { "town", "fort", "sea" } },
    counts = { { 1, "forts", type = "fort" } },
  },

  connections = {
    file = "connections.csv",
    listed = "once", -- Or "both", to type each link from both ends and have the two compared.
    parallel = false,
    columns = { type = { "road", "port" }, miles = "number" },
    joins = {
      road = { { "town", "fort" }, { "town", "fort" } },
      port = { "town", "sea" },
    },
  },
}
]]

return {
  { name = "spaces.csv", text = SPACES },
  { name = "connections.csv", text = CONNECTIONS },
  { name = "map.lua", text = DESCRIPTION },
}
