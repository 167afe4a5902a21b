std = "lua54"
max_line_length = 100
self = false

files["spec"] = { std = "+busted" }
-- Stubs name arguments that nothing uses.
files["types"] = { unused = false }
-- It must parse, and start Lua 5.4, under every other version.
files["gen.lua"] = { std = "min" }
