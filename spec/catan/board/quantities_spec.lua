local boards = require "spec.support.boards"
local quantities = require "boardwright.catan.board.quantities"

-- A file with "terrain" on line 2, "harbors" on line 3 and "rolls" on line 4.
local function file(terrain, harbors, rolls)
  local form = '{\n"terrain": {%s},\n"harbors": {%s},\n"rolls": {%s}\n}'
  return form:format(terrain or "", harbors or "", rolls or "")
end

local function refusal(source)
  return boards.refusal(quantities.parse, source, "a.catanqtys")
end

describe("quantities", function()
  it("give counts by terrain, resource and roll, and each part's line", function()
    local found, warnings = quantities.parse(file('"Forest": 4, "Swamp": 0', '"?": 4', '"12": 1'))
    assert.same({
      terrain = { Forest = 4, Swamp = 0 },
      harbors = { ["?"] = 4 },
      rolls = { [12] = 1 },
      lines = { terrain = 2, harbors = 3, rolls = 4 },
    }, found)
    assert.same({}, warnings)
  end)

  it('take "4", 4.0 and " 4.0 " for the integer 4', function()
    for _, four in ipairs({ '"4"', "4.0", '" 4.0 "', "4e0", '"04"' }) do
      local count = quantities.parse(file('"Hills": ' .. four)).terrain.Hills
      assert.equal("4", tostring(count))
    end
  end)

  it("give standard names their proper form", function()
    local terrain = '"Sea": 1, "GoldField": 2, " FOREST\u{A0}": 3, "Zu\u{308}rich ": 4'
    local found = quantities.parse(file(terrain, '"ore": 1, "3:1": 2', '" 8": 1, "9.0": 2'))
    assert.same({ Ocean = 1, Gold = 2, Forest = 3, ["Z\u{FC}rich"] = 4 }, found.terrain)
    assert.same({ Ore = 1, ["?"] = 2 }, found.harbors)
    assert.same({ [8] = 1, [9] = 2 }, found.rolls)
  end)

  it("take keys in any case and order", function()
    local found = quantities.parse('{"ROLLS ": {"2": 1}, "Harbours": {}, " Terrain": {"Hills": 1}}')
    assert.same({ { [2] = 1 }, {}, { Hills = 1 } }, { found.rolls, found.harbors, found.terrain })
  end)

  it("refuse a count that is no whole number, and say why", function()
    for count, cause in pairs({
      ["-1"] = "negative",
      ['"-1"'] = "negative",
      ["2.5"] = "a fraction",
      ['"2.01"'] = "a fraction",
      ['"four"'] = "not a number",
      ['"1.000"'] = "not a number",
      ['"1,000"'] = "not a number",
      ['""'] = "not a number",
      ["null"] = "not a number",
      ["true"] = "not a number",
      ["[4]"] = "not a number",
    }) do
      local problems, message = refusal(file(nil, '"Ore": ' .. count))
      assert.equal("bad-count@3", problems)
      assert.matches('the count of "Ore" is ' .. cause, message, 1, true)
    end
  end)

  it("refuse a roll that no token has", function()
    for _, roll in ipairs({ "7", "13", "1", "0", "-8", "6.5", "six", "", "4294967298" }) do
      assert.equal("bad-roll@4", (refusal(file(nil, nil, ('"%s": 1'):format(roll)))))
    end
  end)

  it("let a table say that there are no 7s", function()
    assert.same({ [6] = 2 }, quantities.parse(file(nil, nil, '"6": 2, "7": 0')).rolls)
  end)

  it("hold a million of one piece and no more", function()
    assert.equal(1000000, quantities.parse(file('"Hills": 1000000')).terrain.Hills)
    for _, count in ipairs({ "1000001", "1000000000", "1e300", '"' .. ("9"):rep(400) .. '"' }) do
      assert.equal("too-many-pieces@2", (refusal(file('"Hills": ' .. count))))
    end
  end)

  it("refuse two spellings of one key", function()
    assert.equal("repeated-key@3", (refusal(file('"Sea": 1,\n"Ocean": 2'))))
    assert.equal("repeated-key@4", (refusal(file(nil, nil, '"8": 1, "08": 1'))))
    assert.equal("repeated-key@2", (refusal(file():gsub("{", '{"Terrain": {},', 1))))
    assert.matches("@3", refusal(file('"Hills": 1,\n"Hills": 2')), 1, true)
  end)

  it("need all three parts, as objects", function()
    assert.equal("missing-key@1 missing-key@1", (refusal('{"terrain": {}}')))
    assert.equal("bad-quantities@4", (refusal(file():gsub('"rolls": {}', '"rolls": [2, 3]'))))
    assert.equal("bad-quantities@1", (refusal("[]")))
    assert.matches("a.catanqtys:", select(2, refusal("")), 1, true)
  end)

  it("refuse an empty name, a very long one, too many, and a huge file", function()
    assert.equal("bad-piece-name@2", (refusal(file('" ": 1'))))
    assert.equal("bad-piece-name@3", (refusal(file(nil, '"' .. ("x"):rep(1001) .. '": 1'))))
    local many = {}
    for index = 1, 1001 do
      many[index] = ('"t%d": 1'):format(index)
    end
    assert.equal("too-many-names@2", (refusal(file(table.concat(many, ",")))))
    assert.equal("too-large", (refusal(file() .. (" "):rep(4 << 20))))
  end)

  it("warn of a key that means nothing, but not of a comment", function()
    local source = file():gsub("{", '{"comment": "mine", "$schema": "x", "ports": {},', 1)
    assert.equal("ignored-key@1", boards.brief(select(2, quantities.parse(source))))
  end)

  it("warn of an own name that looks like a slip", function()
    local found, warnings = quantities.parse(file('"Dessert": 1, "Mills": 1', '"Bricks": 1'))
    assert.same({ Dessert = 1, Mills = 1 }, found.terrain)
    assert.equal("unusual-name@2 unusual-name@3", boards.brief(warnings))
    assert.same({ "Desert", "Brick" }, { warnings[1].suggestion, warnings[2].suggestion })
  end)

  it("know a harbor by its nickname, unless a terrain has that name", function()
    local _, warnings = quantities.parse(file('"Wheat": 1', '"Wood": 1, "Sheep": 1, "Wheat": 1'))
    assert.equal(2, #warnings)
    assert.same({ "Lumber", "Wool" }, { warnings[1].suggestion, warnings[2].suggestion })
  end)
end)
