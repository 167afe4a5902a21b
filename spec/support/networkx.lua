-- Runs Python with networkx, as an independent reader of graphs and finder of routes.
local busted = require "busted"
local json = require "boardwright.json"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local networkx = {}

local FIND = [[
for python in /usr/bin/python3 python3; do
  $python -c 'import networkx' 2>/dev/null && { echo $python; break; }
done]]

local python = run.shell(FIND).out:match("%S+")

-- Runs a program that finds a file of `bytes` at `path` and sets `result`, which is given back.
function networkx.run(program, bytes)
  local path = scratch():write("input", bytes)
  local whole = ("import json, sys, networkx as nx\npath = sys.argv[1]\n%s\n%s"):format(
    program,
    "json.dump(result, sys.stdout)"
  )
  assert(python, "no python3 has networkx")
  local result = run.shell(("%s -c %s %s"):format(python, run.quote(whole), run.quote(path)))
  assert(result.code == 0, result.err)
  return (json.decode(result.out))
end

-- What networkx makes of a file, given the expression that reads it.
function networkx.read(expression, bytes)
  return networkx.run("graph = " .. expression .. "\n" .. [[
result = {"directed": graph.is_directed(), "multigraph": graph.is_multigraph(),
          "name": graph.name, "nodes": dict(graph.nodes(data=True)),
          "edges": list(graph.edges(data=True))}]], bytes)
end

-- As `it`. Without networkx the spec is reported as skipped, or fails as `needs` would.
function networkx.it(name, body)
  if python or os.getenv("BOARDWRIGHT_ALL_TOOLS") then
    busted.it(name, body)
  else
    busted.pending(name .. " (no python3 has networkx)")
  end
end

return networkx
