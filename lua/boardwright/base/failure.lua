--- The ways in which work stops early. Bad input is thrown inside the library and becomes
--- `nil, message, problems` at its edge. Misuse raises. Any other error is a bug of ours.
local core = require "boardwright.core"

local failure = {}

---@class boardwright.Failure
---@field problems boardwright.Problem[]
local Failure = { __name = "boardwright.Failure" }

local MISUSE = "boardwright: "
local LONGEST_MESSAGE = 20

--- The errors, a line each.
---@return string
function Failure:__tostring()
  local errors, others = {}, {}
  for _, item in ipairs(self.problems) do
    table.insert(item.severity == "error" and errors or others, item)
  end
  local shown, lines = #errors > 0 and errors or others, {}
  for index = 1, math.min(#shown, LONGEST_MESSAGE) do
    lines[index] = tostring(shown[index])
  end
  if #shown > #lines then
    lines[#lines + 1] = ("and %d more"):format(#shown - #lines)
  end
  return table.concat(lines, "\n")
end

---@param problems boardwright.Problem|boardwright.Problem[]
---@return boardwright.Failure
function failure.new(problems)
  return setmetatable({ problems = problems.code and { problems } or problems }, Failure)
end

--- Stops because of what is in the input.
---@param problems boardwright.Problem|boardwright.Problem[]
---@return any never So that it can end an expression.
function failure.input(problems)
  error(failure.new(problems))
end

--- Stops because of how we were called: a wrong argument, or wrong usage of the command.
---@param format string
---@param ... any
---@return any never
function failure.misuse(format, ...)
  error(MISUSE .. format:format(...), 0)
end

---@param thrown any
---@return boardwright.Problem[]?
function failure.problems_of(thrown)
  return getmetatable(thrown) == Failure and thrown.problems or nil
end

---@param thrown any
---@return string? message
function failure.misuse_of(thrown)
  local found = type(thrown) == "string" and thrown:sub(1, #MISUSE) == MISUSE
  return found and thrown:sub(#MISUSE + 1) or nil
end

--- Whether this is the error that the `lua` program raises on Ctrl-C. A script can raise the same
--- words, but only Ctrl-C makes `lua` give up its handler, so that a second one ends the process.
---@param thrown any
---@return boolean
function failure.is_interruption(thrown)
  local ending = type(thrown) == "string" and thrown:sub(-30)
  local has_the_words = ending and (ending == "interrupted!" or ending:find(":%d+: interrupted!$"))
  return has_the_words and core.os.interrupt_is_fatal() or false
end

--- Whether the trouble is a file that could not be opened or written, not what is in one.
---@param problems boardwright.Problem[]
---@return boolean
function failure.is_about_access(problems)
  for _, item in ipairs(problems) do
    if item.code == "cannot-open" or item.code == "cannot-write" then
      return true
    end
  end
  return false
end

--- A message handler that gives a bug its traceback, once, and leaves other errors alone.
---@param thrown any
---@return any
function failure.trace(thrown)
  local is_bug = type(thrown) == "string"
    and not failure.misuse_of(thrown)
    and not failure.is_interruption(thrown)
  if is_bug and debug and not thrown:find("\nstack traceback:", 1, true) then
    return debug.traceback(thrown, 2)
  end
  return thrown
end

---@param ok boolean
---@param ... any
---@return any ...
local function results_of(ok, ...)
  if ok then
    return ...
  end
  local thrown = ...
  if not failure.problems_of(thrown) then
    error(thrown, 0)
  end
  return nil, tostring(thrown), thrown.problems
end

--- Gives the results of `work`, or `nil, message, problems` if it stopped on bad input.
---@param work function
---@param ... any
---@return any ...
function failure.catch(work, ...)
  return results_of(xpcall(work, failure.trace, ...))
end

return failure
