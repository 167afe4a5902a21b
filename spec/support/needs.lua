-- Specs that need an outside program: `needs("dot").it(name, body)`.
--
-- Without the program the spec is reported as skipped; with BOARDWRIGHT_ALL_TOOLS set, it fails.
-- A name with a slash is a path in the checkout, such as "node_modules/ajv".
local busted = require "busted"
local core = require "boardwright.core"
local run = require "spec.support.run"

local function is_here(name)
  if name:find("/") then
    return core.os.examine(name) ~= nil
  end
  return run.shell("command -v " .. run.quote(name)).code == 0
end

return function(...)
  for _, name in ipairs({ ... }) do
    if not is_here(name) and not os.getenv("BOARDWRIGHT_ALL_TOOLS") then
      local function skip(title)
        busted.pending(("%s (%s is not installed)"):format(title, name))
      end
      return { it = skip }
    end
  end
  return { it = busted.it }
end
