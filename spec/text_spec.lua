local text = require "boardwright.text"

describe("text", function()
  it("trims every kind of space", function()
    assert.equal("papacy", text.trim("\u{A0} papacy\t\u{200B}\u{3000}"))
    assert.equal("à", text.trim("à")) -- It ends in the byte that ends a non-breaking space.
    assert.equal("", text.trim(" \r\n"))
  end)

  it("composes accents, in text of any length", function()
    assert.equal("Z\u{FC}rich", text.compose("Zu\u{308}rich"))
    assert.equal(("\u{FC}"):rep(1000), text.compose(("u\u{308}"):rep(1000)))
    assert.equal("a\u{FFFD}", text.compose("a\xFF"))
  end)

  it("folds case, accents, spacing and punctuation away", function()
    assert.equal("stgallen", text.fold("St. Gallen"))
    assert.equal("lodz", text.fold("Łódź"))
    assert.equal("strasse", text.fold("STRAẞE"))
    assert.equal("homepower", text.fold("Home\u{A0}_Power"))
    assert.equal("?", text.fold(" ? "))
  end)

  it("measures and cuts by a terminal's cells", function()
    assert.equal(6, text.width("Zu\u{308}rich"))
    assert.equal(4, text.width("東京"))
    assert.equal("東", text.cut("東京", 3))
    assert.equal("東京 ", text.pad("東京", 5))
  end)

  it("spells control characters out", function()
    assert.equal("a\\x1B[31m\\x0A\\x9B\\u202Eé", text.printable("a\27[31m\n\u{9B}\u{202E}é"))
  end)

  it("writes numbers with the fewest digits that read back", function()
    assert.equal("4", text.number(4.0))
    assert.equal("-0.1", text.number(-0.1))
    assert.equal("0.30000000000000004", text.number(0.1 + 0.2))
    assert.equal("5000000000000001", text.number(5000000000000001))
    assert.equal("1e+300", text.number(1e300))
  end)

  it("suggests a near word, and no far one", function()
    local words = { "twins-apart", "red-apart", "fair" }
    assert.equal("twins-apart", text.closest("Twin Apart", words))
    assert.equal("fair", text.closest("fiar", words))
    assert.is_nil(text.closest("desert", words))
  end)

  it("counts and lists in words", function()
    assert.equal("1 space", text.plural(1, "space"))
    assert.equal("0 fortresses", text.plural(0, "fortress", "fortresses"))
    assert.equal("a, b or c", text.list({ "a", "b", "c" }, "or"))
    assert.same({ 2, 10, "B", "a" }, text.sorted_keys({ a = 1, B = 1, [10] = 1, [2] = 1 }))
  end)

  it("escapes for XML", function()
    assert.equal("&lt;b&gt;&amp;&quot;x&#39;\u{FFFD}\u{FFFD}", text.xml("<b>&\"x'\1\u{FFFF}"))
  end)
end)
