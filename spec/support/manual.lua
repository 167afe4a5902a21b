-- Finds the examples in a page of the manual, and runs them as a reader would.
--
-- A block of `sh` must succeed; one of `console` must print what it shows, where "..." stands for
-- any lines or, inside a line, any text; one of `lua` is run. Comments just above change that:
--   <!-- file: NAME -->   save the block     <!-- exit: N -->      the last command exits with N
--   <!-- corpus: NAME --> copy that folder   <!-- not run: WHY -->
local corpus = require "spec.support.corpus"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local manual = {}

function manual.examples(page)
  local examples, notes, open, number = {}, {}, nil, 0
  for line in io.lines(page) do
    number = number + 1
    if open and line:find("^%s*```%s*$") then
      examples[#examples + 1], open, notes = open, nil, {}
    elseif open then
      open.text = open.text .. line:sub(#open.indent + 1) .. "\n"
    elseif line:find("^%s*```") then
      open = { text = "", notes = notes, place = page .. ":" .. number }
      open.indent, open.language = line:match("^(%s*)```(%w*)")
    elseif line:find("^%s*<!%-%-") then
      for key, value in line:gmatch("<!%-%- ([%a ]+): (.-) %-%->") do
        notes[key] = key == "corpus" and (notes[key] or "") .. " " .. value or value
      end
    elseif line ~= "" then
      notes = {}
    end
  end
  return examples
end

local function lines_of(text)
  local lines = {}
  for line in text:gsub("%s+$", ""):gmatch("[^\n]*") do
    lines[#lines + 1] = line:gsub("%s+$", "")
  end
  return lines
end

local function matches(shown, printed, i, j)
  if not shown[i] then
    return not printed[j]
  elseif shown[i]:find("^%s*%.%.%.$") then
    return matches(shown, printed, i + 1, j) or printed[j] and matches(shown, printed, i, j + 1)
  end
  local pattern = "^" .. shown[i]:gsub("%p", "%%%0"):gsub("%%%.%%%.%%%.", ".*") .. "$"
  return printed[j] and printed[j]:find(pattern) and matches(shown, printed, i + 1, j + 1)
end

local Reader = {}
Reader.__index = Reader

-- Someone in an empty folder, with `boardwright` and `lua` on the path.
function manual.reader()
  local bin = scratch({
    boardwright = ('#!/bin/sh\nexec %s %s/command "$@"\n'):format(run.quote(run.lua), '"${0%/*}"'),
    command = ("arg[0] = %q; dofile(%q)"):format(
      run.root .. "/boardwright",
      run.root .. "/gen.lua"
    ),
    lua = ('#!/bin/sh\nexec %s "$@"\n'):format(run.quote(run.lua)),
  })
  run.shell("chmod +x boardwright lua", { cwd = bin.path })
  local env = { PATH = bin.path .. ":" .. os.getenv("PATH") }
  return setmetatable({ dir = scratch(), env = env }, Reader)
end

function Reader:shell(commands)
  commands = commands:gsub("lua gen%.lua", "boardwright")
  return run.shell("exec 2>&1\n" .. commands, { cwd = self.dir.path, env = self.env })
end

function Reader:console(example)
  local last
  for piece in ("\n" .. example.text):gsub("\n%$ ", "\0"):gmatch("\0([^\0]*)") do
    local command, shown = (piece .. "\n"):match("^(.-[^\\])\n(.*)$")
    last = self:shell(command)
    shown = shown:gsub("lua gen%.lua", "boardwright")
    if not matches(lines_of(shown), lines_of(last.out), 1, 1) then
      return ("`%s` printed:\n%s"):format(command, last.out)
    end
  end
  return nil, last
end

-- Gives what went wrong, or nil.
function Reader:try(example)
  local notes, result, complaint = example.notes, nil, nil
  for name in (notes.corpus or ""):gmatch("[^%s,]+") do
    self:shell(("cp -R %s . && chmod -R u+w ."):format(run.quote(corpus.path(name))))
  end
  if notes.file then
    self.dir:write(notes.file, example.text)
  elseif notes["not run"] then
    return nil
  elseif example.language == "sh" then
    result = self:shell("set -e\n" .. example.text)
  elseif example.language == "console" then
    complaint, result = self:console(example)
  elseif example.language == "lua" then
    result = self:shell("lua " .. run.quote(scratch():write("example.lua", example.text)))
  end
  if result and result.code ~= tonumber(notes.exit or 0) then
    complaint = ("exit code %d:\n%s"):format(result.code, result.out)
  end
  return complaint and example.place .. ": " .. complaint
end

return manual
