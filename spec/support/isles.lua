-- Small boards whose pictures can be worked out by hand.
local bw = require "boardwright"
local json = require "boardwright.json"

local isles = {}

function isles.of(fields)
  fields.harbors = fields.harbors or {}
  return assert(bw.load { text = json.encode(fields), name = "isle.json" })
end

-- Forest 6, Hills 11 and Fields 4 meet at the Forest's SE corner, which is 5 + 2 + 3 pips.
-- The face-down tile touches the Hills alone, at the Hills' NE and E corners.
function isles.small(secret)
  secret = secret or { terrain = "Gold", roll = 9 }
  return isles.of {
    scenario = "isle",
    title = "Small isle",
    seed = 42,
    tiles = {
      { row = 3, col = 1, terrain = "Forest", roll = 6 },
      { row = 4, col = 2, terrain = "Hills", roll = 11 },
      { row = 5, col = 1, terrain = "Fields", roll = 4 },
      { row = 3, col = 3, terrain = secret.terrain, roll = secret.roll, face_down = true },
      { row = 5, col = 3, terrain = "Ocean" },
    },
    harbors = { { row = 1, col = 1, resource = "Ore", facing = "S" } },
    corner_tokens = { { row = 5, col = 1, corner = "SW", roll = 12 } },
  }
end

-- One name wherever a user's text can stand.
function isles.named(name)
  return isles.of {
    scenario = name,
    title = name,
    tiles = { { row = 3, col = 1, terrain = name, roll = 6 } },
    harbors = { { row = 1, col = 1, resource = name, facing = "S" } },
  }
end

return isles
