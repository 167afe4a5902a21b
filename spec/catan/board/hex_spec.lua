local hex = require "boardwright.board.hex"

describe("the hex grid", function()
  it("has neighbours two rows apart, or one row and one column", function()
    assert.same({
      { row = 4, col = 4 },
      { row = 5, col = 5 },
      { row = 7, col = 5 },
      { row = 8, col = 4 },
      { row = 7, col = 3 },
      { row = 5, col = 3 },
    }, hex.neighbors(6, 4))
  end)

  it("comes back by the opposite side", function()
    for _, direction in ipairs(hex.directions) do
      local row, col = hex.step(6, 4, direction)
      assert.same({ 6, 4 }, { hex.step(row, col, hex.opposite(direction)) })
    end
  end)

  it("draws hexagons with sides of 1, whose neighbours touch", function()
    local x, y = hex.center(6, 4)
    for index = 1, 6 do
      local corner_x, corner_y = hex.corner_position(6, 4, hex.corners[index])
      assert.near(1, (corner_x - x) ^ 2 + (corner_y - y) ^ 2, 1e-9)
      local next_x, next_y = hex.center(hex.step(6, 4, hex.directions[index]))
      assert.near(3, (next_x - x) ^ 2 + (next_y - y) ^ 2, 1e-9)
    end
  end)

  it("knows a corner from each of its three cells", function()
    local cells = hex.corner_cells(6, 4, "E")
    assert.same({ { row = 6, col = 4 }, { row = 5, col = 5 }, { row = 7, col = 5 } }, cells)
    assert.equal(hex.corner_key(6, 4, "E"), hex.corner_key(5, 5, "SW"))
    assert.equal(hex.corner_key(6, 4, "E"), hex.corner_key(7, 5, "NW"))
    assert.same({ "NW", "NE" }, { hex.side_corners("N") })
  end)

  it("measures distance as cube coordinates do", function()
    local origin = { row = 6, col = 4 }
    for row = -3, 14 do
      for col = -4 + row % 2, 12, 2 do
        local q, r, s = hex.cube(row, col, origin)
        assert.equal(0, q + r + s)
        local steps = math.max(math.abs(q), math.abs(r), math.abs(s))
        assert.equal(steps, hex.distance(origin, { row = row, col = col }))
      end
    end
  end)
end)
