local json = require "boardwright.json"
local scratch = require "spec.support.scratch"

local ROADS = "from,to,type,miles\nAix,Dôle,pass,9\nAix,Bern,road,2\nBern,Dôle,road,3.5\n"

describe("the commands", function()
  local dir
  local function cli(...)
    return dir:cli({ ... })
  end

  setup(function()
    dir = scratch({
      ["roads.csv"] = ROADS,
      ["other.csv"] = ROADS:gsub("pass,9", "pass,"):gsub("Aix,Bern", "Dôle,Ems"),
      ["twice.csv"] = "from,to\nA,B\nB,A\nB,C\nC,B\nC,D\nD,C\nD,D\n",
      ["ragged.csv"] = ROADS .. "Aix,Ems,road,1,2\n",
    })
  end)

  describe("path", function()
    it("prints a space a line, and the total", function()
      assert.same({
        code = 0,
        out = "Aix\nBern  road  2\nDôle  road  3.5\n2 steps, miles 5.5\n",
        err = "",
      }, cli("path", "roads.csv", "aix", "dole", "--weight", "Miles"))
    end)

    it("gives JSON", function()
      local result = cli("path", "roads.csv", "Aix", "Dôle", "--via", "road", "-f", "json")
      assert.same({ path = { "Aix", "Bern", "Dôle" }, cost = 2 }, (json.decode(result.out)))
    end)

    it("exits 1 with nothing on standard output if there is no route", function()
      local result = cli("path", "roads.csv", "Aix", "Dôle", "--via", "road", "--avoid", "Bern")
      assert.same({ 1, "" }, { result.code, result.out })
      assert.matches("[no-route]", result.err, 1, true)
    end)

    it("answers for a map with mistakes and says so, unless it is to be strict", function()
      local result = cli("path", "twice.csv", "A", "C")
      assert.same({ 0, "A\nB\nC\n2 steps\n" }, { result.code, result.out })
      assert.matches("finds 1 problem", result.err)
      assert.equal(1, cli("path", "twice.csv", "A", "C", "--strict").code)
    end)

    it("draws the route", function()
      assert.equal(0, cli("path", "roads.csv", "Aix", "Bern", "-o", "route.svg").code)
      local plain = cli("export", "roads.csv", "-f", "svg").out
      assert.matches("<svg.*Bern", dir:read("route.svg"))
      assert.not_equal(plain, dir:read("route.svg"))
    end)
  end)

  describe("near", function()
    it("prints each space with its cost", function()
      assert.equal(
        "Bern  2\nDôle  5.5\n",
        cli("near", "roads.csv", "Aix", "--weight", "miles").out
      )
    end)

    it("gives JSON, with an empty list if nothing is in reach", function()
      local function spaces(within)
        local out =
          cli("near", "roads.csv", "Aix", "--via", "road", "--within", within, "-f", "json").out
        return out:gsub("%s", "")
      end
      assert.equal('{"spaces":[{"name":"Bern","cost":1}]}', spaces("1"))
      assert.equal('{"spaces":[]}', spaces("0"))
    end)

    it("views a board as its tiles, or as its corners", function()
      cli("deal", "default", "--seed", "7", "-o", "board.json")
      local function count(...)
        local result = cli("near", "board.json", "--within", "99", "-f", "json", ...)
        return #json.decode(result.out).spaces
      end
      assert.equal(18, count("6,4"))
      assert.equal(53, count("2,4,NW", "--as", "corners"))
    end)
  end)

  describe("components", function()
    it("prints each group's size and spaces, largest first", function()
      dir:write("isles.csv", "from,to,type\nA,B,road\nC,D,road\nD,E,road\nB,C,ferry\n")
      assert.same({
        code = 0,
        out = "component 1: 3 spaces\n  C\n  D\n  E\ncomponent 2: 2 spaces\n  A\n  B\n",
        err = "",
      }, cli("components", "isles.csv", "--via", "road"))
    end)

    it("gives JSON", function()
      local out =
        cli("components", "roads.csv", "--via", "road", "--avoid", "bern", "-f", "json").out
      assert.same({ components = { { "Aix" }, { "Dôle" } } }, (json.decode(out)))
    end)
  end)

  describe("diff", function()
    it("exits 0 in silence for maps that mean the same", function()
      assert.same({ code = 0, out = "", err = "" }, cli("diff", "roads.csv", "roads.csv"))
    end)

    it("exits 1 with a line for each difference", function()
      local result = cli("diff", "roads.csv", "other.csv")
      assert.equal(1, result.code)
      assert.equal(
        [[
+ space Ems  [other.csv:3]
- link Aix -- Bern: miles 2, type road  [roads.csv:3]
~ link Aix -- Dôle: miles was "9", is blank  [roads.csv:2, other.csv:2]
+ link Dôle -- Ems: miles 2, type road  [other.csv:3]
]],
        result.out
      )
    end)

    it("gives JSON", function()
      local found = json.decode(cli("diff", "roads.csv", "other.csv", "-f", "json").out).differences
      assert.same({ change = "added", kind = "space", name = "Ems" }, found[1])
      assert.same({ miles = 2, type = "road" }, found[2].values)
      assert.same({
        change = "changed",
        kind = "link",
        from = "Aix",
        to = "Dôle",
        column = "miles",
        old = 9,
        new = json.null,
      }, found[3])
    end)

    it("exits 2 for a map that it cannot read", function()
      dir:write("empty.csv", "")
      for _, name in ipairs({ "absent.csv", "empty.csv", "ragged.csv" }) do
        local result = cli("diff", "roads.csv", name)
        assert.same({ 2, "" }, { result.code, result.out })
        assert.matches(name, result.err, 1, true)
      end
    end)
  end)
end)
