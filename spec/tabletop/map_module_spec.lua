local bw = require "boardwright"
local game = require "spec.support.tabletop.game"
local literal = require "boardwright.base.literal"
local needs = require "spec.support.needs"
local scratch = require "spec.support.scratch"

local it_in_game = needs("lua5.2").it

local VALE = {
  ["spaces.csv"] = "name,x,y\nAsh,0,0\nBirch,100,0\nCedar,0,50\nDale,200,0\n12,,\n",
  ["connections.csv"] = table.concat({
    "from,to,type,miles",
    "Ash,Birch,road,0.1",
    "Birch,Dale,road,0.2",
    "Ash,Dale,ferry,5",
    "Ash,Cedar,road,1",
    "Cedar,Dale,road,1",
    "Dale,12,ferry,2",
  }, "\n"),
}

local function vale(script)
  return game.with_module(assert(bw.load({ files = VALE })), script)
end

local function complaint(call)
  return vale("return select(2, pcall(function() " .. call .. " end))")
end

describe("a map's module", function()
  local his = assert(bw.load("here-i-stand"))

  local function routes_agree(options, sources)
    local routes = game.with_module(
      his,
      ([[
      local routes = {}
      for index = 1, #M.spaces, %d do
        for _, to in ipairs(M.spaces) do
          local route = M.path(M.spaces[index].name, to.name, %s)
          local steps = route and route.cost .. " " .. table.concat(route.path, ">")
          routes[#routes + 1] = steps or "none"
        end
      end
      return table.concat(routes, "\n")]]):format(sources, literal.of(options))
    )
    local next_route, index, compared = routes:gmatch("[^\n]+"), 0, 0
    for from in his:spaces() do
      for to in index % sources == 0 and his:spaces() or function() end do
        local route = his:path(from.name, to.name, options)
        local expected = route and route.cost .. " " .. table.concat(route.path, ">") or "none"
        assert(next_route() == expected, expected)
        compared = compared + 1
      end
      index = index + 1
    end
    return compared
  end

  it_in_game("gives the core's route for every pair of Here I Stand spaces", function()
    assert.equal(his:count() ^ 2, routes_agree({}, 1))
  end)

  it_in_game("gives the core's routes over land and round a space too", function()
    assert.is_true(routes_agree({ via = { "normal", "pass" }, avoid = "Paris" }, 12) > 1000)
  end)

  it_in_game("gives awkward names back unchanged, in raw UTF-8", function()
    assert.equal(300, utf8.len(game.NAMES[6]))
    local script = "return M.path(M.spaces[1].name, M.spaces[6].name).path"
    assert.same(game.NAMES, game.with_module(game.awkward_map(), script))
    assert.matches('"Łódź"', bw.render(game.awkward_map(), "tts-lua"), 1, true)
  end)

  it_in_game("keeps text that looks like a directive or code as text", function()
    local note = '\n#include evil\nrequire("evil") \\u0041 \1' .. "23 --[["
    local files = {
      ["map.json"] = require("boardwright.json").encode({
        { name = "end", note = "a" .. note, connections = { { dest = "b" } } },
        { name = "b", connections = { { dest = "end" } } },
      }),
    }
    local map = assert(bw.load({ files = files }))
    assert.equal("a" .. note, game.with_module(map, "return M.space('end').note"))
    assert.is_nil(bw.render(map, "tts-lua"):find("\n%s*#include"))
  end)

  it_in_game("sets no global, or only the one that is asked for", function()
    local script = [[
      local before, new = {}, {}
      for name in pairs(_G) do before[name] = true end
      local returned = require("module")
      for name in pairs(_G) do new[#new + 1] = not before[name] and name or nil end
      return { new, type(returned), (Europe or returned).title }]]
    assert.same({ {}, "table", "Here I Stand" }, game.run(script, (bw.render(his, "tts-lua"))))
    local included = bw.render(his, "tts-lua", { global = "Europe" })
    assert.same({ { "Europe" }, "nil", "Here I Stand" }, game.run(script, included))
    local pasted = included .. "(function() end)()\nreturn Europe.space('Paris').type"
    assert.equal("capital", game.run(pasted))
  end)

  it("refuses a global that is no Lua name", function()
    for _, name in ipairs({ "my map", "true", "x = os.exit() y" }) do
      assert.error_matches(function()
        bw.render(his, "tts-lua", { global = name })
      end, "global takes a Lua name")
    end
  end)

  it_in_game("looks up a space and its neighbours", function()
    assert.same({ name = "Birch", x = 100, y = 0 }, vale("return M.space('Birch')"))
    assert.same({ { name = "12" }, false }, vale("return { M.space(12), M.space('ash') or false }"))
    local names =
      "local names = {} for i, s in ipairs(M.neighbors(%s)) do names[i] = s.name end return names"
    assert.same({ "Birch", "Dale", "Cedar" }, vale(names:format("'Ash'")))
    assert.same({ "Dale" }, vale(names:format("M.spaces[1], { via = 'ferry' }")))
  end)

  it_in_game("takes weights, costs and columns as the core does", function()
    local route = vale("return M.path('Ash', 'Dale', { weight = 'miles' })")
    assert.same({ { "Ash", "Birch", "Dale" }, 0.3 }, { route.path, route.cost })
    assert.same({ from = "Birch", to = "Dale", type = "road", miles = 0.2 }, route.connections[2])
    assert.same(
      { "Ash", "Cedar", "Dale" },
      vale("return M.path('Ash', 'Dale', { via = { miles = 1 } }).path")
    )
    local cost = "function(c, from, to) return c.type == 'road' and to.y + 1 end"
    assert.equal(2, vale("return M.path('Ash', 'Dale', { cost = " .. cost .. " }).cost"))
    assert.same(
      { { name = "Birch", cost = 0.1 }, { name = "Dale", cost = 0.3 } },
      vale("return M.near('Ash', { weight = 'miles', within = 0.3 })")
    )
    assert.same({ { name = "Dale", cost = 1 } }, vale("return M.near(12)"))
  end)

  it_in_game("says why there is no answer", function()
    assert.equal('there is no space "Elm"', vale("return select(2, M.path('Ash', 'Elm'))"))
    assert.equal('there is no space "Elm"', vale("return select(2, M.near('Elm'))"))
    assert.equal('there is no space "Elm"', vale("return select(2, M.neighbors('Elm'))"))
    assert.equal(
      'there is no route from "Ash" to "12"',
      vale("return select(2, M.path('Ash', 12, { via = 'road' }))")
    )
    assert.matches("no route", vale("return select(2, M.path('Ash', 12, { within = 1 }))"))
    assert.matches("^vai is no option", complaint("M.path('Ash', 'Dale', { vai = 'road' })"))
    assert.matches(
      "^the cost from Ash to Birch must be a number",
      complaint("M.near('Ash', { weight = 'km' })")
    )
  end)

  describe("fitted to the table", function()
    -- The image lies a quarter turn round, at a tenth of its size: x runs along z, and y along x.
    local FIT =
      "M.fit({ Ash = { 1, 2, 3 }, Birch = { x = 1, y = 2, z = 13 }, Cedar = { 6, 2, 3 } }) "

    it_in_game("has a snap point for every space with an x and a y", function()
      local points = vale(FIT .. "return M.snap_points({ 'army' })")
      assert.equal(4, #points)
      assert.same({ "army" }, points[4].tags)
      for axis, expected in pairs({ x = 1, y = 2, z = 23 }) do
        assert.near(expected, points[4].position[axis], 1e-9)
      end
    end)

    it_in_game("finds the nearest space from above, within a distance", function()
      local found = vale(FIT .. "return { M.nearest({ 4, 50, 19 }) }")
      assert.equal("Dale", found[1].name)
      assert.near(5, found[2], 1e-9)
      assert.same({}, vale(FIT .. "return { M.nearest({ 4, 50, 19 }, 4.9) }"))
    end)

    it_in_game("says what is wrong with a fit", function()
      assert.matches("^call fit or place first", complaint("M.snap_points()"))
      assert.matches(
        "not in a line",
        complaint("M.fit({ Ash = { 0, 0, 0 }, Birch = { 1, 0, 0 }, Dale = { 2, 0, 1 } })")
      )
      assert.matches("three spaces", complaint("M.fit({ Ash = { 0, 0, 0 }, Cedar = { 1, 0, 0 } })"))
      assert.matches('^"12" has no x and y', complaint("M.fit({ [12] = { 0, 0, 0 } })"))
      assert.matches('^there is no space "Elm"', complaint("M.fit({ Elm = { 0, 0, 0 } })"))
      assert.matches("^a position is", complaint("M.fit({ Ash = { 0, 0 } })"))
    end)

    it_in_game("takes x and y from a joined file, under any names", function()
      local dir = scratch({
        ["px.csv"] = "name;left;top\nParis;10,5;20\nRome;30,5;60\nLondon;0,5;0\nYork;2,5;4\n",
      })
      local result = dir:cli({
        "here-i-stand",
        "--join",
        "px.csv",
        "--set",
        "x=left",
        "--set",
        "y=top",
        "-o",
        "m.ttslua",
      })
      assert.equal(0, result.code, result.err)
      local script = "local M = require('m') M.place({ position = { 0, 1, 0 }, scale = 2 }) "
        .. "return M.position('Paris')"
      assert.same({ x = 21, y = 1, z = -40 }, game.run(script, dir:read("m.ttslua")))
    end)

    it("refuses a point that is not two numbers, at its line", function()
      local files = {
        ["connections.csv"] = "from,to\na,b\nb,c",
        ["spaces.csv"] = "name,left,top\na,1,2\nb,far,3\nc,4,\n",
      }
      local _, message = bw.render({ files = files }, "tts-lua", { x = "left", y = "top" })
      assert.matches(
        '^spaces.csv:3: error: the left of "b" is not a number but "far".*\n'
          .. 'spaces.csv:4: error: the top of "c" is blank',
        message
      )
      assert.is_string((bw.render({ files = files }, "tts-lua", { x = "none", y = "top" })))
      assert.matches(
        'the spaces have no column "z"',
        select(2, bw.render({ files = files }, "tts-lua", { y = "z" }))
      )
      assert.matches(
        'the spaces have no column "y"',
        select(2, bw.render({ files = files }, "tts-lua", { x = "left" }))
      )
    end)

    it("names the spaces that get no snap point", function()
      local dir = scratch({
        ["m/spaces.csv"] = "name,pos_x,pos_y\na,1,2\nb,,\nc,,\n",
        ["m/connections.csv"] = "from,to\na,b\nb,a\nb,c\nc,b\n",
      })
      assert.matches(
        'spaces.csv:3: warning: [^\n]*no snap point, for "b" and "c" %[no%-point%]',
        dir:cli({ "export", "./m", "-o", "m.ttslua" }).err
      )
      assert.equal(1, dir:cli({ "export", "./m", "-o", "m.ttslua", "--strict" }).code)
    end)

    it_in_game("does not give an empty list of snap points for want of positions", function()
      local script = "M.place({}) return select(2, pcall(M.snap_points))"
      assert.matches("no x and y", game.with_module("here-i-stand", script))
    end)
  end)

  it("is the same from a checkout with CRLF line ends", function()
    local dir, run = scratch({}), require "spec.support.run"
    local convert = "cp -r gen.lua lua %s && cd %s && sed -i 's/$/\\r/' %s"
    local sources = "lua/boardwright/*/tabletop/game/*.lua"
    assert.equal(0, run.shell(convert:format(dir.path, dir.path, sources)).code)
    local map = dir:write("m.csv", "from,to\nA,B\nB,A\n")
    local command = run.quote(run.lua) .. " gen.lua export m.csv -f tts-lua"
    assert.equal(bw.render(map, "tts-lua"), run.shell(command, { cwd = dir.path }).out)
  end)

  it_in_game("answers a call with a colon as one with a dot", function()
    local got = vale([[
      M:place({ position = { 0, 0, 0 } })
      return { M:space("Ash").name, M:path("Ash", "12").cost, M:position("Birch").x }]])
    assert.same({ "Ash", 2, 100 }, got)
  end)

  it_in_game("avoids spaces that are given as records", function()
    for _, avoid in ipairs({ "M.space('Birch')", "{ M.space('Birch'), '12' }" }) do
      local route = "return M.path('Ash', 'Dale', { weight = 'miles', avoid = %s }).path"
      assert.same({ "Ash", "Cedar", "Dale" }, vale(route:format(avoid)))
    end
  end)

  it_in_game("names the space that it lacks, wherever that was given", function()
    local got = vale([[return {
      (select(2, M.path("Ash"))),
      (select(2, M.near({ name = "Elm" }))),
      (select(2, M.neighbors("Ash", { avoid = "Elm" }))),
    }]])
    local elm = 'there is no space "Elm"'
    assert.same({ 'there is no space "nil"', elm, elm }, got)
  end)

  it_in_game("says what it takes when it is given something else", function()
    local slips = {
      ["M.near('Ash', 2)"] = "^options are a table",
      ["M.fit()"] = "^fit takes positions by name",
      ["M.fit({ { 0, 0, 0 } })"] = "^fit takes positions by name",
      ["M.fit({ Ash = { 0, 0, 1 }, Birch = { 1, 0, 1 }, Cedar = { 0, 1, 1 } })"] = "not in a line",
      ["M.place({ 0, 1, 0 })"] = "^a placement is",
      ["M.place({ rotation = { 0, 90, 0 } })"] = "rotation is one number",
    }
    for call, message in pairs(slips) do
      assert.matches(message, complaint(call))
    end
  end)

  it_in_game("takes one tag for a list of one", function()
    assert.same({ "city" }, vale("M.place() return M.snap_points('city')[1].tags"))
  end)

  it("does not take the place of a global that the game needs", function()
    assert.error_matches(function()
      bw.render(his, "tts-lua", { global = "Global" })
    end, "the game has a global Global already")
  end)
end)
