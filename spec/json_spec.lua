local failure = require "boardwright.base.failure"
local json = require "boardwright.json"

describe("json.decode", function()
  it("gives values, whole numbers as integers", function()
    local value =
      json.decode('{"a": [4.0, -0.5, 1e3, true, false], "b": "\\u00e9\\ud83c\\udfb2\\n"}')
    assert.same({ a = { 4, -0.5, 1000, true, false }, b = "é🎲\n" }, value)
    assert.equal("integer", math.type(value.a[1]))
    assert.equal(json.null, json.decode("[null]")[1])
  end)

  it("keeps every digit of an integer", function()
    local value = json.decode("[9007199254740993, -9223372036854775808, 9223372036854775808]")
    assert.same({ 9007199254740993, math.mininteger, 2.0 ^ 63 }, value)
  end)

  it("gives each member's line and the order of the keys, whatever the line ends", function()
    local value, places = json.decode('{\r\n"z":\r1,\n"a": [\n\n2]}')
    assert.same(
      { line = 1, count = 2, keys = { "z", "a" }, lines = { z = 2, a = 4 } },
      places[value]
    )
    assert.same({ line = 4, count = 1, lines = { 6 } }, places[value.a])
  end)

  it("reads through a Markdown fence, and keeps the line numbers", function()
    local value, places = json.decode("```json\r\n[1]\r\n```\r\n")
    assert.same({ { 1 }, 2 }, { value, places[value].line })
  end)

  local broken = {
    { " \n", "1: error: this file is empty" },
    { '{"a": 1,\n "a": 2}', '2: error: the key "a" is given twice, first on line 1' },
    { '{"a": 1,\n}', "1:8: error: JSON allows no comma after the last item" },
    { '{"a": 1\n "b": 2}', '2:2: error: found """ where JSON needs a comma or "}"' },
    { "[\n[1,\n2]", "1:1: error: this bracket is never closed" },
    { '["é", "a\n"]', "1:7: error: this quote is not closed on its line" },
    { "{'a': 1}", '1:2: error: found "\'" where JSON needs a key in double quotes; JSON takes' },
    { "[1, // one\n2]", '1:5: error: found "/" where JSON needs a value; JSON has no comments' },
    { "[\u{A0}1]", '1:2: error: found "\u{A0}" where JSON needs a value; that is not an ordinary' },
    { '{"a" 1}', '1:6: error: found "1" where JSON needs a colon' },
    { '{"a":', "1:6: error: the file ends where JSON needs a value" },
    { "[01]", "1:2: error: a JSON number is written like" },
    { "[1.]", "1:2: error: a JSON number is written like" },
    { "[1e999]", "1:2: error: this number is too large" },
    { "[0." .. ("1"):rep(70) .. "]", "1:2: error: this number has too many digits" },
    { '["a\\u0000b"]', "1:4: error: text cannot hold \\u0000" },
    { '["C:\\maps"]', "1:5: error: this is not a JSON escape" },
    { '["\\ud83c"]', "1:3: error: this escape is half of a character" },
    { '["a\tb"]', "1:4: error: a tab or control character" },
    { "{}\n{}", "2:1: error: the JSON has already ended" },
    { ("["):rep(100000), "1: error: this JSON is past the limit of 64 levels of nesting" },
  }
  for _, case in ipairs(broken) do
    it("refuses with " .. case[2], function()
      local _, message = failure.catch(json.decode, case[1], "a.json")
      assert.equal("a.json:" .. case[2], message:sub(1, #case[2] + 7))
    end)
  end
end)

describe("json.encode", function()
  it("sorts keys, unless they are given in order", function()
    assert.equal(
      '{"a":[],"b":[1,false,null]}',
      json.encode({ b = { 1, false, json.null }, a = {} })
    )
    assert.equal('{"b":1,"a":2}', json.encode(json.object({ "b", "c", "a" }, { a = 2, b = 1 })))
    assert.equal("{}", json.encode(json.object({}, {})))
  end)

  it("indents", function()
    assert.equal('{\n  "a": [\n    1\n  ]\n}', json.encode({ a = { 1 } }, { indent = 2 }))
  end)

  it("escapes what is not text, and everything but ASCII on request", function()
    assert.equal('"é\\"\\\\\\n\\u001b\\u009b\u{FFFD}"', json.encode('é"\\\n\27\u{9B}\xFF'))
    assert.equal('"\\u00e9\\ud83c\\udfb2"', json.encode("é🎲", { ascii = true }))
  end)

  it("raises on a table that holds itself", function()
    local loop = {}
    loop[1] = loop
    assert.error_matches(function()
      json.encode(loop)
    end, "hold itself")
  end)
end)
