-- The options of a map's picture and page.

local function column(help)
  return { type = "string", help = "maps: the column that " .. help .. ", or none" }
end

return {
  color = column "colors spaces",
  shape = column "shapes spaces",
  label = column "labels spaces",
  line = column "styles links",
  line_label = column "labels links",
  label_place = { choices = { "auto", "beside", "inside" }, help = "maps: where labels go" },
  legend = { default = true, help = "maps: show the heading and the legend" },
  mistakes = { default = true, help = "maps: mark and list the problems" },
  positions = {
    default = "auto",
    choices = { "auto", "layout" },
    help = "maps: layout ignores the map's own positions",
  },
  y_axis = { choices = { "down", "up" }, help = "maps: the way in which the y column grows" },
  layout_seed = {
    default = 1,
    type = "integer",
    min = 0,
    max = (1 << 53) - 1,
    help = "maps: another seed gives another automatic layout",
  },
  spacing = { default = 1, min = 0.25, max = 8, help = "maps: how far apart spaces are" },
  path = { type = "any", help = "maps: highlight the route through these spaces, as A,B" },
  via = { type = "string", help = "maps: the connection types that the path may use" },
  weight = { type = "string", help = "maps: the column whose sum the path keeps least" },
}
