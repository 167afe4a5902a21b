--- From a map file's text to a tree, after which nothing needs to know which syntax it was.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"

local decode = {}

---@alias boardwright.Syntax "json"|"xml"|"yaml"|"lua"|"lines"

---@type table<string, boardwright.Syntax>
local BY_EXTENSION = {
  csv = "lines",
  tsv = "lines",
  json = "json",
  geojson = "json",
  xml = "xml",
  graphml = "xml",
  yaml = "yaml",
  yml = "yaml",
  lua = "lua",
}

--- How a text begins, after any space and comments. The first that matches decides.
---@type [string, boardwright.Syntax][]
local BEGINNINGS = {
  { "^<[?!]", "xml" },
  { "^<[%a_].-</", "xml" },
  { "^<[%a_][%w_:.-]*%s+[%w_:.-]+%s*=", "xml" },
  { '^%[%a[^%[%]{}",\r\n]*%]', "lines" },
  { "^[%[{]", "json" },
  { "^```%a*%s*[%[{]", "json" },
  { "^%%YAML", "yaml" },
  { "^%-%-%-[ \t]*[\r\n]", "yaml" },
  { "^return%s*{", "lua" },
  { "^local%s+[%a_][%w_]*%s*=", "lua" },
  { "^[%a_][%w_]*%s*=%s*{", "lua" },
}

---@param text string
---@param at integer
---@return integer? after
local function skip_comment(text, at)
  return text:match("^/%*.-%*/%s*()", at)
    or text:match("^%-%-%[%[.-%]%]%s*()", at)
    or text:match("^//[^\r\n]*%s*()", at)
    or not text:find("^%-%-%-[ \t]*[\r\n]", at) and text:match("^%-%-[^\r\n]*%s*()", at)
    or nil
end

--- By the name's extension; if that does not say, by how the text begins.
---@param name string
---@param text string
---@return boardwright.Syntax
function decode.syntax(name, text)
  local named = BY_EXTENSION[name:lower():match("%.(%w+)$")]
  if named then
    return named
  end
  local start, after = nil, text:match("^%s*()")
  while after do
    start, after = after, skip_comment(text, after)
  end
  for _, beginning in ipairs(BEGINNINGS) do
    if text:find(beginning[1], start) then
      return beginning[2]
    end
  end
  return "lines"
end

--- Throws bad input.
---@param folder boardwright.Folder
---@param name string
---@param text string
---@param syntax boardwright.Syntax Any but "lines".
---@return boardwright.core.Tree
---@return boardwright.Problem[] warnings
function decode.tree(folder, name, text, syntax)
  local tree, found
  if syntax == "lua" then
    tree, found = require "boardwright.map.lua_tree"(text, folder:path(name))
  else
    tree, found = core.tree[syntax](text, true)
  end
  local problems = problem.adopt(found, folder:path(name))
  return tree or failure.input(problems), problems
end

return decode
