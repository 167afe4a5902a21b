-- A program that runs the workloads again and again, each time spoiling one argument of one call
-- into the core. It prints each function that it reached. A crash is the failure that it looks for.
-- Usage: garble.lua TRIES_A_FUNCTION [SEED]
local core = require "boardwright.core"

local tries = assert(math.tointeger(tonumber(arg[1])))
math.randomseed(math.tointeger(tonumber(arg[2])) or 1)

local WRONG = { false, "", "x\0\xFF", {}, { {} }, print, io.stdin, 0.5, 0 / 0, math.huge, -1e300 }
local INTEGERS = { -1, 0, 1, 2, 14, 256, 65536, 1 << 31, 1 << 32, math.maxinteger, math.mininteger }
local objects = setmetatable({}, { __mode = "v" })

local function pick(list)
  return list[math.random(#list)]
end

local function sorted_keys(values)
  local keys = {}
  for key in next, values do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b)
    return tostring(a) < tostring(b)
  end)
  return keys
end

-- A copy of a value with one thing in it wrong.
local function spoil(value, depth)
  local keys = type(value) == "table" and depth < 6 and sorted_keys(value) or {}
  if #keys > 0 and math.random(8) > 1 then
    local copy, key = {}, pick(keys)
    for other, item in next, value do
      copy[other] = item
    end
    if math.random(8) == 1 then
      copy[math.random(2) == 1 and #copy + 1 or pick(INTEGERS)] = copy[key]
    else
      copy[key] = spoil(copy[key], depth + 1)
    end
    return copy
  elseif type(value) == "number" and math.random(4) > 1 then
    return math.random(3) == 1 and value + pick({ -1, 1 }) or pick(INTEGERS)
  elseif type(value) == "userdata" and math.random(2) == 1 then
    local _ <close> = math.random(2) == 1 and value or nil
    return math.random(2) == 1 and objects[math.random(16)] or value
  elseif type(value) == "function" and math.random(2) == 1 then
    return function()
      return spoil(0, 0)
    end
  end
  return WRONG[math.random(#WRONG + 1)]
end

local calls, victim, countdown

local function watch(name, original)
  return function(...)
    calls[name] = (calls[name] or 0) + 1
    local arguments = table.pack(...)
    if type(arguments[1]) == "userdata" then
      objects[math.random(16)] = arguments[1]
    end
    if name == victim and calls[name] == countdown and arguments.n > 0 then
      local index = math.random(arguments.n)
      arguments[index] = spoil(arguments[index], 0)
    end
    return original(table.unpack(arguments, 1, arguments.n))
  end
end

local function watch_all(prefix, functions)
  for name, value in pairs(functions) do
    functions[name] = type(value) == "function" and watch(prefix .. name, value) or value
  end
end

-- A spoilt path would write files, and a spoilt budget is no budget.
for name, library in pairs(core) do
  if name ~= "os" and name ~= "budget" then
    watch_all(name .. ".", library)
  end
end
local has_paint, paint = pcall(require, "boardwright.paint")
watch_all("paint.", has_paint and paint or {})
for name, metatable in pairs(debug.getregistry()) do
  if tostring(name):find("^boardwright") and type(metatable.__index) == "table" then
    watch_all(name .. ":", metatable.__index)
  end
end

calls = {}
local workloads, counts_of, done = require "spec.support.workloads", {}, {}
-- Counting comes first, as a spoilt run may close an object that the library keeps.
for _, title in ipairs(sorted_keys(workloads)) do
  calls = {}
  workloads[title]()
  counts_of[title] = calls
end
for _, title in ipairs(sorted_keys(workloads)) do
  local counts = counts_of[title]
  for _, name in ipairs(sorted_keys(counts)) do
    if not done[name] then
      done[name] = true
      io.write(name, "\n"):flush()
      for _ = 1, tries do
        calls, victim, countdown = {}, name, math.random(counts[name])
        pcall(workloads[title])
      end
    end
  end
end
