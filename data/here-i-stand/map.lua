-- Here I Stand: Wars of the Reformation 1517-1555. What a right transcription of its board is like.

local LAND = { "normal", "fortress", "key", "capital", "electorate" }
local KEYS = { "key", "capital" } -- A capital is always a key.

local function keys(count, power)
  return { count, "keys of " .. power, type = KEYS, home_power = power }
end

return {
  title = "Here I Stand",
  recognize = "home_power",

  spaces = {
    file = "spaces.csv",
    columns = {
      type = { "normal", "fortress", "key", "capital", "electorate", "sea" },
      home_power = {
        "england",
        "protestant",
        "scotland",
        "france",
        "papacy",
        "hapsburg",
        "hapsburg/ottoman", -- Oran and Tripoli change sides with the Barbary Pirates event.
        "ottoman",
        "hungary",
        "genoa",
        "venice",
        "independent",
        "sea",
      },
      language = {
        values = { "english", "french", "german", "italian", "spanish", "" },
        optional = true,
      },
      latitude = { kind = "number", optional = true },
      longitude = { kind = "number", optional = true },
    },
    together = { { { type = "sea" }, { home_power = "sea" } } },
    counts = {
      { 6, "capitals", type = "capital" },
      { 9, "fortresses", type = "fortress" },
      { 6, "electorates", type = "electorate" },
      keys(5, "ottoman"),
      keys(7, "hapsburg"),
      keys(4, "england"),
      keys(5, "france"),
      keys(2, "papacy"),
      keys(0, "protestant"),
      keys(4, "independent"),
      keys(1, "scotland"),
      keys(1, "genoa"),
      keys(3, "hungary"),
      keys(1, "venice"),
    },
  },

  connections = {
    file = "connections.csv",
    columns = { type = { "normal", "pass", "port", "sea" } },
    listed = "both",
    parallel = false,
    joins = {
      normal = { LAND, LAND },
      pass = { LAND, LAND },
      port = { LAND, "sea" },
      sea = { "sea", "sea" },
    },
    -- A fleet can reach every sea zone, if need be through a port that lies on two.
    connected = { { "sea", "port" } },
  },

  picture = {
    color = "home_power",
    land = "land.geojson",
    colors = {
      england = "#d2403a",
      protestant = "#9a6b48",
      scotland = "#8fcbea",
      france = "#3563b5",
      papacy = "#8b4fa8",
      hapsburg = "#f4d23c",
      ["hapsburg/ottoman"] = "#b4cc55",
      ottoman = "#2f8a4b",
      hungary = "#7fd1b4",
      genoa = "#f0a3b8",
      venice = "#ee8a2b",
      independent = "#b9b5ad",
    },
    shapes = {
      normal = "circle",
      fortress = "star",
      key = { shape = "square", size = 1.1 },
      capital = { shape = "square", size = 1.1, double = true, bold = true },
      electorate = { shape = "hexagon", size = 1.1 },
      sea = "water",
    },
    lines = { normal = "solid", pass = "dashed", port = "quiet", sea = "lane" },
  },
}
