--- Finds a scenario that data names: the one that another extends, or that a board came from.
--- Such a name is never a path.
local bundled = require "boardwright.base.bundled"
local folder = require "boardwright.base.folder"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local find = {}

---@param name string
---@param folders boardwright.Folder[]
---@return boardwright.Stem?
local function first_in(name, folders)
  for _, place in ipairs(name:find("^[^./\\][^/\\]*$") and folders or {}) do
    if place:has(name .. ".catanboard") or place:has(name .. ".lua") then
      return { folder = place, name = name }
    end
  end
  return nil
end

---@return boardwright.Folder
local function bundled_folder()
  return folder.on_disk(bundled.directory("scenarios"))
end

--- Beside the child, or else bundled. So a user's own "default" can extend ours.
---@param child boardwright.Stem
---@param extends boardwright.Field
---@return boardwright.Stem
function find.parent(child, extends)
  local name, ours = extends:text(), bundled_folder()
  local parent = first_in(name, name == child.name and { ours } or { child.folder, ours })
  if not parent then
    local names = ours:names()
    for index, file in ipairs(names) do
      names[index] = file:match("[^.]*")
    end
    local hint = text.hint(name, names)
    extends:refuse("there is no scenario %s here or bundled%s", problem.quote(name), hint)
  end
  return parent --[[@as boardwright.Stem]]
end

--- Beside the saved board, in ./scenarios, or bundled.
---@param name string
---@param beside? boardwright.Folder
---@return boardwright.Stem?
function find.named(name, beside)
  local folders = { folder.on_disk("scenarios"), bundled_folder() }
  if beside then
    folders[1].encoding = beside.encoding
    table.insert(folders, 1, beside)
  end
  return first_in(name, folders)
end

return find
