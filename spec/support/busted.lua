-- Starts busted in this interpreter; the `busted` command may belong to another Lua version.
require("busted.runner")({ standalone = false })
