--- The two tables of a map, "spaces" and "connections". Each begins with its key columns.
return {
  ---@type table<boardwright.Part, string[]>
  KEY_COLUMNS = { spaces = { "name" }, connections = { "from", "to" } },
  ---@type table<boardwright.Part, integer>
  FIRST_VALUE = { spaces = 2, connections = 3 },
}
