-- Holds the direction of imports. It reads the source, so a `require` inside a function counts too.
local sources = require "spec.support.sources"
local text = require "boardwright.text"

-- A module may import those of its own layer and of the layers before it.
local LAYERS = {
  { "core", "paint", "base", "text", "json", "themes" },
  { "map" },
  { "catan", "board.hex", "board.terrain" },
  { "api", "board" },
  { "", "format", "picture" },
  { "rules", "formats", "readers", "starters" },
  { "cli" },
}

local PUBLIC = { "", "board", "board.hex", "board.terrain", "format", "json", "picture", "text" }

-- All that the command line takes from above base/ that is not public: what a word names before it
-- is loaded, and a scenario's options and reroll.
local FOR_COMMANDS = { "api.target", "catan.scenario" }

local function set_of(names)
  local set = {}
  for _, name in ipairs(names) do
    set[name] = true
  end
  return set
end

local function short(name)
  return (name:gsub("^boardwright%.?", ""))
end

local function top(name)
  return name:match("^[^.]*")
end

-- By module, the sorted names of those that it requires. A name that is completed at run time, as
-- in `require("boardwright.themes." .. name)`, is given as far as it is written.
local IMPORTS = {}
for name, source in pairs(sources.modules()) do
  local imported = {}
  for other in source:gmatch('require[%s(,]*"(boardwright[%w_.-]*)"') do
    imported[short(other)] = true
  end
  IMPORTS[short(name)] = text.sorted_keys(imported)
end

local function imports_where(test)
  local found = {}
  for _, name in ipairs(text.sorted_keys(IMPORTS)) do
    for _, other in ipairs(IMPORTS[name]) do
      found[#found + 1] = test(name, other) and name .. " -> " .. other or nil
    end
  end
  return found
end

describe("imports", function()
  local is_public = set_of(PUBLIC)

  it("run from the command line down to base/, and never up", function()
    local layers = {}
    for layer, names in ipairs(LAYERS) do
      for _, name in ipairs(names) do
        layers[name] = layer
      end
    end
    local function layer_of(name)
      return layers[name] or assert(layers[top(name)], name .. " is in no layer")
    end
    local upwards = imports_where(function(name, other)
      return layer_of(other) > layer_of(name)
    end)
    assert.same({}, upwards)
  end)

  it("of bundled rules, formats, readers, themes and starters are all public", function()
    local is_bundled = set_of({ "rules", "formats", "readers", "themes", "starters" })
    local private = imports_where(function(name, other)
      return is_bundled[top(name)] and not is_public[other]
    end)
    assert.same({}, private)
  end)

  it("of the command line are public, or from base/", function()
    local is_allowed, may_use = set_of(FOR_COMMANDS), set_of({ "cli", "base", "core" })
    local private = imports_where(function(name, other)
      return top(name) == "cli"
        and not (is_public[other] or may_use[top(other)] or is_allowed[other])
    end)
    assert.same({}, private)
  end)

  it("name modules that exist", function()
    local missing = imports_where(function(_, other)
      return not (IMPORTS[other] or other == "core" or other == "paint" or other:find("%.$"))
    end)
    assert.same({}, missing)
  end)

  it("form no cycle", function()
    local cycles, trail, position, finished = {}, {}, {}, {}
    local function visit(name)
      if position[name] then
        cycles[#cycles + 1] = table.concat(trail, " -> ", position[name]) .. " -> " .. name
      elseif not finished[name] then
        trail[#trail + 1], position[name] = name, #trail + 1
        for _, other in ipairs(IMPORTS[name] or {}) do
          visit(other)
        end
        trail[#trail], position[name], finished[name] = nil, nil, true
      end
    end
    for _, name in ipairs(text.sorted_keys(IMPORTS)) do
      visit(name)
    end
    assert.same({}, cycles)
    assert.is_true(#IMPORTS[""] > 0)
  end)
end)
