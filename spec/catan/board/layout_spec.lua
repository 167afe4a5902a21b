local boards = require "spec.support.boards"
local layout = require "boardwright.catan.board.layout"

local DEFAULT = [[
  S S
   T
e T T w
 T T T
  T T
 T T T
E T T W
 T T T
  T T
 E T W

   N
]]

local UNDERSCORES = table.concat({
  " _S_S_ ",
  "_ _T_ _",
  "e_T_T_w",
  "_T_T_T_",
  " _T_T_ ",
  "_T_T_T_",
  "E_T_T_W",
  "_T_T_T_",
  " _T_T_ ",
  "_E_T_W_",
  " _ _ _ ",
  "_ _N_ _",
}, "\n")

-- "row,col=meaning" for every tile and then every harbor.
local function summary(found)
  local words = {}
  for _, list in ipairs({ found.tiles, found.harbors }) do
    for _, item in ipairs(list) do
      words[#words + 1] = ("%d,%d=%s"):format(
        item.row,
        item.col,
        item.terrain or item.facing or "T"
      )
    end
  end
  return table.concat(words, " ")
end

local function read(source)
  local found, warnings = layout.parse(source, "a.catanboard")
  return summary(found), boards.brief(warnings)
end

local function refusal(source)
  return boards.refusal(layout.parse, source, "a.catanboard")
end

describe("a layout", function()
  it("places the default board's 19 tiles and 9 harbors", function()
    local expected = "2,4=T 3,3=T 3,5=T 4,2=T 4,4=T 4,6=T 5,3=T 5,5=T 6,2=T 6,4=T 6,6=T 7,3=T "
      .. "7,5=T 8,2=T 8,4=T 8,6=T 9,3=T 9,5=T 10,4=T "
      .. "1,3=S 1,5=S 3,1=SE 3,7=SW 7,1=NE 7,7=NW 10,2=NE 10,6=NW 12,4=N"
    assert.same({ expected, "" }, { read(DEFAULT) })
  end)

  it("has a symbol for each fixed terrain", function()
    local expected = "1,1=Hills 1,3=Pasture 1,5=Forest 1,7=Fields 2,2=Mountains 2,4=Desert "
      .. "2,6=Ocean 2,8=Gold"
    assert.equal(expected, (read("H P F f\n M D O G")))
  end)

  for name, source in pairs({
    ["with its ignored cells marked"] = UNDERSCORES,
    ["after a blank line"] = "\n" .. DEFAULT,
    ["indented by one"] = DEFAULT:gsub("[^\n]+", " %0"),
    ["indented by four, after two blank lines"] = "\n \n" .. DEFAULT:gsub("[^\n]+", "    %0"),
    ["with CRLF"] = DEFAULT:gsub("\n", "\r\n"),
    ["with CR"] = DEFAULT:gsub("\n", "\r"),
    ["without a final newline"] = DEFAULT:sub(1, -2),
    ["with trailing spaces and tabs"] = DEFAULT:gsub("\n", " \t \n"),
    ["with non-breaking spaces"] = DEFAULT:gsub(" ", "\u{A0}"),
    ["in a Markdown fence"] = "```\n" .. DEFAULT .. "```\n\n",
    ["in a fence that names a language"] = "\n~~~text\n" .. DEFAULT .. "~~~",
  }) do
    it("is the same board " .. name, function()
      assert.same({ read(DEFAULT) }, { read(source) })
    end)
  end

  it("keeps each symbol's place in the file", function()
    local tile = layout.parse("\n\n   T").tiles[1]
    assert.same({ row = 1, col = 1, line = 3, column = 4, symbol = "T" }, tile)
  end)

  it("warns of a symbol on an ignored cell, and leaves it out", function()
    assert.same({ "1,1=T 1,3=T 2,2=T", "ignored-symbol@1:2" }, { read("THT\n T") })
    assert.same({ "1,1=T 1,3=T", "ignored-symbol@1:2" }, { read("T.T") })
  end)

  it("counts rows and columns from live symbols only", function()
    assert.same({ "1,1=T 1,3=T", "ignored-symbol@1:1" }, { read("H\n  T T") })
  end)

  it("takes the half with most symbols, and on a tie that of the first cell", function()
    assert.equal("1,1=Pasture 1,3=Pasture", (read("HP P")))
    assert.equal("1,1=Hills", (read("HP")))
    assert.equal("1,1=Pasture", (read("\nHP")))
    assert.equal("1,1=Hills", (read("```\nHP\n```")))
  end)

  it("refuses an unknown symbol, with its line and column", function()
    local problems, message = refusal("T T\n X t")
    assert.equal("unknown-symbol@2:2 unknown-symbol@2:4", problems)
    assert.matches('a.catanboard:2:2: error: unknown symbol "X"', message, 1, true)
  end)

  it("names a look-alike or invisible character, on either half", function()
    assert.matches("U+0422", select(2, refusal("T \u{422}")), 1, true)
    assert.equal("unknown-symbol@1:2", (refusal("T\u{3000}T")))
    assert.matches("U+200B", select(2, refusal("T \u{200B}T")), 1, true)
  end)

  it("refuses a fence between its rows", function()
    assert.matches("unknown-symbol@2:2", refusal("T T\n```\nT T"), 1, true)
  end)

  it("refuses a tab before a symbol", function()
    assert.equal("tab-in-layout@2:1 tab-in-layout@3:2", (refusal("T\n\tT\nT\tT")))
  end)

  it("refuses a harbor that faces no tile", function()
    local problems, message = refusal("T\n w\n\n   N")
    assert.equal("harbor-faces-nothing@2:2 harbor-faces-nothing@4:4", problems)
    assert.matches('harbor "w" faces SW, where there is no tile', message, 1, true)
    assert.equal("harbor-faces-nothing@1:1", (refusal("e\n e\n  T")))
  end)

  it("warns of a harbor that faces the ocean", function()
    assert.equal("harbor-faces-ocean@1:1", select(2, read("e\n O")))
  end)

  it("needs a tile", function()
    for _, source in ipairs({ "", " \n\n", "```\n```", "_ _", "N" }) do
      assert.equal("no-tiles@1", (refusal(source)))
    end
  end)

  it("holds 10,000 tiles and no more", function()
    local hundred = ("T "):rep(100) .. "\n\n"
    assert.equal(10000, #layout.parse(hundred:rep(100)).tiles)
    assert.equal("too-many-tiles@1", (refusal(hundred:rep(100) .. "T")))
    assert.equal("too-many-tiles@801:1", (refusal(hundred:rep(5000))))
  end)

  it("spans at most 9,999 rows and columns", function()
    assert.equal("1,1=T 1,9999=T", (read("T" .. (" "):rep(9997) .. "T")))
    assert.equal("too-large@1:10001", (refusal("T" .. (" "):rep(9999) .. "T")))
    assert.equal("too-large@70001:1", (refusal("T" .. ("\n"):rep(70000) .. "T")))
  end)

  it("does not drown a file that is no layout in problems", function()
    for _, source in ipairs({ ("xyz"):rep(5000), ("\tT\n"):rep(5000) }) do
      assert.is_true(select(2, refusal(source):gsub("@", "")) <= 100)
    end
  end)
end)
