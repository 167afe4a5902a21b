--- Writing files whole or not at all. Each is written under a temporary name beside its place, and
--- none is moved there until all are safely on the disk.
local core = require "boardwright.core"
local failure = require "boardwright.failure"
local inputs = require "boardwright.inputs"
local path = require "boardwright.path"
local problem = require "boardwright.problem"

local files = {}

--- Throws "cannot-write".
---@param file string
---@param cause? string As the system gave it.
function files.refuse(file, cause)
  local message = "cannot be written: " .. inputs.reason(cause)
  failure.input(problem.error("cannot-write", message, { file = file }))
end

---@generic T
---@param file string
---@param result T?
---@param cause? string
---@return T
local function must(file, result, cause)
  return result or files.refuse(file, cause)
end

---@class (private) boardwright.StagedFile
---@field path string As the user gave it.
---@field place string With links followed, so that a link stays a link.
---@field temporary? string Nil for a device, and once the file is in its place.
---@field stream file*
---@field existed boolean
---@field backup? string

--- Files that appear together. Keep one in a `<close>` variable: unless it was committed, closing
--- takes away all that it made.
---@class boardwright.Transaction
---@field private staged boardwright.StagedFile[]
---@field private folders string[] Those that it made.
local Transaction = { __name = "boardwright.Transaction" }
Transaction.__index = Transaction

---@return boardwright.Transaction
function files.transaction()
  return setmetatable({ staged = {}, folders = {} }, Transaction)
end

--- Makes a folder, and those above it, where they are missing.
---@param directory string
function Transaction:make_folder(directory)
  if not core.os.examine(directory) then
    local above = path.split(directory)
    if above ~= directory then
      self:make_folder(above)
    end
    must(directory, core.os.make_folder(directory))
    table.insert(self.folders, 1, directory)
  end
end

--- A stream whose bytes will become the file.
---@param file string
---@param backup? string A file opened earlier that holds the old bytes, to go back to.
---@param model? string The file whose permissions it takes, if not the one that it replaces.
---@return file*
function Transaction:open(file, backup, model)
  local facts = core.os.examine(file)
  local place = facts and facts.kind == "file" and core.os.resolve(file) or file
  local temporary, stream
  if facts and facts.kind ~= "file" then
    stream = must(file, io.open(file, "wb"))
  else
    local name = (".boardwright-%x.tmp"):format(must(file, core.os.entropy()))
    temporary = path.join(path.split(place), name)
    stream = must(file, core.os.create(temporary, model or place))
  end
  self.staged[#self.staged + 1] = {
    path = file,
    place = place,
    temporary = temporary,
    stream = stream,
    existed = facts ~= nil,
    backup = backup,
  }
  return stream
end

--- Undoes the moves of the first `count` files, as far as their old bytes were kept.
---@param staged boardwright.StagedFile[]
---@param count integer
local function move_back(staged, count)
  for index = count, 1, -1 do
    local file = staged[index]
    if file.backup and not os.rename(file.backup, file.place) then
      return -- The backups are all that is left of the old files.
    elseif not file.existed then
      os.remove(file.place)
    end
  end
end

function Transaction:commit()
  for _, file in ipairs(self.staged) do
    must(file.path, core.os.sync(file.stream))
    must(file.path, file.stream:close())
  end
  for index, file in ipairs(self.staged) do
    if file.temporary then
      local moved, cause = os.rename(file.temporary, file.place)
      if not moved then
        move_back(self.staged, index - 1)
        files.refuse(file.path, cause)
      end
      file.temporary = nil
    end
  end
  self.folders = {}
end

function Transaction:__close()
  for _, file in ipairs(self.staged) do
    if io.type(file.stream) == "file" then
      file.stream:close()
    end
    if file.temporary then
      os.remove(file.temporary)
    end
  end
  for _, directory in ipairs(self.folders) do
    os.remove(directory)
  end
end

--- FILE.bak, or FILE.2.bak and so on: an earlier backup is never replaced.
---@param file string
---@return string
local function free_backup_name(file)
  local name, number = file .. ".bak", 1
  while core.os.examine(name) do
    number = number + 1
    name = ("%s.%d.bak"):format(file, number)
  end
  return name
end

---@class boardwright.FileToWrite
---@field path string
---@field bytes string
---@field backup? boolean Keep the old file beside the new one.

--- Writes all of the files or none, making folders as needed. Throws "cannot-write".
---@param list boardwright.FileToWrite[]
---@return table<string, string> backups The path of each backup, by the path of its file.
function files.write(list)
  local transaction <close> = files.transaction()
  local backups = {}
  for _, file in ipairs(list) do
    transaction:make_folder((path.split(file.path)))
    if file.backup and core.os.examine(file.path) then
      local backup = free_backup_name(file.path)
      must(backup, transaction:open(backup, nil, file.path):write(inputs.read(file.path)))
      backups[file.path] = backup
    end
  end
  for _, file in ipairs(list) do
    must(file.path, transaction:open(file.path, backups[file.path]):write(file.bytes))
  end
  transaction:commit()
  return backups
end

return files
