local bw = require "boardwright"
local checking = require "spec.support.checking"

local brief, coast = checking.brief, checking.coast
local RIGHT = coast()["connections.csv"]
local STRICT = 'return { connections = { listed = "both", parallel = false } }'

local function fix(files)
  return assert(bw.fix({ files = files }, { add_reverse = true }))
end

local function mended(changes)
  return fix(coast(changes)).files["connections.csv"]
end

local function mended_text(connections, spaces)
  local files = { ["connections.csv"] = connections, ["spaces.csv"] = spaces, ["map.lua"] = STRICT }
  return fix(files).files["connections.csv"]
end

describe("fix", function()
  it("adds a missing reverse after the other rows of its space", function()
    assert.equal(RIGHT, mended({ connections = { [12] = false } }))
  end)

  it("adds it on the next line in a file of pairs, and last if its space has no rows", function()
    assert.equal(
      "from,to\nA,B\nB,A\nA,C\nC,A\nB,C\nC,B\n",
      mended_text("from,to\nA,B\nB,A\nA,C\nB,C\nC,B\n")
    )
    assert.equal("from,to\nA,B\nA,C\nB,A\nC,A\n", mended_text("from,to\nA,B\nA,C\nB,A\n"))
  end)

  it("adds every reverse to a file that has none", function()
    local rows, links = { "from,to" }, {}
    for index = 1, 10 do
      links[index] = ("S%d,S%d"):format(index, index + 1)
      rows[index + 1] = links[index]
    end
    local result = fix({ ["connections.csv"] = table.concat(rows, "\n"), ["map.lua"] = STRICT })
    assert.same({ 10, {} }, { #result.changes, result.problems })
  end)

  it("drops exact repeats: of a row, of a whole link and of a space", function()
    assert.equal(RIGHT, mended({ connections = { [18] = "Carlow,Ashford,road" } }))
    local link = { [18] = "Carlow,Ashford,road", [19] = "Ashford,Carlow,road" }
    assert.equal(RIGHT, mended({ connections = link }))
    local result = fix(coast({ spaces = { [9] = "Carlow,town,blue" } }))
    assert.same({ ["spaces.csv"] = coast()["spaces.csv"] }, result.files)
  end)

  it("corrects names and values that the reverse row confirms", function()
    local rows = {
      [2] = "Ashford,Brigeton,road",
      [11] = "Dunmore,elgin,road",
      [14] = "North Bay,Ashford,prot",
    }
    local result = fix(coast({ connections = rows }))
    assert.same({ RIGHT, {} }, { result.files["connections.csv"], result.problems })
    assert.same({
      action = "correct",
      file = "connections.csv",
      line = 2,
      message = 'correct "Brigeton" to "Bridgeton"',
    }, result.changes[1])
  end)

  it("mends a repeat that stands where a reverse is missing, as both readings agree", function()
    local result = fix(coast({ connections = { [3] = "Ashford,Bridgeton,road" } }))
    local moved = RIGHT:gsub("(Ashford,Carlow,road\n)(Ashford,North Bay,port\n)", "%2%1")
    assert.same({ moved, {} }, { result.files["connections.csv"], result.problems })
  end)

  for name, changes in pairs({
    ["two types that clash"] = { connections = { [8] = "Carlow,Bridgeton,road" } },
    ["a row that may have the wrong destination"] = {
      connections = { [6] = "Bridgeton,Dunmore,pass" },
    },
    ["a third row that the wrong one may be meant for"] = {
      connections = { [5] = false, [6] = "Bridgeton,Dunmore,pass" },
    },
    ["a name that merely resembles another"] = {
      connections = { [11] = "Dunmore,Elgyn,road", [13] = "Elgyn,Dunmore,road" },
    },
    ["a name that only the graph suggests"] = { connections = { [9] = "Carlow,Old Harbour,road" } },
    ["a value that is not like its reverse's"] = { connections = { [9] = "Carlow,Dunmore,track" } },
    ["a misspelt value of a space"] = { spaces = { [3] = "Bridgeton,frot,red" } },
    ["a space declared twice, differently"] = { spaces = { [9] = "Carlow,town,red" } },
    ["a missing reverse at an undeclared space"] = {
      spaces = { [4] = false },
      connections = { [10] = false },
    },
    ["a lone row whose type cannot be right"] = {
      connections = { [18] = "Carlow,South Bay,road" },
    },
    ["a self-loop"] = { connections = { [3] = "Ashford,Ashford,road" } },
    ["a repeat in a game that may have parallel links"] = {
      connections = { [18] = "Carlow,Ashford,road" },
      lua = "map.connections.parallel = nil",
    },
    ["half of a parallel link, which may be a repeat"] = {
      connections = { [18] = "Carlow,Ashford,road" },
      lua = "map.connections.parallel = true",
    },
    ["a reverse whose values cannot be known"] = {
      connections = { [12] = false },
      lua = 'map.connections.directional = { "type" }',
    },
  }) do
    it("lists and leaves " .. name, function()
      local result = fix(coast(changes))
      assert.same({}, result.changes)
      assert.same(checking.problems(coast(changes)), result.problems)
      assert.is_true(#result.problems > 0)
    end)
  end

  it("leaves what map.lua allows", function()
    local lua = 'map.allow = { ["missing-reverse"] = { "Dunmore" } }'
    assert.is_nil(mended({ connections = { [12] = false }, lua = lua }))
  end)

  it("gives what is left at its new line, or at its old one in a dry run", function()
    local files = coast({ connections = { [4] = false, [18] = "Carlow,Carlow,pass" } })
    assert.same({ "18 self-loop" }, brief(fix(files).problems))
    assert.same(
      { "17 self-loop" },
      brief(assert(bw.fix({ files = files }, { dry_run = true, add_reverse = true })).problems)
    )
  end)
end)

describe("fix keeps every other byte", function()
  it("of line ends, and a last line that has none", function()
    for _, newline in ipairs({ "\r\n", "\r", "\n" }) do
      local before = ("from,to|A,B|A,C|B,A"):gsub("|", newline)
      assert.equal(before .. newline .. "C,A", mended_text(before))
    end
  end)

  it("of separators, spacing, quotes, comments, blank rows and the order of columns", function()
    local start = '# roads\nkind; to; from\n\n"x"; "Ely; Isle"; Ashford # check\nx; Bath; Ashford\n'
    local before = start .. 'x; "Ashfrod"; Bath\n'
    local after = start .. 'x; "Ashford"; Bath\n"x"; Ashford; "Ely; Isle"\n'
    assert.equal(after, mended_text(before, 'name\nAshford\nBath\n"Ely; Isle"\n'))
  end)

  it("of tabs, a sep= line, a title, empty rows and columns, and mixed line ends", function()
    for _, form in ipairs({
      "from\tto\nA\tB\nA\tC\nB\tA\n<C\tA\n>",
      "sep=|\nfrom|to\nA|B\nA|C\nB|A\n<C|A\n>",
      "My roads,,\n,,\nFrom,To,\nA,B,\nA,C,\nB,A,\n<C,A,\n>,,\n,,\n",
      "from,to\r\nA,B\r\nA,C\r\nB,A\n<C,A\n>\r\n",
      "from;to;km\nA;B;1,5\nA;C;2,50\nB;A;1,5\n<C;A;2,50\n>",
    }) do
      assert.equal((form:gsub("[<>]", "")), mended_text((form:gsub("<.*>", ""))))
    end
  end)

  it("of a row that spans lines", function()
    local before = 'from,to,note\nA,B,"two\nlines"\nA,C,\nA,D,\nC,A,\nD,A,\n'
    assert.equal(before .. 'B,A,"two\nlines"\n', mended_text(before))
  end)

  it("of encodings and byte order marks", function()
    local function utf16(text)
      return "\xFF\xFE"
        .. text:gsub(utf8.charpattern, function(character)
          return string.pack("<I2", utf8.codepoint(character))
        end)
    end
    local function marked(text)
      return "\xEF\xBB\xBF" .. text
    end
    local function utf16_big(text)
      return (utf16(text):gsub("(.)(.)", "%2%1"))
    end
    local function decomposed(text)
      return (text:gsub("É", "E\u{301}"))
    end
    for _, encode in ipairs({ utf16, utf16_big, marked, decomposed }) do
      local files = coast({ connections = { [11] = "Dunmore,Elgin,road", [12] = false } })
      files["connections.csv"] = encode(files["connections.csv"])
      assert.equal(encode(RIGHT), fix(files).files["connections.csv"])
    end
  end)
end)

describe("fix, on a map with no description,", function()
  local function ring(header, ...)
    local value = header:find(",type") and ",road" or ""
    local links = { "Ashford,Bree" .. value, "Bree,Carn" .. value, "Carn,Ashford" .. value }
    local rows = checking.both_ways({ header }, links)
    return checking.files(nil, table.move({ ... }, 1, select("#", ...), #rows + 1, rows))
  end

  it("gives no reverse to a name that resembles another, as it does to a new one", function()
    assert.same({}, fix(ring("from,to", "Carn,Dale", "Dale,Carn", "Dale,Ashfrd")).changes)
    assert.same({}, fix(ring("from,to", "Carn,Dale", "Dale,Carn", "Dale,bree")).changes)
    assert.same({}, fix(ring("from,to", "Carn,Dale", "Dale,Carn", "Dale,Bere")).changes)
    assert.equal(1, #fix(ring("from,to", "Carn,Dale", "Dale,Carn", "Dale,Elm")).changes)
  end)

  it("gives none to a type that never has one, which may run one way", function()
    assert.equal(1, #fix(ring("from,to,type", "Carn,Dale,road")).changes)
    local result = fix(ring("from,to,type", "Carn,Dale,river"))
    assert.same({}, result.changes)
    assert.matches('if type "river" runs one way', result.problems[1].message)
  end)

  it("tells of a whole river at once, and not as wrong destinations", function()
    local files = ring("from,to,type", "Elm,Bree,river", "Carn,Dale,river", "Dale,Elm,river")
    local found = checking.only(files)
    assert.same(
      { "missing-reverse", 8, { 9, 10 } },
      { found.code, found.line, checking.related_lines(found) }
    )
  end)

  it("does not copy a compass direction into the reverse row", function()
    local rows = { "from,to,dir", "hall,den,north", "den,hall,south", "hall,yard,east" }
    local result = fix(checking.files(nil, rows))
    assert.same({ {}, { "4 missing-reverse" } }, { result.changes, brief(result.problems) })
  end)
end)
