-- Runs Python with networkx, as an independent reader of graphs and finder of routes.
local busted = require "busted"
local json = require "boardwright.json"
local run = require "spec.support.run"
local tools = require "spec.support.tools"

local networkx = {}

local FIND = [[
for python in /usr/bin/python3 python3; do
  $python -c 'import networkx' 2>/dev/null && { echo $python; break; }
done]]

local python = tools.run(FIND):match("%S+")

-- Runs a program that finds a file of `bytes` at `path` and sets `result`, which comes back as JSON.
function networkx.run(program, bytes)
  local input <close> = tools.file(bytes, "input")
  local whole = ("import json, sys, networkx as nx\npath = sys.argv[1]\n%s\n%s"):format(
    program,
    "json.dump(result, sys.stdout)"
  )
  local output, succeeded = tools.run(("%s -c %s %s"):format(python, run.quote(whole), input.path))
  assert(succeeded, "Python failed")
  return (json.decode(output))
end

-- What networkx makes of a file, given the expression that reads it.
function networkx.read(expression, bytes)
  return networkx.run("graph = " .. expression .. "\n" .. [[
result = {"directed": graph.is_directed(), "multigraph": graph.is_multigraph(),
          "name": graph.name, "nodes": dict(graph.nodes(data=True)),
          "edges": list(graph.edges(data=True))}]], bytes)
end

-- As `it`. Without networkx the spec is reported as skipped.
function networkx.it(name, body)
  if python then
    busted.it(name, body)
  else
    busted.pending(name .. " (no python3 has networkx)")
  end
end

return networkx
