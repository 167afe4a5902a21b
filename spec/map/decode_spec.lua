local decode = require "boardwright.map.decode"
local failure = require "boardwright.base.failure"
local folder = require "boardwright.base.folder"
local json = require "boardwright.json"
local scratch = require "spec.support.scratch"

local null = json.null

local function tree_of(name, bytes)
  local place = folder.in_memory({ [name] = bytes })
  local text = place:text(name)
  return decode.tree(place, name, text, decode.syntax(name, text))
end

local function read(name, bytes, most)
  return tree_of(name, bytes):value(null, most)
end

local function refuses(name, cases)
  for _, case in ipairs(cases) do
    it("refuses with " .. case[2], function()
      local _, message = failure.catch(tree_of, name, case[1])
      local wanted = name .. ":" .. case[2]
      assert.equal(wanted, message:sub(1, #wanted))
    end)
  end
end

describe("a file's syntax", function()
  local cases = {
    { "a.JSON", "a,b", "json" },
    { "a.csv", "[a],b", "lines" },
    { "a.yml", "", "yaml" },
    { "a.map", "[Map]\r\nauthor=x", "lines" },
    { "a.map", "\n[continents]\nAsia 7", "lines" },
    { "a.map", '<?xml version="1.0"?><map/>', "xml" },
    { "a.txt", "<from> <to>\n1 2", "lines" },
    { "a.txt", "// roads\n1 2", "lines" },
    { "<stdin>", '<map name="a"/>', "xml" },
    { "<stdin>", '// roads\n[["a", "b"]]', "json" },
    { "<stdin>", "```json\n{}\n```", "json" },
    { "<stdin>", "---\na: [b]", "yaml" },
    { "<stdin>", "# roads\nAyr: [Bath]", "lines" },
    { "<stdin>", "-- roads\nreturn {}", "lua" },
    { "<stdin>", "towns = {}", "lua" },
  }
  for _, case in ipairs(cases) do
    it(("is %s for %s that holds %s"):format(case[3], case[1], json.encode(case[2])), function()
      assert.equal(case[3], decode.syntax(case[1], case[2]))
    end)
  end
end)

describe("every syntax", function()
  local files = {
    ["a.json"] = '{"map": {\n"to": [\n"Łódź",\n"Ayr"],\n"from": "Bath"}}',
    ["a.yaml"] = "map:\n  to:\n  - Łódź\n  - Ayr\n  from: Bath\n",
    ["a.lua"] = 'map = {\nto = {\n"Łódź",\n"Ayr"},\nfrom = "Bath"}',
    ["a.xml"] = "<map>\n\n<to>Łódź</to>\n<to>Ayr</to>\n<from>Bath</from></map>",
  }
  local function utf16(text)
    return "\xFF\xFE"
      .. text:gsub(utf8.charpattern, function(character)
        return ("<I2"):pack(utf8.codepoint(character))
      end)
  end
  for name, text in pairs(files) do
    it("gives values, lines and order from " .. name .. ", however it was saved", function()
      local crlf = text:gsub("\n", "\r\n")
      for _, bytes in ipairs({ text, (text:gsub("\n", "\r")), "\u{FEFF}" .. crlf, utf16(crlf) }) do
        local value, places = read(name, bytes)
        assert.same({ map = { to = { "Łódź", "Ayr" }, from = "Bath" } }, value)
        assert.same({ "to", "from" }, places[value.map].keys)
        assert.same({ 3, 4 }, places[value.map.to].lines)
        assert.equal(5, places[value.map].lines.from)
      end
    end)

    it("gives a sample of " .. name .. " with the true counts", function()
      local value, places = read(name, text, 1)
      assert.same({ map = { to = { "Łódź" } } }, value)
      assert.same({ 2, 2 }, { places[value.map].count, places[value.map.to].count })
    end)
  end
end)

describe("a map's JSON", function()
  it("may have comments and trailing commas, with one warning", function()
    local tree, problems = tree_of("a.json", '{\n"a": [1,], // one\n/* two\n*/ "b": "//",\n}')
    local value, places = tree:value(null)
    assert.same({ { a = { 1 }, b = "//" }, 4 }, { value, places[value].lines.b })
    assert.same({ 1, "loose-json", 2 }, { #problems, problems[1].code, problems[1].line })
  end)

  it("tells where each value and key is written", function()
    local text = '```\n{"é\\n" : [10, "a"] }\n```'
    local tree = tree_of("a.json", text)
    local member = tree:children(tree:root())[1]
    local list, item = tree:node(member), tree:node(tree:children(member)[2])
    assert.equal('"é\\n" : [10, "a"]', text:sub(list.key_first, list.last))
    assert.same({ "list", "é\n", "a" }, { list.kind, list.key, item.text })
    assert.equal('"a"', text:sub(item.first, item.last))
  end)

  refuses("a.json", {
    { "[1,\n/* two", "2:1: error: this comment is never closed" },
    { "[1,,]", '1:4: error: found "," where JSON needs a value' },
  })
end)

describe("XML", function()
  it("makes a list everywhere of a name that repeats anywhere on its path", function()
    local value =
      read("a.xml", "<m><t><to>a</to></t><s><to>b</to></s><t><to>c</to><x/><to/></t></m>")
    local towns = { { to = { "a" } }, { to = { "c", null }, x = null } }
    assert.same({ m = { t = towns, s = { to = "b" } } }, value)
  end)

  it("gives attributes, children and text by their local names", function()
    local value, places =
      read("a.xml", '<g:m xmlns="x" xmlns:g="y" g:n="1" e=""> a <c> 2 </c>&lt;<![CDATA[&]]></g:m>')
    assert.same({ m = { n = "1", e = "", c = "2", text = "a <&" } }, value)
    assert.same({ "n", "e", "c", "text" }, places[value.m].keys)
  end)

  it("keeps both an attribute and a child of one name", function()
    assert.same({ m = { n = { "1", "2" } } }, (read("a.xml", '<m n="1"><n>2</n></m>')))
  end)

  it("is in the encoding that it declares, unless that cannot be so", function()
    local form = "<?xml version=\"1.0\" encoding = '%s'?><m>%s</m>"
    assert.same({ m = "Łódź" }, (read("a.xml", form:format("windows-1250", "\xA3\xF3d\x9F"))))
    assert.same({ m = "Łódź" }, (read("a.xml", form:format("utf-16", "Łódź"))))
  end)

  it("takes its own entities, and reads no other file", function()
    local dir = scratch({ ["m.dtd"] = '<!ATTLIST m added CDATA "yes">', town = "Ayr" })
    local start = ('<!DOCTYPE m SYSTEM "%s" [<!ENTITY a "Ayr"><!ENTITY b SYSTEM "%s">]>\n'):format(
      dir:file("m.dtd"),
      dir:file("town")
    )
    assert.same({ m = { n = "Ayr&é" } }, (read("a.xml", start .. '<m n="&a;&amp;&#233;"/>')))
    local _, message = failure.catch(tree_of, "a.xml", start .. "<m>&b;</m>")
    assert.matches("^a.xml:2: error: .* stands for another file", message)
  end)

  local doubling = '<!DOCTYPE m [<!ENTITY e0 "<a/>x">'
  for level = 1, 40 do
    doubling = ('%s<!ENTITY e%d "&e%d;&e%d;">'):format(doubling, level, level - 1, level - 1)
  end
  local defaults = ('<!DOCTYPE m [<!ATTLIST a b CDATA "%s">]>'):format(("x"):rep(10000))
  local too_much = "2: error: this XML is past the limit of 4000000 bytes that entities"
  refuses("a.xml", {
    { "<m>\n<t>\n</m>", "3: error: the <t> of line 2 is not closed" },
    { "<m>\n<t/>", "2: error: the <m> of line 1 is not closed" },
    { "<m>\nA & B</m>", "2: error: this XML cannot be read: a character is out of place" },
    { '<m\na="1" a="2"/>', "2: error: this XML cannot be read: duplicate attribute" },
    { '<!DOCTYPE m SYSTEM "m.dtd">\n<m>Z&uuml;rich</m>', "2: error: &uuml; is not defined" },
    { '<!DOCTYPE m SYSTEM "m.dtd">\n<m n="Orl&eacute;ans"/>', "2: error: &eacute; is not defined" },
    { '<?xml version="1.0" encoding="runes"?><m/>', '1: error: there is no encoding "runes"' },
    { ("<a>"):rep(100000), "1: error: this XML is past the limit of 64 levels" },
    { doubling .. "]>\n<m>&e40;</m>", too_much },
    { doubling:gsub("<a/>", "") .. ']>\n<m n="&e40;"/>', too_much },
    { defaults .. "\n<m>" .. ("<a/>"):rep(10000) .. "</m>", too_much },
  })
end)

describe("YAML", function()
  it("types only what the core schema types and can keep", function()
    local value = read("a.yaml", "[no, NO, 007, 0x1F, 1_0, 1e999, '1', !!str 2, 1:30, -, .]")
    assert.same({ "no", "NO", "007", "0x1F", "1_0", "1e999", "1", "2", "1:30", "-", "." }, value)
    value = read("a.yaml", "[True, false, ~, null, +1, -.5, 1e3, 9007199254740993, !!int '4']")
    assert.same({ true, false, null, null, 1, -0.5, 1000, 9007199254740993, 4 }, value)
    assert.same({ ["1.0"] = null, Null = "" }, (read("a.yaml", "1.0:\nNull: ''")))
  end)

  it("gives an alias the anchor's value and its own line", function()
    local value, places = read("a.yaml", "- &a Ayr\n- &b [*a]\n- *b\n- {*a : 1}")
    assert.same({ "Ayr", { "Ayr" }, { "Ayr" }, { Ayr = 1 } }, value)
    assert.same({ 1, 2, 3, 4 }, places[value].lines)
  end)

  it("merges under a mapping's own keys, the earlier source first", function()
    local value = read("a.yaml", "- &a {x: 1, y: 1}\n- {<<: [*a, {y: 2, z: 2}], x: 3}\n- '<<': *a")
    assert.same({ x = 3, y = 1, z = 2 }, value[2])
    assert.same({ ["<<"] = { x = 1, y = 1 } }, value[3])
  end)

  it("makes a list of several documents", function()
    assert.same({ { a = 1 }, { a = 2 } }, (read("a.yaml", "a: 1\n---\na: 2")))
    assert.same({ a = 1 }, (read("a.yaml", "---\na: 1\n---\n")))
  end)

  local doubling, deepening = "[&e0 [x]", "[&e0 x"
  for level = 1, 70 do
    doubling = ("%s, &e%d [*e%d, *e%d]"):format(doubling, level, level - 1, level - 1)
    deepening = ("%s, &e%d [*e%d]"):format(deepening, level, level - 1)
  end
  local too_many = "1: error: this YAML is past the limit of 1000000 values that are used again"
  refuses("a.yaml", {
    { "# nothing\n", "1: error: this file is empty" },
    { "a: 1\nb: 2\na: 3", '3: error: the key "a" is given twice, first on line 1' },
    { "a: [1,\nb: c: d", "2: error: this YAML cannot be read: did not find expected ',' or ']'" },
    { "a:\n\tb: 1", "2: error: this YAML cannot be read: found character that cannot start" },
    { "a:\n  b: \1", "2: error: this YAML cannot be read: control characters" },
    { "a: 1\n[b, c]: 2", "2: error: a key must be text" },
    { 'a: "\\0"', "1: error: text cannot hold \\0" },
    { "a:\n  *b", "2: error: no &b comes before this" },
    { "a: &a\n  - *a", "2: error: *a is inside the value that it stands for" },
    { "a: 1\n<<: 2", "2: error: << takes a mapping" },
    { "<<: {}\n<<: {}", "2: error: << is given twice" },
    { ("["):rep(100000), "1: error: this YAML is past the limit of 64 levels" },
    { deepening .. "]", "1: error: this YAML is past the limit of 64 levels" },
    { doubling .. "]", too_many },
    { "[&a " .. ("x"):rep(100000) .. (", *a"):rep(1000) .. "]", too_many },
  })
end)

describe("a Lua file", function()
  it("may return a table that it has built", function()
    local value, places = read(
      "a.lua",
      [[
        local M = {}
        M.towns = {}
        M.roads = { [3] = 1.5, [0] = true, 9007199254740993, _x = "y" }
        function M.add(town) table.insert(M.towns, 1, town) end
        M.add { "Ayr" }
        M.add { "Bath" }
        return M
      ]]
    )
    local roads = { ["0"] = true, ["1"] = 9007199254740993, ["3"] = 1.5, _x = "y" }
    assert.same({ towns = { { "Bath" }, { "Ayr" } }, roads = roads }, value)
    assert.same({ "0", "1", "3", "_x" }, places[value.roads].keys)
    assert.same({ "towns", "roads" }, places[value].keys)
    assert.same({ 6, 5 }, places[value.towns].lines)
  end)

  it("keeps the order and lines of its keys, whatever lies between them", function()
    local between = {
      '"}, a = \\"{"',
      "'\\\\'",
      "[==[\n]] }, a = ]==]",
      "--[[ }\n, a = ]] 1",
      "1 -- }, a =\n",
      "(function(x, y) local a, b = x, y; if a == b then a = {} end "
        .. "repeat b = 1 until b return 1 end)()",
      "1 <= 2",
      "({ a = 1, 2; 3 })[1]",
      "type{}",
      "1e-3",
    }
    math.randomseed(12)
    for _ = 1, 200 do
      local source, keys, lines = "return {", {}, {}
      for index = 1, math.random(8) do
        local key = string.char(math.random(98, 122)) .. index
        local form = ({ "%s", '["%s"]', "[ [[%s]] ]", "%s --[[=]]" })[math.random(4)]
        source = source .. ("\n"):rep(math.random(0, 2))
        keys[index], lines[key] = key, select(2, source:gsub("\n", "")) + 1
        source = source .. form:format(key) .. "=" .. between[math.random(#between)]
        source = source .. ({ ",", ";" })[math.random(2)]
      end
      local value, places = read("a.lua", source .. "}")
      assert.same({ keys, lines }, { places[value].keys, places[value].lines }, source)
      assert.same(load(source .. "}")(), value)
    end
  end)

  it("may use a table twice", function()
    assert.same({ a = { 1 }, b = { 1 } }, (read("a.lua", "a = { 1 }\n_G.b = a")))
  end)

  local too_many = "1: error: this Lua is past the limit of 1000000 values that are used again"
  refuses("a.lua", {
    { "return {\n1 2}", "2: error: '}' expected" },
    { "a = {}\nio.open('x')", "2: error: a script that is found beside data may not use `io`" },
    { "local a = {}", "1: error: this file must return a table" },
    {
      "return {\nAyr = 1,\n['Ayr'] = 2}",
      '3: error: the key "Ayr" is given twice, first on line 2',
    },
    { "a = {}\na.b = {\nc = a}", "3: error: this table holds itself" },
    { "a = {\nb = '\\xE9'}", "2: error: this string is not UTF-8" },
    { "a = {\nb = 1/0}", "2: error: only text, finite numbers" },
    { "a = {[false] = 1, [{}] = 2}", "1: error: only text, finite numbers" },
    { "a = {} for _ = 1, 99 do a = {a} end", "1: error: this Lua is past the limit of 64 levels" },
    { "a = {} for _ = 1, 60 do a = {a, a} end", too_many },
    { "local s = ('x'):rep(1e6) a = {} for i = 1, 1e5 do a[i] = s end", too_many },
  })
end)
