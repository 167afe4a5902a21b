local budget = require "boardwright.base.script.budget"
local failure = require "boardwright.base.failure"
local folder = require "boardwright.base.folder"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"
local script = require "boardwright.base.script"

local function load_script(source)
  return failure.catch(script.load, folder.in_memory({ ["map.lua"] = source }), "map.lua")
end

local function complaint(source)
  return (select(2, load_script(source)))
end

describe("a script found beside data", function()
  local limits = budget.LIMITS
  setup(function()
    budget.LIMITS = { steps = 2000000, bytes = 16 << 20, seconds = 10 }
  end)
  teardown(function()
    budget.LIMITS = limits
  end)

  it("has the pure parts of Lua", function()
    assert.same(
      { "A-B", "b", 2, 3, "lodz", { "x", "y" } },
      load_script([[
        local list = { "b", "a" }
        table.sort(list)
        local words = {}
        for word in ("x" .. (" "):rep(200) .. "y"):gmatch("%S+") do table.insert(words, word) end
        local fold = require("boardwright.text").fold
        return { table.concat(list, "-"):upper(), ("ab"):match("a(.)"), math.sqrt(4) // 1,
          utf8.len("äöü"), fold("Łódź"), words }
      ]])
    )
  end)

  it("reads as people save it", function()
    assert.equal("é", load_script("\xEF\xBB\xBF-- Notes\r\nreturn 'é'"))
    assert.equal("é", load_script("#!/usr/bin/lua\nreturn 'é'"))
  end)

  -- stylua: ignore
  local doors = {
    "io", "os", "debug", "package", "load", "loadfile", "dofile", "coroutine", "getmetatable",
    "setmetatable", "rawget", "rawset", "collectgarbage", "xpcall", "print", "warn",
  }
  for _, name in ipairs(doors) do
    it("may not use " .. name, function()
      local expected =
        "map.lua:2: error: a script that is found beside data may not use `%s` [script-error]"
      assert.equal(expected:format(name), complaint("\nreturn _G." .. name))
    end)
  end

  it("may require no module that reaches anything", function()
    for _, name in ipairs({ "io", "boardwright", "boardwright.core", "boardwright.base.files" }) do
      assert.matches("may not require", complaint(("local x = require %q"):format(name)))
    end
  end)

  it("cannot be, or make, compiled code", function()
    assert.matches("not%-text", complaint(string.dump(function() end)))
    assert.matches("binary chunk", complaint("\27Lua"))
    assert.same({}, load_script("return { string.dump, ('').dump }"))
  end)

  it("changes no one else's globals or libraries", function()
    load_script("leaked = 1; string.rep = nil; table.sort = nil; math.pi = 3")
    assert.same({ "aa", true }, load_script("return { ('a'):rep(2), math.pi > 3.14, leaked }"))
    assert.matches("may not change", complaint("require('boardwright.text').trim = nil"))
    assert.equal(string, getmetatable("").__index)
  end)

  it("loads our modules under a searcher that matches patterns, as LuaRocks' does", function()
    local dir = scratch({
      ["m/roads.csv"] = "from,to\na,b\nb,a\n",
      ["m/map.lua"] = [[return { rules = { { name = "far", map = function(map, report)
        report(nil, map:path("a", "b").cost .. " step")
      end } } }]],
      ["host.lua"] = [[
        table.insert(package.searchers, 1, function() package.path:find("[^;]+") end)
        print(require("boardwright").check("m")[1].message)]],
    })
    assert.equal("1 step\n", run.shell(run.lua .. " host.lua", { cwd = dir.path }).out)
  end)

  local endless = {
    ["a loop"] = "while true do end",
    ["a loop that catches errors"] = "while true do pcall(function() while true do end end) end",
    ["a pattern that backtracks"] = "string.find(('a'):rep(400), ('a*'):rep(9) .. 'b')",
    ["the same through a string's method"] = "local x = ('a'):rep(400):match(('.-'):rep(9) .. 'b')",
    ["the same in gsub"] = "local x = ('a'):rep(400):gsub(('a?'):rep(60) .. 'b', '')",
    ["the same in gmatch"] = "for _ in ('a'):rep(400):gmatch(('(a+)'):rep(9) .. '%1b') do end",
    ["a long balance"] = "local x = ('('):rep(1000000):find('%b()')",
    ["a long plain search"] = "local x = ('a'):rep(2e6):find(('a'):rep(1e6) .. 'b', 1, true)",
    ["repeating nothing"] = "local x = (''):rep(1 << 60)",
    ["moving nothing"] = "table.move({}, 1, 1 << 60, 2)",
    ["copying"] = "local s = ('a'):rep(1 << 20) while true do local t = s .. 'b' end",
  }
  for name, source in pairs(endless) do
    it("is stopped in " .. name, function()
      assert.matches("^map.lua:1: error: the script ran past its budget", complaint(source))
    end)
  end

  it("is stopped by the clock in work that steps cannot see", function()
    local tight = budget.LIMITS
    budget.LIMITS = { steps = 1 << 50, bytes = 16 << 20, seconds = 0.05 }
    local message = complaint("local a, b = ('a'):rep(1e6), ('a'):rep(1e6) while a == b do end")
    budget.LIMITS = tight
    assert.matches("past its budget", message)
  end)

  it("is stopped when it takes too much memory or stack", function()
    assert.matches(
      "^map.lua.*not enough memory",
      complaint("local s = 'a' while true do s = s .. s end")
    )
    assert.matches("^map.lua", complaint("local function f() return 1 + f() end f()"))
  end)

  it("cannot hand out a table that holds itself, or one that unfolds for ever", function()
    assert.matches("holds itself", complaint("local t = {} t[1] = t return t"))
    assert.matches("budget", complaint("local t = {} for _ = 1, 60 do t = { t, t } end return t"))
  end)

  it("stays confined in the functions that it returns", function()
    local made =
      load_script("return { make = function()\nreturn function()\nwhile true do end end end }")
    local ok, found = script.call(made.make())
    assert.same({ false, "map.lua", 3 }, { ok, found.file, found.line })
  end)

  describe("handed an object", function()
    local Object = { __name = "Object" }
    Object.__index = Object
    function Object:others()
      return { self }, self._stream and "has its stream"
    end
    local object = setmetatable({ name = "Paris", _id = 7, _stream = io.stdout }, Object)

    local function call(body)
      return select(
        2,
        script.call(load_script("return function(it, plain) " .. body .. " end"), object, { 3, 1 })
      )
    end

    it("sees its fields and methods, and the same object as the same", function()
      assert.same({ "Paris", 7, true }, { call("return it.name, it._id, it:others()[1] == it") })
      assert.equal(object, (call("return it")))
    end)

    it("sees nothing that the object keeps to itself, by any road", function()
      assert.same({}, { call("return it._stream, it.__index, it:others()[1]._stream") })
      local keys = "local seen = {} for key in %s do seen[key] = true end return seen"
      assert.same({ name = true, _id = true }, call(keys:format("pairs(it)")))
      assert.same({ name = true, _id = true }, call(keys:format("next, it")))
      assert.is_nil((call("return select(2, it.others({ _stream = {} }))")))
    end)

    it("may change a plain table, but not the object", function()
      assert.same({ 1, 3 }, call("table.sort(plain) return plain"))
      assert.matches("may not change", call("it.name = 'Metz'").message)
    end)

    it("may not change a plain table that the object holds, however deep", function()
      local holder = setmetatable({ about = { list = { 2, 1 } } }, Object)
      for _, body in ipairs({
        "it.about.title = 'x'",
        "table.sort(it.about.list)",
        "for _, part in pairs(it) do part.list[1] = 5 end",
      }) do
        local _, found = script.call(load_script("return function(it) " .. body .. " end"), holder)
        assert.matches("may not change", found.message)
      end
      assert.same({ list = { 2, 1 } }, holder.about)
    end)
  end)
end)
