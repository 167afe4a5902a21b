local font = require "boardwright.base.drawing.font"

describe("measuring text", function()
  it("adds up the advances of DejaVu Sans", function()
    -- The font has 2048 units to the em; H is 1540 of them and i 569, or 1714 and 702 in bold.
    assert.near((1540 + 569) / 2048 * 100, font.width("Hi", 100), 0.1)
    assert.near((1714 + 702) / 2048 * 100, font.width("Hi", 100, true), 0.1)
  end)

  it("gives a letter one width, whether its accent is composed or not", function()
    assert.equal(font.width("Orl\u{E9}ans", 10), font.width("Orle\u{301}ans", 10))
  end)

  it("counts an ideograph as a square", function()
    assert.equal(20, font.width("東京", 10))
  end)

  it("cleans away what no picture can hold", function()
    assert.equal(
      "a b c \u{FFFD}d\u{FFFD}\u{FFFD}",
      font.clean "a\nb\0c\u{9B}\255d\u{FFFF}\u{1FFFE}"
    )
  end)

  it("leaves text that fits as it is", function()
    assert.same({ "Hills", 18 }, { font.fit("Hills", 100, 18) })
  end)

  it("makes text smaller before it makes it shorter", function()
    local text, size = font.fit("Mountains", 80, 18)
    assert.equal("Mountains", text)
    assert.near(80, font.width(text, size), 0.2)

    text, size = font.fit("Mountains of the Moon", 80, 18)
    assert.same({ "Mountains…", 12 }, { text, size })
  end)

  it("wraps at spaces", function()
    -- A digit is 0.636 em and a space 0.318.
    assert.same({ "11 22", "33 44", "55" }, font.wrap("11 22  33 44 55", 30, 10))
  end)
end)
