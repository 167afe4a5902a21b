--- Finds where a finished board breaks rules, by calling their functions on the board itself.
local Survey = require "boardwright.deal.survey"
local clauses = require "boardwright.deal.clauses"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local totals = require "boardwright.deal.totals"

local judge = {}

--- Hears of each breach: the pieces concerned, and what more there is to say.
---@alias boardwright.Breach fun(pieces: boardwright.Exhibit[], detail?: string, size?: integer)

local MOST_NAMED_PIECES = 6

local ORDERS = {
  { { 1 } },
  { { 1, 2 }, { 2, 1 } },
  { { 1, 2, 3 }, { 1, 3, 2 }, { 2, 1, 3 }, { 2, 3, 1 }, { 3, 1, 2 }, { 3, 2, 1 } },
}

---@param survey boardwright.Survey
---@param clause boardwright.Clause
---@param case boardwright.Exhibit[]
---@return boolean
local function is_breach(survey, clause, case)
  for _, order in ipairs(clause.scope == "harbor" and { { 1, 2 } } or ORDERS[#case]) do
    local shown, any_dealt = {}, false
    for position, index in ipairs(order) do
      shown[position], any_dealt = case[index].shown, any_dealt or case[index].dealt
    end
    local allowed = clause.allows(table.unpack(shown))
    if survey.watch:binds(any_dealt) and not allowed then
      return true
    end
  end
  return false
end

--- The land that shares a key: all of it for a sum, or each patch of it for a group.
---@param survey boardwright.Survey
---@param clause boardwright.Clause
---@param keys table<boardwright.Exhibit, any>
---@return boardwright.Exhibit[][]
local function gather(survey, clause, keys)
  local sets, set_of = {}, {}
  for _, tile in ipairs(survey.land) do
    local name = clause.scope == "sum" and keys[tile] or tile
    if keys[tile] and not set_of[name] then
      set_of[name] = { tile }
      table.insert(sets, set_of[name])
      for _, member in ipairs(clause.scope == "group" and set_of[name] or {}) do
        for _, other in ipairs(survey:neighbors(member)) do
          if keys[other] == keys[tile] and not set_of[other] then
            set_of[other] = set_of[name]
            table.insert(set_of[name], other)
          end
        end
      end
    elseif keys[tile] and clause.scope == "sum" then
      table.insert(set_of[name], tile)
    end
  end
  return sets
end

---@param survey boardwright.Survey
---@param clause boardwright.Clause
---@param breach boardwright.Breach
local function find_in_totals(survey, clause, breach)
  local keys, amounts, binds, all = {}, {}, {}, { amount = 0, tiles = 0 }
  for _, tile in ipairs(survey.land) do
    keys[tile], amounts[tile] = clause.share(tile.shown)
    binds[tile] = survey.watch:binds(tile.dealt)
    all.amount, all.tiles = all.amount + amounts[tile], all.tiles + (keys[tile] and 1 or 0)
  end
  for _, set in ipairs(gather(survey, clause, keys)) do
    local amount, bound = 0, false
    for _, tile in ipairs(set) do
      amount, bound = amount + amounts[tile], bound or binds[tile]
    end
    local least, most = totals.range(clause, #set, all)
    if bound and amount > most then
      breach(set, ("%d in all, at most %d allowed"):format(amount, most), amount - most)
    elseif bound and amount < least then
      breach(set, ("%d in all, at least %d needed"):format(amount, least), least - amount)
    end
  end
end

---@param survey boardwright.Survey
---@param clause boardwright.Clause
---@param breach boardwright.Breach
local function find_breaches(survey, clause, breach)
  if clause.share then
    return find_in_totals(survey, clause, breach)
  end
  for _, case in
    ipairs(survey:cases(clause.scope --[[@as any]]))
  do
    if is_breach(survey, clause, case) then
      breach(case)
    end
  end
end

---@param record table
---@return string
local function name_of(record)
  local what = record.facing and ("the %s harbor"):format(record.resource)
    or record.terrain .. (record.roll and " " .. record.roll or "")
  return ("%s at %d,%d"):format(what, record.row, record.col)
end

---@param record any
---@return boardwright.Place
local function place_of(record)
  local place = problem.place_of(record)
  local is_on_grid = type(record) == "table" and math.type(record.row) and math.type(record.col)
  local row, col = is_on_grid and record.row or nil, is_on_grid and record.col or nil
  return { file = place.file, line = place.line, column = place.column, row = row, col = col }
end

---@param rule boardwright.Rule
---@param pieces boardwright.Exhibit[]
---@param detail? string
---@return boardwright.Problem
local function problem_of(rule, pieces, detail)
  local names, related = {}, {}
  for index = 1, math.min(#pieces, MOST_NAMED_PIECES) do
    names[index] = name_of(pieces[index].record)
    local place = place_of(pieces[index].record)
    related[#related + 1] = index > 1 and place.line and place or nil
  end
  names[#names + 1] = #pieces > #names and ("%d more"):format(#pieces - #names) or nil
  local message = ("%s: %s%s"):format(
    rule.message or ("against the rule %s"):format(rule.spec or rule.name),
    text.list(names),
    detail and (" (%s)"):format(detail) or ""
  )
  local place, extra = place_of(pieces[1].record), { related = related[1] and related }
  return problem.new(rule.severity or "error", rule.name, message, place, extra)
end

---@param rule boardwright.Rule
---@param problems boardwright.Problem[]
---@return boardwright.Report
local function reporter(rule, problems)
  return function(record, message, extra)
    if type(message) ~= "string" or (extra ~= nil and type(extra) ~= "table") then
      error("report takes a tile or harbor, a message, and perhaps { code, suggestion }", 2)
    end
    extra = extra or {}
    local code = tostring(extra.code or rule.name)
    local more = { suggestion = extra.suggestion and tostring(extra.suggestion) }
    table.insert(
      problems,
      problem.new(rule.severity or "error", code, message, place_of(record), more)
    )
  end
end

---@param board boardwright.Board
---@param rules boardwright.Rule[]
---@param plan? boardwright.Plan
---@return boardwright.Problem[]
function judge.board(board, rules, plan)
  local survey, problems = Survey.new(board, plan), {}
  for _, clause in ipairs(clauses.of(clauses.with_limits(plan, rules))) do
    if clause.scope ~= "board" then
      find_breaches(survey, clause, function(pieces, detail)
        table.insert(problems, problem_of(clause.rule, pieces, detail))
      end)
    elseif survey.any_dealt then
      clauses.call(clause.rule.board, board, reporter(clause.rule, problems))
    end
  end
  for _, found in ipairs(problems) do
    found.file = found.file or board._file
  end
  return problems
end

--- A function that counts how far a board is from obeying some clauses, for steering a deal.
---@param list boardwright.Clause[]
---@param plan boardwright.Plan
---@return fun(board: boardwright.Board): integer
function judge.counter(list, plan)
  return function(board)
    local count, survey = 0, nil
    for _, clause in ipairs(list) do
      if clause.scope == "board" then
        clauses.call(clause.rule.board, board, function()
          count = count + 1
        end)
      else
        survey = survey or Survey.new(board, plan)
        find_breaches(survey, clause, function(_, _, size)
          count = count + (size or 1)
        end)
      end
    end
    return count
  end
end

return judge
