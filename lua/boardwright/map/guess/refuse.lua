--- The ways in which a map is refused. Where there are several readings, each is offered as the
--- description that gives it.
local failure = require "boardwright.base.failure"
local literal = require "boardwright.base.literal"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local OFFER = "{cause}; save {which} as map.lua, {list}"

local several_candidates =
  problem.declare({ code = "several-candidates", severity = "error", message = OFFER })
local unclear_reading =
  problem.declare({ code = "unclear-reading", severity = "error", message = OFFER })
local no_connections = problem.declare({
  code = "no-connections",
  severity = "error",
  messages = {
    in_sheet = "{sheet} does not hold connections: {cause}",
    in_file = "nothing in this file looks like connections; name the key that holds them with "
      .. "--describe connections.key=KEY, and the two ends with --from and --to",
    in_files = "none of {names} looks like connections; name the file with --connections FILE, "
      .. "and its columns with --from and --to",
    no_file = "{cause}",
  },
})

local refuse = {}

--- A way to read the files: in words, and as the keys of `connections` or as a whole description.
---@class boardwright.Alternative
---@field [1] string
---@field connections? table
---@field description? boardwright.Description

---@param cause string
---@param alternatives boardwright.Alternative[]
---@return table fields
local function offering(cause, alternatives)
  local offers, texts = {}, {}
  for index, alternative in ipairs(alternatives) do
    local description = alternative.description or { connections = alternative.connections }
    local source = "return " .. literal.of(description)
    offers[index] = { label = alternative[1], source = source, description = description }
    texts[index] = ("%s: `%s`"):format(alternative[1], source)
  end
  return {
    cause = cause,
    offers = offers,
    which = #offers > 1 and "one of these" or "this",
    list = table.concat(texts, "; "),
    suggestion = offers[1].source,
  }
end

---@param cause string
---@param place boardwright.Place
---@param alternatives boardwright.Alternative[]
function refuse.several(cause, place, alternatives)
  failure.input(several_candidates(place, offering(cause, alternatives)))
end

---@param cause string
---@param sheet boardwright.Sheet
---@param line? integer Where the trouble is, if not at the sheet's start.
---@param alternatives boardwright.Alternative[]
function refuse.unclear(cause, sheet, line, alternatives)
  local place = { file = sheet.file, line = line or sheet.line }
  failure.input(unclear_reading(place, offering(cause, alternatives)))
end

--- For a sheet that no description would read.
---@param sheet boardwright.Sheet
---@param cause string
function refuse.no_connections(sheet, cause)
  failure.input(no_connections.in_sheet(sheet:place(), { sheet = sheet:label(), cause = cause }))
end

--- For files in which nothing was found.
---@param documents boardwright.Documents
---@param names string[]
---@param faults boardwright.Problem[] Why some of them could not be read.
function refuse.files(documents, names, faults)
  local here = { file = documents.folder.directory }
  local found = #names == 0 and no_connections.no_file(here, { cause = documents:why_none() })
    or #names == 1 and no_connections.in_file({ file = documents.folder:path(names[1]) })
    or no_connections.in_files(here, { names = text.some(names, 8, tostring) })
  failure.input(problem.append({ found }, faults))
end

return refuse
