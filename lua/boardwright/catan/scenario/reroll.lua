--- Deals part of a board again. What is not kept goes back in its bag, so the odds are those of a
--- fresh deal that happens to agree with what is kept.
local Grid = require "boardwright.catan.scenario.grid"
local bags = require "boardwright.catan.scenario.bags"
local dealing = require "boardwright.catan.scenario.dealing"
local face_down = require "boardwright.catan.board.face_down"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local origins = require "boardwright.catan.scenario.origin"
local plans = require "boardwright.catan.scenario.plan"
local problem = require "boardwright.base.problem"
local recorded_rules = require "boardwright.catan.scenario.recorded_rules"
local rules = require "boardwright.catan.scenario.rules"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"
local values = require "boardwright.catan.scenario.values"

local KINDS_OF = {
  terrain = { "terrain" },
  numbers = { "rolls" },
  harbors = { "harbors" },
  all = bags.KINDS,
}

--- Other words for the same pieces, the manual's among them.
local LIKELY_MEANT = { tokens = "numbers", rolls = "numbers", tiles = "terrain", ports = "harbors" }

local IS_REFUSAL = { ["impossible-rules"] = true, ["no-board-found"] = true }

--- What the player asked for.
---@class (private) boardwright.Wish
---@field kinds table<boardwright.PieceKind, true> dealt again wherever they are not kept
---@field again table<integer, true> cells that are dealt again
---@field kept table<integer, true> cells that stay

---@param plan boardwright.ScenarioPlan
---@return fun(word: string, verb: string): integer? key of the cell, if the word is a place
local function place_reader(plan)
  local tiles, harbors = Grid.new(plan.tiles), Grid.new(plan.harbors)
  return function(word, verb)
    local cell = values.cell(word)
    if cell and not (tiles:at(cell.row, cell.col) or harbors:at(cell.row, cell.col)) then
      local message =
        "there is no tile or harbor at %d,%d to %s; --set labels=true shows the places"
      failure.misuse(message, cell.row, cell.col, verb)
    end
    return cell and hex.key(cell.row, cell.col)
  end
end

--- One argument may hold several words: "numbers,harbors" or "3,5 4,4".
---@param arguments? string[]
---@return string[]
local function words_in(arguments)
  local words = {}
  for _, argument in ipairs(arguments or {}) do
    local spaced = argument:gsub("(%d)%s*,%s*", "%1,"):gsub("(%a)%s*,", "%1 "):gsub(",(%a)", " %1")
    for word in spaced:gmatch(spaced:find("%S") and "%S+" or ".*") do
      words[#words + 1] = word
    end
  end
  return words
end

--- With nothing named to deal again, everything that is not kept is.
---@param plan boardwright.ScenarioPlan
---@param options boardwright.DealOptions
---@return boardwright.Wish
local function read_wish(plan, options)
  local wish, place_of = { kinds = {}, again = {}, kept = {} }, place_reader(plan)
  for _, word in ipairs(next(options.reroll or {}) and words_in(options.reroll) or { "all" }) do
    local kinds, key = KINDS_OF[text.fold(word)], place_of(word, "reroll")
    if key then
      wish.again[key] = true
    elseif not kinds then
      local meant = LIKELY_MEANT[text.fold(word)] or word
      local hint = text.hint(meant, text.sorted_keys(KINDS_OF))
      local message = "reroll takes terrain, numbers, harbors, all or ROW,COL, not %s%s"
      failure.misuse(message, problem.quote(word), hint)
    end
    for _, kind in ipairs(kinds or {}) do
      wish.kinds[kind] = true
    end
  end
  for _, word in ipairs(words_in(options.keep)) do
    local key = place_of(word, "keep")
    if not key then
      failure.misuse("keep takes ROW,COL, not %s", problem.quote(word))
    elseif wish.again[key] then
      failure.misuse("%s cannot be both kept and dealt again", word)
    else
      wish.kept[key] = true
    end
  end
  return wish
end

---@param wish boardwright.Wish
---@param cell boardwright.Cell
---@param kind boardwright.PieceKind
---@return boolean
local function stays(wish, cell, kind)
  local key = hex.key(cell.row, cell.col)
  return wish.kept[key] or not (wish.kinds[kind] or wish.again[key])
end

--- Free harbors that are dealt again lose their places too.
---@param origin boardwright.BoardOrigin
---@param wish boardwright.Wish
local function keep_harbors(origin, wish)
  local plan, staying = origin.plan, {}
  local placed = origin.placed_harbors
  for index, harbor in ipairs(origin.board._core:harbors()) do
    local slot = plan.harbors[index]
    local is_kept = not slot.pool or stays(wish, slot, "harbors")
    slot.kept_resource = slot.pool and is_kept and harbor.resource or nil
    if is_kept or not placed or placed:at(slot.row, slot.col) or slot.pool ~= plans.MAIN then
      staying[#staying + 1] = slot
    end
  end
  plan.free_harbors = #staying < #plan.harbors and #plan.harbors - #staying or nil
  plan.harbors = staying
end

--- A desert cannot move unless a token may take its place, nor the sea from under a harbor.
---@param origin boardwright.BoardOrigin
---@param wish boardwright.Wish
local function keep_tiles(origin, wish)
  local harbors = Grid.new(origin.plan.harbors)
  for index, tile in ipairs(origin.board._core:tiles()) do
    local slot, roll_stays = origin.plan.tiles[index], stays(wish, tile, "rolls")
    local is_held = (roll_stays and not terrain.takes_token(tile.terrain))
      or harbors:at(tile.row, tile.col)
    if slot.terrain_pool and (is_held or stays(wish, tile, "terrain")) then
      slot.kept_terrain = tile.terrain
    end
    slot.kept_roll = slot.roll_pool and roll_stays and tile.roll or nil
  end
end

--- Rules must not go by what is kept face down, or a refusal would tell what it is. So this gives
--- the plans to try in turn. Tiles that are dealt again beside such secrets obey the rules if they
--- can, and the reroll is refused only for what players see.
---@param origin boardwright.BoardOrigin
---@param wish boardwright.Wish
---@param options boardwright.DealOptions
---@return boardwright.ScenarioPlan[] plans
---@return boardwright.ScenarioPlan reported the one whose refusal is given
local function plans_to_try(origin, wish, options)
  local plan, keeps_secrets, deals_secrets = origin.plan, false, false
  local partly_seen, face_up = plans.branch(plan), plans.branch(plan)
  for index, tile in ipairs(face_down.as_seen(origin.board)._whole and plan.tiles or {}) do
    if tile.face_down then
      local kind, roll = stays(wish, tile, "terrain"), stays(wish, tile, "rolls")
      partly_seen.tiles[index].unjudged = kind and (roll and "all" or "terrain")
        or roll and "roll"
        or nil
      face_up.tiles[index].unjudged = "all"
      keeps_secrets = keeps_secrets or kind or roll
      deals_secrets = deals_secrets or not (kind and roll)
    end
  end
  if not keeps_secrets then
    return { plan }, plan
  end
  local list = deals_secrets and { partly_seen, face_up } or { face_up }
  -- The face-up tiles alone may fall short of a rule that the whole board is known to obey.
  list[#list + 1] = not next(options.rules or {}) and plan or nil
  return list, face_up
end

--- Deals by the first of some plans that the rules allow.
---@param job boardwright.DealJob
---@param list boardwright.ScenarioPlan[]
---@param reported boardwright.ScenarioPlan
---@return boardwright.Deal
local function first_that_deals(job, list, reported)
  local deals, refusals = {}, {}
  local function try(plan, seed)
    if deals[plan] == nil then
      deals[plan] = false
      deals[plan] = dealing.prepare(plan, job)
    end
    return deals[plan] and deals[plan](seed)
  end
  return function(seed)
    for _, plan in ipairs(list) do
      local board, _, problems = failure.catch(try, plan, seed)
      if board then
        return board
      end
      refusals[plan] = problems or refusals[plan]
      if not IS_REFUSAL[refusals[plan][1].code] then
        failure.input(refusals[plan])
      end
    end
    return failure.input(refusals[reported])
  end
end

--- Whether face-down tiles are dealt again. What becomes of them is then not ours to tell.
---@param origin boardwright.BoardOrigin
---@param wish boardwright.Wish
---@return boolean
local function moves_secrets(origin, wish)
  for _, tile in ipairs(face_down.as_seen(origin.board)._whole and origin.plan.tiles or {}) do
    if tile.face_down and not (stays(wish, tile, "terrain") and stays(wish, tile, "rolls")) then
      local is_alone = not (next(wish.kinds) or next(wish.again, (next(wish.again))))
      return not is_alone or origin.board.pools.bags[1] ~= nil
    end
  end
  return false
end

--- What a code cannot tell: the house rules that its board was dealt under.
---@param origin boardwright.BoardOrigin
---@param in_force string[]
---@return string
local function of_lost_rules(origin, in_force)
  local fair = require("boardwright.base.rulebook").resolve({ { rules = { "fair" } } })
  local faults = require("boardwright.catan.deal.judge").board(
    face_down.as_seen(origin.board),
    fair,
    origin.plan
  )
  return ("a code holds no house rules, so this is dealt under %s; %s"):format(
    in_force[1] and text.list(in_force) .. " alone" or "none",
    problem.has_errors(faults) and "give any others again with --rule"
      or "the board obeys fair, and --rule fair keeps it so"
  )
end

---@param a boardwright.Board
---@param b boardwright.Board
---@return boolean
local function has_same_pieces(a, b)
  return a._core:row(a._core) == b._core:row(a._core)
end

---@param origin boardwright.BoardOrigin
---@param job boardwright.DealJob
---@param wish boardwright.Wish
---@param first? boardwright.Board that was dealt
---@return boardwright.Problem[]
local function remarks_on(origin, job, wish, first)
  local board, plan, options, remarks = origin.board, origin.plan, job.options, {}
  local function remark(severity, code, message)
    remarks[#remarks + 1] = problem.new(severity, code, message, { file = plan.file })
  end
  local name = problem.quote(origin.board.scenario)
  if origin.recipe and origin.recipe.scripted and not job.script then
    local message = "scenario %s was not found, so what its code laid is now dealt freely"
    remark("warning", "missing-scenario", message:format(name))
  elseif origin.board.scenario and not origin.scenario and not origin.board.rules then
    local message = "scenario %s was not found, so any rules or limits of its own do not apply"
    remark("notice", "missing-scenario", message:format(name))
  end
  if board.scenario and not (board.rules or options.rules or options.no_rules) then
    remark("notice", "rules-not-kept", of_lost_rules(origin, job.stamp.rules))
  elseif board.method == "balanced" and not (options.balance or options.objective) then
    local message =
      "the board was balanced, and this deal is not; give --balance or --objective again"
    remark("notice", "rules-not-kept", message)
  end
  local recorded = origin.board.recipe and origin.board.recipe.options or {}
  for _, key in ipairs(origin.settled and text.sorted_keys(recorded) or {}) do
    if origin.settled[key] ~= recorded[key] then
      local message = "the board was dealt with %s=%s, and a reroll keeps its layout and its bags; "
        .. "to change those, deal scenario %s"
      remark("warning", "changed-option", message:format(key, recorded[key], name))
    end
  end
  if moves_secrets(origin, wish) then
    return remarks
  end
  for _, kind in ipairs(bags.KINDS) do
    if bags.can_move(plan, kind) then
      if first and (options.count or 1) == 1 and has_same_pieces(board, first) then
        local message = "this deal gave the same board: each piece fell where it was; "
          .. "try another seed, or deal more of it again"
        remark("notice", "same-board", message)
      end
      return remarks
    end
  end
  local message = "nothing can change: what is dealt again is fixed, or has no other piece to swap "
    .. (next(wish.again) and "with; name more tiles" or "with")
  remark("warning", "nothing-can-move", message)
  return remarks
end

---@param board boardwright.Board
---@param options boardwright.DealOptions
---@return boardwright.Deal
---@return fun(first?: boardwright.Board): boardwright.Problem[] remarks
return function(board, options)
  local origin = origins.of(board, options.set)
  local resolved, missing = recorded_rules(origin, options)
  for _, item in ipairs(missing) do
    item.severity = "error"
  end
  if missing[1] then
    failure.input(missing)
  end
  local wish, scenario = read_wish(origin.plan, options), origin.scenario
  local whole = plans.branch(origin.plan)
  keep_harbors(origin, wish)
  keep_tiles(origin, wish)
  local is_scripted = origin.recipe and origin.recipe.scripted
  local script = is_scripted and scenario and scenario._logic.deal or nil
  local stamp = {
    scenario = board.scenario,
    title = board.title or scenario and scenario.title,
    rules = rules.record(resolved, scenario),
    recipe = origin.recipe,
  }
  local job = {
    rules = resolved,
    options = options,
    stamp = stamp,
    script = script,
    settled = origin.settled,
  }
  return first_that_deals(job, plans_to_try(origin, wish, options)),
    function(first)
      local remarks = remarks_on(origin, job, wish, first)
      return problem.append(remarks, rules.idle(resolved, whole, origin.recipe, options.objective))
    end
end
