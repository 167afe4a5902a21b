local bw = require "boardwright"
local json = require "boardwright.json"
local literal = require "boardwright.base.literal"
local samples = require "spec.support.sample_maps"

local function evaluate(source)
  return assert(load(source, "=export", "t", {}))()
end

describe("the lua format", function()
  it("returns a map's records, with their kinds", function()
    local data = evaluate(bw.render(samples.typed(), "lua"))
    assert.equal("Typed", data.title)
    assert.same({
      { name = "A", size = 3, x = 0.5, port = true, goods = { "salt", "wine" } },
      { name = "B", size = -1, x = 2, port = false, motto = "two\nlines" },
      { name = "C" },
    }, data.spaces)
    assert.equal(6, #data.connections)
    assert.same({ from = "C", to = "B", type = "road" }, data.connections[6])
  end)

  it("gives the columns in order, and marks the connections that run one way", function()
    local data = evaluate(bw.render(samples.one_way(), "lua"))
    assert.same(
      { spaces = { "name" }, connections = { "from", "to", "type", "one_way" } },
      data.columns
    )
    assert.same({
      { from = "A", to = "B", type = "road" },
      { from = "B", to = "C", type = "river", one_way = true },
      { from = "B", to = "A", type = "road" },
    }, data.connections)
  end)

  it("keeps awkward names as text", function()
    local data = evaluate(bw.render(samples.awkward(), "lua"))
    for index, name in ipairs(samples.AWKWARD) do
      assert.same({ name = name, note = name }, data.spaces[index])
    end
  end)

  it("writes any bytes, as a value or as a key", function()
    local record = { ["end"] = 1, ["Home Power"] = 2, ["1st"] = 3 }
    for byte = 0, 255 do
      record[string.char(byte)] = string.char(byte) .. "1"
    end
    assert.same(record, evaluate("return " .. literal.of(record)))
  end)

  it("returns a board with the fields of its JSON", function()
    local board = assert(bw.deal("default", { seed = (1 << 53) - 1 }))
    local data = evaluate(bw.render(board, "lua"))
    assert.same({ 19, 9, (1 << 53) - 1 }, { #data.tiles, #data.harbors, data.seed })
    assert.same(json.decode(bw.render(board, "json")), data)
  end)

  it("returns a batch as a list", function()
    local data = evaluate(bw.render(bw.deals("default", { seed = 7, count = 3 }), "lua"))
    assert.same({ 3, bw.deal("default", { seed = 7 }).code }, { #data, data[1].code })
  end)
end)
