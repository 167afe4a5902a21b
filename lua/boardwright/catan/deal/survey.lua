--- One finished board as the judge goes over it: its land, and the sets of pieces that each scope
--- of rule is about. Tiles that are hidden from the judge are in none of them.
local Watch = require "boardwright.catan.deal.watch"
local hex = require "boardwright.board.hex"
local setting = require "boardwright.catan.deal.setting"

--- A tile or a harbor.
---@class boardwright.Exhibit
---@field record boardwright.Tile|boardwright.Harbor The board's own.
---@field shown boardwright.RuleTile What a rule's function is handed.
---@field dealt boolean

---@class boardwright.BoardSurvey
---@field board boardwright.Board
---@field watch boardwright.FieldWatch
---@field land boardwright.Exhibit[]
---@field ocean boardwright.Exhibit[]
---@field harbors boardwright.Exhibit[]
---@field any_dealt boolean
---@field package by_cell table<integer, boardwright.Exhibit>
local Survey = {}
Survey.__index = Survey

--- A piece counts as fixed only where the board still has what the plan fixes.
---@param record table
---@param entry? table
---@return boardwright.Slot
local function slot_of(record, entry)
  local slot = { row = record.row, col = record.col, facing = record.facing }
  slot.kind_dealt, slot.roll_dealt = true, not record.facing
  if entry then
    local field = record.facing and "resource" or "terrain"
    slot.kind_dealt = entry[field] ~= record[field] and entry.unjudged ~= "terrain"
    slot.roll_dealt = select(2, setting.dealt(entry))
      or entry.roll ~= record.roll and entry.unjudged ~= "roll"
  end
  return slot
end

---@param board boardwright.Board
---@param plan? boardwright.Plan
---@return boardwright.BoardSurvey
function Survey.new(board, plan)
  local self = { board = board, watch = Watch.new(board, plan), any_dealt = false, by_cell = {} }
  local entries = {}
  for _, part in ipairs(plan and { plan.tiles, plan.harbors } or {}) do
    for _, entry in ipairs(part) do
      entries[setting.key(entry)] = entry
    end
  end

  local function exhibit(record)
    local slot = slot_of(record, entries[setting.key(record)])
    local piece = { kind = record.facing and record.resource or record.terrain, roll = record.roll }
    local dealt = slot.kind_dealt or slot.roll_dealt
    self.any_dealt = self.any_dealt or dealt
    return { record = record, shown = self.watch:show(slot, piece), dealt = dealt }
  end

  self.land, self.ocean, self.harbors = {}, {}, {}
  for tile in board:tiles() do
    local entry = entries[setting.key(tile)] or {}
    local made = not (tile.face_down and board._whole or entry.unjudged == "all") and exhibit(tile)
    if made and tile.land then
      self.land[#self.land + 1], self.by_cell[hex.key(tile.row, tile.col)] = made, made
    elseif made then
      table.insert(self.ocean, made)
    end
  end
  for harbor in board:harbors() do
    table.insert(self.harbors, exhibit(harbor))
  end
  return setmetatable(self, Survey)
end

--- The land among some cells.
---@param cells boardwright.Cell[]
---@return boardwright.Exhibit[]
function Survey:land_on(cells)
  local found = {}
  for _, cell in ipairs(cells) do
    found[#found + 1] = self.by_cell[hex.key(cell.row, cell.col)]
  end
  return found
end

---@param tile boardwright.Exhibit
---@return boardwright.Exhibit[]
function Survey:neighbors(tile)
  return self:land_on(hex.neighbors(tile.record.row, tile.record.col))
end

---@type table<string, fun(survey: boardwright.BoardSurvey, add: fun(case: boardwright.Exhibit[]))>
local CASES = {}

function CASES.tile(survey, add)
  for _, tile in ipairs(survey.land) do
    add { tile }
  end
end

function CASES.ocean(survey, add)
  for _, tile in ipairs(survey.ocean) do
    add { tile }
  end
end

function CASES.pair(survey, add)
  local done = {}
  for _, tile in ipairs(survey.land) do
    done[tile] = true
    for _, other in ipairs(survey:neighbors(tile)) do
      if not done[other] then
        add { tile, other }
      end
    end
  end
end

function CASES.corner(survey, add)
  for corner in survey.board:corners() do
    local land = survey:land_on(corner.tiles)
    if #land > 0 then
      add(land)
    end
  end
end

function CASES.harbor(survey, add)
  for _, harbor in ipairs(survey.harbors) do
    local done = {}
    for _, corner in
      ipairs(survey.board:harbor_corners(harbor.record --[[@as boardwright.Harbor]]))
    do
      for _, tile in ipairs(survey:land_on(corner.tiles)) do
        local is_underneath = tile.record.row == harbor.record.row
          and tile.record.col == harbor.record.col
        if not (done[tile] or is_underneath) then
          done[tile] = true
          add { harbor, tile }
        end
      end
    end
  end
end

--- Each set of pieces that a function of this scope is asked about, in the board's order.
---@param scope string "tile", "ocean", "pair", "corner" or "harbor".
---@return boardwright.Exhibit[][]
function Survey:cases(scope)
  local cases = {}
  CASES[scope](self, function(case)
    cases[#cases + 1] = case
  end)
  return cases
end

return Survey
