local bw = require "boardwright"
local scratch = require "spec.support.scratch"

local LODZ = "\xA3\xF3d\x9F" -- Łódź in Windows-1250
local ROADS = ("from,to\nRadom,Kielce\nRadom,%s\n"):format(LODZ)
local FLAG = "--encoding=windows-1250"

local function names(map)
  local found = {}
  for space in map:spaces() do
    found[#found + 1] = space.name
  end
  table.sort(found)
  return table.concat(found, " ")
end

describe("a map that is not UTF-8", function()
  it("is refused with its line, the flag and the advice", function()
    for _, name in ipairs({ "roads.csv", "roads.txt" }) do
      local result = scratch({ [name] = ROADS }):cli({ "check", name })
      assert.equal(1, result.code)
      assert.matches(
        name .. ":3: error: byte 0xA3 .* save the file as UTF%-8.* %-%-encoding",
        result.out
      )
    end
  end)

  it("is read by every command with --encoding, from a file or a pipe", function()
    local dir = scratch({ ["roads.txt"] = ROADS, ["old.csv"] = "from,to\nRadom,Kielce\n" })
    for _, words in ipairs({
      { "export", "roads.txt", "-f", "dot" },
      { "export", "-", "-f", "dot" },
      { "near", "roads.txt", "Radom" },
      { "path", "roads.txt", "Kielce", "Łódź" },
      { "diff", "old.csv", "roads.txt" },
    }) do
      words[#words + 1] = FLAG
      assert.matches("Łódź", dir:cli(words, { stdin = ROADS }).out)
    end
  end)

  it(
    "is read as its description says, which is itself UTF-8, unless the option overrules",
    function()
      local files = {
        ["connections.csv"] = ROADS,
        ["map.lua"] = 'return { title = "Łódź", encoding = "windows-1250" }',
      }
      local map = assert(bw.load({ files = files }))
      assert.same({ "Łódź", "Kielce Radom Łódź" }, { map.title, names(map) })
      map = assert(bw.load({ files = files }, { encoding = "windows-1252" }))
      assert.same({ "Łódź", "Kielce Radom £ódŸ" }, { map.title, names(map) })
    end
  )

  it("may have a file joined in the same encoding, or in the one that its mark says", function()
    for _, text in ipairs({ "name,x\n" .. LODZ .. ",7\n", "\u{FEFF}name,x\nŁódź,7\n" }) do
      local options = { encoding = "windows-1250", join = { name = "more.csv", text = text } }
      local map = assert(bw.load({ name = "roads.csv", text = ROADS }, options))
      assert.equal(7, map:space("Łódź").x)
    end
  end)

  it("needs the flag no more after `new map`", function()
    local dir = scratch({ ["m/connections.csv"] = ROADS })
    assert.equal(0, dir:cli({ "new", "map", "./m", FLAG }).code)
    assert.equal("Kielce Radom Łódź", names(assert(bw.load(dir:file("m")))))
  end)

  it("is mended in its own encoding", function()
    local before = ROADS .. "Kielce,Radom\n"
    local dir = scratch({ ["roads.csv"] = before })
    dir:cli({ "fix", "roads.csv", "--listed=both", "--add-reverse", FLAG })
    assert.equal(before .. LODZ .. ",Radom\n", dir:read("roads.csv"))
  end)

  it("can be compared with a bundled map, which stays UTF-8", function()
    assert.truthy(bw.load("here-i-stand", { encoding = "windows-1250" }):space("Orléans"))
  end)
end)

describe("a scenario that is not UTF-8", function()
  local files = {
    ["x.catanboard"] = "T",
    ["x.catanqtys"] = ('{"terrain": {"%s": 1}, "harbors": {}, "rolls": {"5": 1}}'):format(LODZ),
    ["x.lua"] = ('return { title = "%s" }'):format(LODZ),
  }

  it("is refused, and dealt with the option", function()
    assert.equal("bad-encoding", select(3, bw.deal({ files = files }))[1].code)
    local board = assert(bw.deal({ files = files }, { encoding = "windows-1250" }))
    assert.same({ "Łódź", "Łódź" }, { board.title, board:tiles()().terrain })
  end)

  it("gives a saved board that the same flag does not garble", function()
    local dir = scratch(files)
    assert.equal(0, dir:cli({ "./x", FLAG, "-o", "b.json" }).code)
    assert.matches("Łódź", dir:cli({ "export", "b.json", "-f", "json", FLAG }).out)
    assert.matches("nothing%-to%-score", dir:cli({ "score", "b.json", FLAG }).err)
  end)
end)

describe("a rule, a format, a theme or a reader that is not UTF-8", function()
  local dir = scratch({
    ["roads.csv"] = "from,to\na,b\nb,a\n",
    ["polish.lua"] = ('return {\n  name = "%s" }'):format(LODZ),
    ["wide.lua"] = ("return {}"):gsub(".", "%0\0"),
  })

  it("is refused with no word of --encoding, which does not apply to it", function()
    for file, refusal in pairs({
      ["polish.lua"] = ":2: error: this line is not UTF-8; save the file as UTF-8 [bad-encoding]\n",
      ["wide.lua"] = ":1: error: this is not a text file in UTF-8; save it as that [not-text]\n",
    }) do
      for _, flag in ipairs({ "--rule=", "--format=", "--set=theme=", "--reader=" }) do
        local result = dir:cli({ "roads.csv", "-q", "-f", "svg", flag .. file, FLAG })
        assert.same({ 1, file .. refusal }, { result.code, result.err }, flag)
      end
    end
  end)
end)

describe("an unknown encoding", function()
  it("is misuse in a flag or an option, as is one that would drop bytes", function()
    for _, name in ipairs({ "runes", "", "UTF-8//IGNORE" }) do
      assert.error_matches(function()
        bw.load("here-i-stand", { encoding = name })
      end, "option encoding of load must be an encoding")
    end
    local result = scratch():cli({ "check", "here-i-stand", "--encoding", "runes" })
    assert.equal(2, result.code)
    assert.matches('%-%-encoding takes .* not "runes"', result.err)
  end)

  it("is an error at its line in a description", function()
    local files = { ["connections.csv"] = ROADS, ["map.lua"] = 'return {\nencoding = "runes" }' }
    assert.matches(
      "^map.lua:2: error: encoding must be",
      select(2, bw.load({ files = files })),
      nil
    )
  end)
end)
