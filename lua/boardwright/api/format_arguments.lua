--- Checks what a format hands to the public modules `format` and `picture`.
local face_down = require "boardwright.catan.board.face_down"
local failure = require "boardwright.base.failure"
local option_lists = require "boardwright.base.options"
local subject = require "boardwright.api.subject"
local text = require "boardwright.text"

local format_arguments = {}

---@alias boardwright.Writer { write: fun(self: any, ...: string): any }

--- The options that several formats have.
---@type table<string, boardwright.Option>
format_arguments.OPTIONS = {
  cube = {
    default = false,
    only = { "board" },
    help = "give a board's pieces cube coordinates too: q, r and s",
  },
  directed = { default = false, help = "write both directions of every link as edges" },
  reveal = face_down.option,
  scale = { default = 1, min = 0.05, max = 20, help = "the size on the table, times the usual" },
  spacing = {
    default = 1,
    min = 0.25,
    max = 8,
    help = "how far apart tiles or spaces are; at 1, tiles touch",
  },
  tops = {
    default = "flat",
    choices = { "flat", "pointed" },
    only = { "board" },
    help = "boards: the tiles' tops",
  },
}

local NOUNS = { board = "a board", boards = "an iterator of boards", map = "a map" }

--- Which of some kinds a value is. Raises if it is none of them.
---@param caller string
---@param value any
---@param ... "board"|"boards"|"map"
---@return "board"|"boards"|"map"
function format_arguments.kind(caller, value, ...)
  local found, wanted = type(value) == "function" and "boards" or subject.kind(value), {}
  for index, kind in ipairs({ ... }) do
    if kind == found then
      return kind
    end
    wanted[index] = NOUNS[kind]
  end
  found = subject.kind(value) or type(value)
  return failure.misuse("%s needs %s, not %s", caller, text.list(wanted, "or"), found)
end

--- A new table with the keys of all, of which the last wins.
---@param ... table?
---@return table
function format_arguments.merged(...)
  local merged = {}
  for index = 1, select("#", ...) do
    for key, value in pairs(select(index, ...) or {}) do
      merged[key] = value
    end
  end
  return merged
end

--- A format's options, with those that are declared here checked and given their defaults.
---@param declared boardwright.Declared
---@param options? table
---@param owner string For messages.
---@return table
function format_arguments.options(declared, options, owner)
  local given = {}
  for key in pairs(declared) do
    given[key] = options and options[key]
  end
  return format_arguments.merged(options, option_lists.resolve(declared, given, owner))
end

--- The same for the sizes on the table in Tabletop Simulator.
---@param options? table
---@return table
function format_arguments.table_options(options)
  local all = format_arguments.OPTIONS
  local declared = { scale = all.scale, spacing = all.spacing, tops = all.tops }
  return format_arguments.options(declared, options, "Tabletop Simulator")
end

return format_arguments
