local color = require "boardwright.base.drawing.color"
local drawing = require "boardwright.base.drawing"
local path = require "boardwright.base.drawing.path"

describe("a path", function()
  it("is read into moves, lines and cubic curves", function()
    local steps = path.parse "M1,2 3,4 H 5 V-6 Z Q 4 2 7 8"
    local curve = { "C", 3, 2, 5, 4, 7, 8 }
    assert.same({ "M", 1, 2, "L", 3, 4, "L", 5, 4, "L", 5, -6, "Z", table.unpack(curve) }, steps)
  end)

  for data, complaint in pairs {
    ["L 1 2"] = "begins with M",
    ["M 1 2 l 3 4"] = 'not "l"',
    ["M 1 2 C 3 4"] = "takes 6 numbers, not 2",
    ["M 1 2.2.2"] = "is not a number",
  } do
    it("is refused as " .. data, function()
      assert.error_matches(function()
        path.parse(data)
      end, complaint, nil, true)
    end)
  end

  it("can be a star, with its first point at the top", function()
    local points = path.regular(10, 20, 5, 4, nil, 1)
    assert.equal(16, #points)
    for index, expected in ipairs { 10, 15, 10.7071, 19.2929, 15, 20 } do
      assert.near(expected, points[index], 0.001)
    end
  end)
end)

describe("a color", function()
  it("is written in full, in short or by name", function()
    assert.same({ "#aa00ff", "#ff0000" }, { color.hex "#a0f", color.hex "Red" })
    assert.is_nil(color.hex '"/><script>')
  end)

  it("mixes with another", function()
    assert.equal("#4000bf", color.mix("blue", "red", 0.25))
  end)
end)

describe("a drawing", function()
  local wrong_calls = {
    ["must be a color"] = { "circle", 0, 0, 1, { fill = "reddish" } },
    ["x must be a finite number"] = { "text", 0 / 0, 0, "a" },
    ["radius must be a finite number, 0 or more"] = { "circle", 0, 0, -1 },
    ["point must be a finite number"] = { "line", { 0, 0, math.huge, 1 } },
    ["two or more pairs"] = { "polygon", { 0, 0, 1 } },
    ['anchor cannot be "centre"'] = { "text", 0, 0, "a", { anchor = "centre" } },
    ["scale must be a finite number"] = { "group", { scale = "2" } },
    ["a group or a drawing is needed"] = { "stamp", {} },
  }
  for complaint, call in pairs(wrong_calls) do
    it("says at once that " .. complaint, function()
      local picture = drawing.new(10, 10)
      assert.error_matches(function()
        picture[call[1]](picture, table.unpack(call, 2))
      end, complaint, nil, true)
    end)
  end
end)
