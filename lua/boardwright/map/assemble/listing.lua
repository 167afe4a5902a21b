--- Decides whether the files list each link once or both ways. Taking a map with missing reverse
--- rows for one that lists each link once would hide them all, so doubt goes the other way.
local problem = require "boardwright.problem"
local text = require "boardwright.text"

local listing = {}

--- In a list of each link once, a link is typed a second time now and then, but not this often.
local ONE_IN = 10

---@param pairing boardwright.Pairing
---@param plan boardwright.ReadPlan
---@param report boardwright.ReadReport
---@return "once"|"both"
function listing.guess(pairing, plan, report)
  local sheet = plan.connections
  -- A misspelt name leaves two rows without a reverse, which says nothing of how links are listed.
  local misspelt = plan.spaces and 2 * pairing.undeclared or 0
  local both_ways, total = pairing.both_ways, pairing.both_ways + pairing.one_sided
  local share = ("%d of %s"):format(both_ways, text.plural(total, "linked pair"))
  local place = { file = sheet.file }
  -- An adjacency list is meant to be complete, unless it plainly is only one half.
  if total > 0 and both_ways * (sheet.spaces and total + 1 or ONE_IN) <= total then
    report:guess({
      key = "connections.listed",
      text = ("each link is listed once and runs both ways (%s have both directions)"):format(
        share
      ),
      otherwise = "--listed both",
      doubtful = true,
    }, place)
    return "once"
  elseif both_ways < pairing.one_sided - misspelt then
    local message = "cannot tell whether links are listed once or both ways: "
      .. share
      .. " have both directions; reading them as both ways, "
      .. "so use --listed once if those are repeats"
    report:add(problem.warning("unclear-listing", message, place))
  end
  report:guess({
    key = "connections.listed",
    text = ("each link is listed both ways (%s have both directions)"):format(share),
    otherwise = "--listed once",
  })
  return "both"
end

return listing
