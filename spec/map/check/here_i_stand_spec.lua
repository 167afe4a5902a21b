-- What Here I Stand's description asks of a map, seen on our own files with one change at a time.
local checking = require "spec.support.checking"

local function read(name)
  local file <close> = assert(io.open("data/here-i-stand/" .. name, "rb"))
  return file:read("a")
end

-- The messages for the files once each row that begins with a key begins with its value instead.
-- There is no map.lua, so the game has to be recognised.
local function messages(changes)
  local files =
    { ["spaces.csv"] = read("spaces.csv"), ["connections.csv"] = read("connections.csv") }
  for old, new in pairs(changes) do
    local total = 0
    for name, bytes in pairs(files) do
      local changed, count = bytes:gsub("\n" .. old, "\n" .. new)
      files[name], total = changed, total + count
    end
    assert.equal(1, total, old)
  end
  local found = {}
  for index, item in ipairs(checking.problems(files)) do
    found[index] = ("%s %s: %s"):format(item.severity, item.code, item.message)
  end
  return found
end

local function link(a, b, old, new)
  return {
    [("%s,%s,%s"):format(a, b, old)] = new and ("%s,%s,%s"):format(a, b, new) or "",
    [("%s,%s,%s"):format(b, a, old)] = new and ("%s,%s,%s"):format(b, a, new) or "",
  }
end

local CASES = {
  { "a space declared twice", { ["Wales,normal[^\n]*"] = "%0%0" }, "error duplicate%-space" },
  {
    "a connection listed twice",
    { ["York,Berwick,normal"] = "%0%0" },
    "error duplicate%-connection",
  },
  {
    "an unknown space type",
    { ["Wales,normal"] = "Wales,castle" },
    'error unknown%-value.* type "castle"',
  },
  {
    "an unknown home power",
    { ["Wales,normal,england"] = "Wales,normal,wales" },
    'error .*home_power "wales"',
  },
  {
    "an unknown connection type",
    link("York", "Berwick", "normal", "road"),
    'error .*unknown type "road"',
  },
  {
    "land whose home power is sea",
    { ["Wales,normal,england"] = "Wales,normal,sea" },
    "error conflicting",
  },
  {
    "a sea with a home power",
    { ["Irish Sea,sea,sea"] = "Irish Sea,sea,england" },
    "error conflicting",
  },
  {
    "a space that is not declared",
    { ["Wales,normal[^\n]*"] = "" },
    'error unknown%-space.*"Wales"',
  },
  { "a connection with no reverse", { ["York,Berwick,normal"] = "" }, "error missing%-reverse" },
  {
    "a reverse of another type",
    { ["York,Berwick,normal"] = "York,Berwick,pass" },
    "error reverse%-mismatch",
  },
  {
    "land and sea joined by a road",
    link("Calais", "North Sea", "port", "normal"),
    'error wrong.*mean "port"',
  },
  {
    "land and sea joined by a pass",
    link("Calais", "North Sea", "port", "pass"),
    'error wrong.*mean "port"',
  },
  {
    "land and sea joined as seas",
    link("Calais", "North Sea", "port", "sea"),
    'error wrong.*mean "port"',
  },
  {
    "seas joined by a port",
    link("Irish Sea", "North Sea", "sea", "port"),
    'error wrong.*mean "sea"',
  },
  {
    "seas joined by a road",
    link("Irish Sea", "North Sea", "sea", "normal"),
    'error wrong.*mean "sea"',
  },
  {
    "land joined by a port",
    link("York", "Berwick", "normal", "port"),
    'error wrong.*"normal" or "pass"',
  },
  {
    "land joined as seas",
    link("York", "Berwick", "normal", "sea"),
    'error wrong.*"normal" or "pass"',
  },
  {
    "a capital too few",
    { ["London,capital"] = "London,key" },
    "warning .*capitals: expected 6, found 5",
  },
  {
    "a fortress too few",
    { ["Stirling,fortress"] = "Stirling,normal" },
    "warning .*fortresses: expected 9, found 8",
  },
  {
    "an electorate too many",
    { ["Worms,normal"] = "Worms,electorate" },
    "warning .*electorates: expected 6, found 7",
  },
  {
    "a key too few",
    { ["York,key"] = "York,normal" },
    "warning .*keys of england: expected 4, found 3",
  },
  {
    "a key too many",
    { ["Worms,normal"] = "Worms,key" },
    "warning .*keys of protestant: expected 0, found 1",
  },
  {
    "a sea that no fleet can reach",
    link("Baltic Sea", "North Sea", "sea"),
    'warning disconnected: "Baltic Sea"',
  },
}

describe("a map of Here I Stand", function()
  it("is right as we have it", function()
    assert.same({}, messages({}))
  end)

  for _, case in ipairs(CASES) do
    local fault, changes, expected = table.unpack(case)
    it("has one problem for " .. fault, function()
      local found = messages(changes)
      assert.equal(1, #found, table.concat(found, "\n"))
      assert.matches("^" .. expected, found[1])
    end)
  end
end)
