--- One run of a command: what was asked, and the ways to answer. The result alone goes to standard
--- output; everything else goes to standard error.
local bw = require "boardwright"
local core = require "boardwright.core"
local destination = require "boardwright.base.output.destination"
local exit = require "boardwright.cli.frame.exit"
local failure = require "boardwright.base.failure"
local flags = require "boardwright.cli.frame.flags"
local json = require "boardwright.json"
local option_lists = require "boardwright.base.options"
local problem = require "boardwright.base.problem"
local report = require "boardwright.cli.frame.report"
local text = require "boardwright.text"

local call = {}

---@class boardwright.Call
---@field program string How the user starts us.
---@field command? string
---@field arguments any[] The words after the command.
---@field flags table<string, any> By long name: true for a switch, a list if it is repeatable.
---@field private progress_shown? boolean
local Call = {}
Call.__index = Call

---@param program string
---@return boardwright.Call
function call.new(program)
  return setmetatable({ program = program, arguments = {}, flags = {} }, Call)
end

--- The results of a call of the API; if it found bad input, the command ends with its problems.
---@generic T
---@param result T?
---@param ... any
---@return T
---@return any ...
function Call:must(result, ...)
  if result == nil then
    failure.input((select(2, ...)))
  end
  return result, ...
end

--- The values of --set, by key.
---@return table<string, string>
function Call:settings()
  local settings = {}
  for _, setting in ipairs(self.flags.set or {}) do
    settings[setting.key] = setting.value
  end
  return settings
end

--- Whether --set asks to see a board's face-down tiles. Raises for any other key.
---@param settings? table<string, string> If not all of those given.
---@return true?
function Call:reveal(settings)
  return option_lists.resolve({ reveal = false }, settings or self:settings(), self.command).reveal
    or nil
end

--- Adds what the flags say about reading a map to an options table of the API.
---@param options? table
---@return table options
function Call:load_options(options)
  options = options or {}
  options.game, options.join, options.as = self.flags.game, self.flags.join, self.flags.as
  options.encoding, options.describe = self.flags.encoding, flags.description(self.flags)
  return options
end

--- Adds --rule and --no-rule to an options table of the API.
---@param options? table
---@return table options
function Call:rule_options(options)
  options = options or {}
  options.rules, options.no_rules = self.flags.rule, self.flags["no-rule"]
  return options
end

--- Loads an argument, as the flags say.
---@param word any
---@param settings? table<string, string> As for `reveal`.
---@return any subject
function Call:load(word, settings)
  return (self:must(bw.load(word, self:load_options({ reveal = self:reveal(settings) }))))
end

--- Wipes the line of progress, so that something else can be written.
function Call:end_progress()
  if self.progress_shown then
    io.stderr:write("\r\27[K")
    self.progress_shown = false
  end
end

--- Shows a line that the next one replaces, on a terminal only.
---@param line string
function Call:progress(line)
  if not self.flags.quiet and core.os.is_terminal(io.stderr) then
    io.stderr:write("\r\27[K", line)
    self.progress_shown = true
  end
end

--- A line on standard error, unless --quiet.
---@param line string
function Call:tell(line)
  self:end_progress()
  if not self.flags.quiet then
    io.stderr:write(text.printable(line), "\n")
  end
end

--- A line for a person at a terminal. A script takes silence for good news.
---@param line string
function Call:tell_terminal(line)
  if core.os.is_terminal(io.stderr) then
    self:tell(line)
  end
end

--- Problems that are not the result, on standard error.
---@param problems boardwright.Problem[]
---@return integer exit_code
function Call:report(problems)
  local fails, shown = problem.has_errors(problems, self.flags.strict), {}
  for _, item in ipairs(problems) do
    local matters = item.severity == "error" or (fails and self.flags.strict)
    shown[#shown + 1] = (matters or not self.flags.quiet) and item or nil
  end
  if #shown > 0 then
    self:end_progress()
    io.stderr:write(report.text(shown, io.stderr, self.flags.encoding))
  end
  return fails and exit.REFUSED or exit.SUCCESS
end

--- Where the result goes: the path of --output, or standard output.
---@return string|file*
function Call:output()
  return self.flags.output ~= "-" and self.flags.output or io.stdout
end

--- Writes the result.
---@param bytes string
function Call:write(bytes)
  local place <close> = destination.open(self:output(), "file")
  place.start():write(bytes)
  place.finish()
end

--- Text under such a name would open in nothing.
local PICTURES = { pdf = true, png = true, svg = true }

--- The form of the result that was asked for, by --format or by the output's extension.
---@param ... string What the command offers besides "text" and "json".
---@return string
function Call:form(...)
  local forms = { "text", "json", ... }
  local extension = (self.flags.output or ""):match("%.(%w+)$") or ""
  local asked = self.flags.format or extension:lower():gsub("^jsonl$", "json")
  for _, form in ipairs(forms) do
    if form == asked then
      return form
    end
  end
  if self.flags.format or PICTURES[asked] then
    local offered = text.list(forms, "or")
    failure.misuse("%s writes %s, not %s", self.command, offered, problem.quote(asked))
  end
  return "text"
end

--- Writes the result as JSON, or as lines of text.
---@param data any For `json.encode`.
---@param lines fun(): string[] Control characters in them are spelt out here.
function Call:result(data, lines)
  if self:form() == "json" then
    self:write(json.encode(data, { indent = 2 }) .. "\n")
    return
  end
  local shown = {}
  for index, line in ipairs(lines()) do
    shown[index] = text.printable(line) .. "\n"
  end
  self:write(table.concat(shown))
end

--- Checks a board or a map and writes it as the flags say.
---@param subject any
---@param options? boardwright.ExportOptions In place of what the flags say.
---@return integer exit_code
function Call:export(subject, options)
  local request = self:rule_options({ format = self.flags.format, strict = self.flags.strict })
  request.set = self:settings()
  for key, value in pairs(options or {}) do
    request[key] = value
  end
  return self:report(self:must(bw.export(subject, self:output(), request)))
end

return call
