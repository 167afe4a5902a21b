--- The three "at least" checks: every bag must hold as many pieces as the layout asks of it.
local bags = require "boardwright.catan.scenario.bags"
local plans = require "boardwright.catan.scenario.plan"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local WORDS = {
  terrain = { code = "too-few-terrain", piece = "terrain tile", slot = "random tile" },
  harbors = { code = "too-few-harbors", piece = "harbor", slot = "random harbor" },
  rolls = { code = "too-few-tokens", piece = "roll token", slot = "numberable tile" },
}

--- "there are 18 terrain tiles", with the region's name if it has one.
---@param pool boardwright.Pool
---@param kind boardwright.PieceKind
---@param shared boolean whether other pools have taken some of the quantities
---@return string
local function supply(pool, kind, shared)
  local pieces = text.plural(pool.pieces, WORDS[kind].piece)
  if pool.name ~= plans.MAIN then
    return ("region %s has %s"):format(problem.quote(pool.name), pieces)
  end
  return (shared and "the regions leave " or "the quantities give ") .. pieces
end

---@param plan boardwright.ScenarioPlan
---@param pool boardwright.Pool
---@param kind boardwright.PieceKind
---@param shared boolean
---@return boardwright.Problem
local function shortage(plan, pool, kind, shared)
  local words, place = WORDS[kind], plan.place_of(kind, pool.name)
  local has = supply(pool, kind, shared)
  if pool.pieces < pool.fewest then
    local at_least = pool.fewest < pool.most and "at least " or ""
    local needs = text.plural(pool.fewest, words.slot)
    return problem.error(words.code, ("%s for %s%s"):format(has, at_least, needs), place)
  end
  local message = "%s, and a draw may have up to %s; only draws with enough tokens are dealt"
  local needs = text.plural(pool.most, words.slot)
  return problem.warning("tokens-may-run-out", message:format(has, needs), place)
end

---@param plan boardwright.ScenarioPlan
---@return boardwright.Problem[]
return function(plan)
  local problems = { plan.doubt }
  for _, kind in ipairs({ "terrain", "harbors", "rolls" }) do
    local pools = bags.pools(plan, kind)
    for _, pool in ipairs(pools) do
      -- What a draw may need is not worth saying while there is no draw at all.
      if pool.pieces < (problem.has_errors(problems) and pool.fewest or pool.most) then
        problems[#problems + 1] = shortage(plan, pool, kind, #pools > 1)
      elseif pool.name ~= plans.MAIN and #pool.slots == 0 and pool.pieces > 0 then
        local message = supply(pool, kind, true) .. ", and no tile to deal to"
        problems[#problems + 1] =
          problem.warning("unused-pieces", message, plan.place_of(kind, pool.name))
      end
    end
  end
  return problems
end
