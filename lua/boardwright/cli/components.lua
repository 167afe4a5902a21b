--- The command `components`.
local bw = require "boardwright"
local exit = require "boardwright.cli.frame.exit"
local question = require "boardwright.cli.frame.question"
local text = require "boardwright.text"

---@param components string[][]
---@return string[]
local function lines_of(components)
  local lines = {}
  for index, names in ipairs(components) do
    lines[#lines + 1] = ("component %d: %s"):format(index, text.plural(#names, "space"))
    for _, name in ipairs(names) do
      lines[#lines + 1] = "  " .. name
    end
  end
  return lines
end

---@type boardwright.Command
return {
  summary = "the groups of spaces that hang together",
  usage = "MAP",
  arguments = { 1, 1 },
  flags = { "via", "avoid", "set", "as", "map" },
  run = function(call)
    local map, asked = question.read(call)
    local components = call:must(bw.components(map, asked))
    call:result({ components = components }, function()
      return lines_of(components)
    end)
    return exit.SUCCESS
  end,
}
