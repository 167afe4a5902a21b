--- What formats share: their common options, ways to spell a value, views of a map, and the
--- writers of our own files. Bad input is thrown, which inside a format ends the export.
---
--- Each part loads when it is first called, so that a text board needs no map and a map no board.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local format_arguments = require "boardwright.api.format_arguments"
local literal = require "boardwright.base.literal"
local text = require "boardwright.text"

local format = {}

--- The declaration of an option that several formats have.
---@param key "cube"|"directed"|"reveal"|"scale"|"spacing"|"tops"
---@param changes? boardwright.Option
---@return boardwright.Option
function format.option(key, changes)
  if not format_arguments.OPTIONS[key] then
    failure.misuse(
      "format.option takes %s",
      text.list(text.sorted_keys(format_arguments.OPTIONS), "or")
    )
  end
  return format_arguments.merged(format_arguments.OPTIONS[key], changes)
end

--- A value as a cell spells it: a list has semicolons between its items, and nil is blank.
---@param value? boardwright.Value
---@return string
function format.cell(value)
  return require("boardwright.map.export").cell(value)
end

--- Text as one field of a CSV row, which no spreadsheet takes for a formula.
---@type fun(text: string): string
format.csv_field = core.csv.field

--- A value as Lua source on one line. `keys` picks a table's fields and their order.
---@type fun(value: any, keys?: string[]): string
format.lua_literal = literal.of

---@param name string
---@param map any
local function export(name, map)
  format_arguments.kind("format." .. name, map, "map")
  return require "boardwright.map.export"
end

--- The columns after a space's name or a connection's ends.
---@param map boardwright.Map
---@param part boardwright.Part
---@return string[] columns
---@return table<string, boardwright.Kind> kinds
function format.columns(map, part)
  return export("columns", map).columns(map, part)
end

--- The column that an option names. Raises, with the choices, if there is none.
---@param map boardwright.Map
---@param part boardwright.Part
---@param word string
---@return string name
---@return integer index Among all the columns.
function format.column(map, part, word)
  return export("column", map).column(map, part, word)
end

--- Each row's cells as text, and whether it is the reverse of an earlier connection.
---@param map boardwright.Map
---@param part boardwright.Part
---@return fun(): string[]?, boolean?
function format.rows(map, part)
  return export("rows", map).rows(map, part)
end

--- The map as graph tools see it.
---@param map boardwright.Map
---@param directed? boolean Even if it need not be.
---@return boardwright.MapNetwork
function format.network(map, directed)
  return export("network", map).network(map, directed)
end

--- The steps of a board's set-up list.
---@param board boardwright.Board
---@param options? { reveal?: boolean, tops?: "flat"|"pointed" }
---@return boardwright.SetupStep[]
function format.setup(board, options)
  format_arguments.kind("format.setup", board, "board")
  return require("boardwright.catan.board.setup").steps(board, options)
end

--- Writes a board's text picture.
---@param board boardwright.Board
---@param out boardwright.Out
---@param options? { reveal?: boolean, labels?: boolean }
function format.ascii(board, out, options)
  format_arguments.kind("format.ascii", board, "board")
  local draw = require("boardwright.catan.export").ascii
  out:write(draw(board, format_arguments.merged(options, { color = out.color })))
end

--- Writes a saved board, a batch with one a line, or a map.
---@param subject boardwright.Board|boardwright.Boards|boardwright.Map
---@param out boardwright.Writer
---@param options? { cube?: boolean, compact?: boolean, utf8?: boolean }
function format.json(subject, out, options)
  local kind = format_arguments.kind("format.json", subject, "board", "boards", "map")
  local write = kind == "map" and require("boardwright.map.export").json
    or require("boardwright.catan.export").json[kind]
  write(subject, out, options or {})
end

--- Writes a CSV header, and then a board a row.
---@param subject boardwright.Board|boardwright.Boards
---@param out boardwright.Writer
function format.csv(subject, out)
  local kind = format_arguments.kind("format.csv", subject, "board", "boards")
  require("boardwright.catan.export").csv[kind](subject, out)
end

--- Writes a Lua module for Tabletop Simulator.
---@param subject boardwright.Board|boardwright.Boards|boardwright.Map
---@param out boardwright.Out
---@param options? table Those of the format tts-lua.
function format.tabletop(subject, out, options)
  local kind = format_arguments.kind("format.tabletop", subject, "board", "boards", "map")
  options = format_arguments.table_options(options)
  local module = kind == "map" and require "boardwright.map.tabletop.module"
    or require "boardwright.catan.tabletop.module"
  require("boardwright.base.tabletop.script").write(out, options.global, function()
    module[kind](subject, out, options)
  end)
end

return format
