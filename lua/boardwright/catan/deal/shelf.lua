--- Keeps the last few prepared engines. Choosing a method takes a hundred times as long as a deal,
--- and a host may well ask for one board at a time.
local rulebook = require "boardwright.base.rulebook"
local script = require "boardwright.base.script"
local text = require "boardwright.text"

local shelf = {}

local MOST_ENGINES = 8
local MOST_TILES = 200

---@type table<string, boardwright.Engine>, string[]
local engines, oldest_first = {}, {}

--- Equal for equal plain data, and for no other.
---@param value any
---@param words string[]
---@return string[] words
local function spell(value, words)
  if type(value) ~= "table" then
    words[#words + 1] = ("%q"):format(value)
    return words
  end
  words[#words + 1] = "{"
  for _, key in ipairs(text.sorted_keys(value)) do
    spell(value[key], spell(key, words))
  end
  words[#words + 1] = "}"
  return words
end

--- What tells this engine from any other, or nil if it may not be shared. A file or a table may
--- say something else next time, and a function of the caller's may begin a deal within a deal.
---@param plan boardwright.Plan
---@param rules boardwright.Rule[]
---@param options boardwright.DealerOptions
---@return string?
function shelf.label(plan, rules, options)
  if options.progress or options.objective or options.allowance or #plan.tiles > MOST_TILES then
    return nil
  end
  local specs = {}
  for index, rule in ipairs(rules) do
    if not rule.spec or script.is_file((rulebook.split(rule.spec))) then
      return nil
    end
    specs[index] = { rule.name, rule.spec }
  end
  -- The rest of the stamp comes from each deal's own template, and need not be plain data.
  local stamp = plan.stamp or {}
  local pieces = { plan.tiles, plan.harbors, plan.pools, plan.limits }
  local starting_land = stamp.recipe and stamp.recipe.starting_land
  local marks = { stamp.scenario, stamp.pools, stamp.corner_tokens, starting_land }
  return table.concat(spell({ pieces, marks, specs, options.walk_only }, {}), " ")
end

---@param label? string
---@return boardwright.Engine?
function shelf.find(label)
  return engines[label]
end

---@param label? string
---@param engine boardwright.Engine
function shelf.put(label, engine)
  if not label then
    return
  elseif #oldest_first == MOST_ENGINES then
    engines[table.remove(oldest_first, 1)] = nil
  end
  engines[label], oldest_first[#oldest_first + 1] = engine, label
end

return shelf
