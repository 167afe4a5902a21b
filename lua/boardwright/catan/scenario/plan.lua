--- From a scenario, with its options settled, to the plan that the dealer works from.
local copy = require "boardwright.base.copy"
local options_of = require "boardwright.base.options"
local problem = require "boardwright.base.problem"
local terrain = require "boardwright.board.terrain"

local plan = {}

--- The pool of everything that no region sets aside.
plan.MAIN = "main"

--- A dealer's plan, with what the steps around the dealer need to know.
---@class boardwright.ScenarioPlan: boardwright.Plan
---@field limits boardwright.PlanLimit[]
---@field corner_tokens? table[]
---@field free_harbors? integer how many harbors are still to be given a place
---@field starting_land? boardwright.PlanTile[] unless players may start on all the land
---@field doubt? boardwright.Problem about a layout that the logic gives
---@field place_of? fun(kind: boardwright.PieceKind, pool: string): boardwright.Place of a bag

-- The keys that arrange.lua reads. Without them it is not even loaded.
local ARRANGING = {
  "regions",
  "fixed",
  "fixed_harbors",
  "never",
  "corner_tokens",
  "ocean_under",
  "free_harbors",
}

--- A script can change no table that has a metatable.
plan.READ_ONLY = {}

--- The values of a scenario's options, as its functions are given them.
---@param scenario boardwright.Scenario
---@param set? table<string, any>
---@return table<string, any>
function plan.settle(scenario, set)
  local owner = "scenario " .. problem.quote(scenario.name)
  return setmetatable(options_of.settle(scenario.options, set, owner), plan.READ_ONLY)
end

--- The field under a key of the logic. A function there is asked, with the options.
---@param scenario boardwright.Scenario
---@param key string
---@param options table<string, any>
---@return boardwright.Field?
function plan.field(scenario, key, options)
  local field = scenario._logic[key]
  if field and type(field.value) == "function" then
    field = field:call(options)
  end
  return field and field.value ~= nil and field or nil
end

--- A plan whose tiles and harbors can be changed without changing those of `original`.
---@param original boardwright.ScenarioPlan
---@return boardwright.ScenarioPlan
function plan.branch(original)
  local branch = copy(original)
  for _, part in ipairs({ "tiles", "harbors" }) do
    branch[part] = {}
    for index, slot in ipairs(original[part]) do
      branch[part][index] = copy(slot)
    end
  end
  return branch
end

---@param scenario boardwright.Scenario
---@param options table<string, any>
---@return table<boardwright.PieceKind, boardwright.Bag>
---@return fun(kind: boardwright.PieceKind): boardwright.Place
local function quantities_of(scenario, options)
  local parsed = scenario._quantities
  if parsed then
    return parsed,
      function(kind)
        return { file = scenario._quantities_file, line = parsed.lines[kind] }
      end
  end
  local field = plan.field(scenario, "quantities", options) or scenario._logic.quantities:holding()
  return require("boardwright.catan.scenario.values").quantities(field),
    function(kind)
      return field:child(kind):place()
    end
end

---@param layout boardwright.Layout
---@return boardwright.PlanTile[]
---@return boardwright.PlanHarbor[]
local function slots_of(layout)
  local tiles, harbors = {}, {}
  for index, cell in ipairs(layout.tiles) do
    tiles[index] = {
      row = cell.row,
      col = cell.col,
      terrain = cell.terrain,
      terrain_pool = not cell.terrain and plan.MAIN or nil,
      roll_pool = (not cell.terrain or terrain.takes_token(cell.terrain)) and plan.MAIN or nil,
    }
  end
  for index, cell in ipairs(layout.harbors) do
    harbors[index] = { row = cell.row, col = cell.col, facing = cell.facing, pool = plan.MAIN }
  end
  return tiles, harbors
end

---@param scenario boardwright.Scenario
---@param options table<string, any>
---@param seed integer matters only to a layout that is made by code
---@return boardwright.ScenarioPlan
function plan.of(scenario, options, seed)
  local layout, doubt = scenario._layout, nil
  if not layout then
    layout, doubt =
      require("boardwright.catan.scenario.layout")(scenario._logic.layout, options, seed)
  end
  local quantities, place_of = quantities_of(scenario, options)
  local made = { pools = {}, limits = {}, file = scenario._file, place_of = place_of }
  made.doubt = doubt
  made.tiles, made.harbors = slots_of(layout)
  for _, kind in ipairs({ "terrain", "rolls", "harbors" }) do
    made.pools[kind] = { [plan.MAIN] = copy(quantities[kind]) }
  end
  local fields = {}
  for _, key in ipairs(ARRANGING) do
    fields[key] = plan.field(scenario, key, options)
  end
  fields.starting_land = scenario._logic.starting_land -- whose function is asked about tiles
  if next(fields) then
    require("boardwright.catan.scenario.arrange")(made, fields)
  end
  return made
end

--- What a reroll or a score must know beyond a board's pools. A plain scenario needs none.
---@class boardwright.Recipe
---@field options? table<string, any> the scenario's, as they were set
---@field never? table[] its limits
---@field free_harbors? boolean
---@field placed_harbors? string beside `free_harbors`: the places of those that the layout draws
---@field starting_land? string its places
---@field scripted? boolean

---@param made boardwright.ScenarioPlan
---@param options table<string, any>
---@param is_scripted boolean
---@return boardwright.Recipe?
function plan.recipe(made, options, is_scripted)
  local placed = made.free_harbors and made.harbors[1] and made.harbors
  local recipe = {
    options = next(options) and copy(options),
    never = made.limits[1] and require("boardwright.catan.scenario.select").written(made.limits),
    free_harbors = made.free_harbors and true,
    placed_harbors = placed and require("boardwright.catan.scenario.values").words(placed),
    starting_land = made.starting_land
      and require("boardwright.catan.scenario.values").words(made.starting_land),
    scripted = is_scripted or nil,
  }
  return next(recipe) and recipe
end

return plan
