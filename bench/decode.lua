--- One map of 100,000 spaces, from text to a tree in each syntax.
local decode = require "boardwright.map.decode"
local folder = require "boardwright.base.folder"
local measure = require "bench.support.measure"

local SPACES, LINKS = 100000, 4

--- The start, a space's start, a link, what lies between two, a space's end and the end.
---@type any[][]
-- stylua: ignore
local FORMS = {
  { "json", "[", '{"name":"Town %d","connections":[', '{"dest":"Town %d"}', ",\n", "]}", "]" },
  { "xml", "<map>", '<town name="Town %d">', '<link dest="Town %d"/>', "\n", "</town>", "</map>" },
  { "yaml", "", "- name: Town %d\n  connections:\n", "  - dest: Town %d", "\n", "", "" },
  { "lua", "return {", '{name="Town %d",connections={', '{dest="Town %d"}', ",\n", "}}", "}" },
}

measure.heading("Decoding 100,000 spaces with 400,000 connections")
local baseline
for _, form in ipairs(FORMS) do
  local syntax, opening, space, link, between, space_end, closing = table.unpack(form)
  local spaces = {}
  for index = 1, SPACES do
    local links = {}
    for step = 1, LINKS do
      links[step] = link:format((index + step) % SPACES + 1)
    end
    spaces[index] = space:format(index) .. table.concat(links, between) .. space_end
  end
  local text = opening .. table.concat(spaces, between) .. closing
  local seconds = measure.cpu(function()
    local _ <close> = decode.tree(folder.in_memory({}), "map", text, syntax)
  end, 3)
  baseline = baseline or seconds
  local label, ratio = ("%s, %.0f MB"):format(syntax, #text / 1e6), seconds / baseline
  measure.row(label, ("%.0f ms"):format(1000 * seconds), ("%.1f times JSON"):format(ratio))
end
