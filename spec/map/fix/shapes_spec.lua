-- In each file, <...> is what fix adds with add_reverse, and what it drops if that half is wrong.
local bw = require "boardwright"
local corpus = require "spec.support.corpus"

local STRICT = { connections = { listed = "both", parallel = false } }

local function fix(files, options)
  options = options or { add_reverse = true }
  options.describe = STRICT
  return assert(bw.fix({ files = files, name = "m" }, options))
end

local function with(text)
  return (text:gsub("[<>]", ""))
end

local function without(text)
  return (text:gsub("<.->", ""))
end

local function name_of(text)
  return text:find("^[%[{]") and "m.json" or text:find("^%w+:") and "m.txt" or "m.csv"
end

describe("fix adds a reverse, and keeps every other byte, in", function()
  for shape, text in pairs({
    ["lines with a colon"] = "A: B, C, D # hub\r\nB: A<, C>\r\nC: A, B\r\nD:< A>\r\n",
    ["rows that run on"] = "A,B,C,D\nB,A<,C>\nC,A,B\nD<,A>",
    ["a row that gains two"] = "A,B,C,D\nB,A,C,D\nC,A,B\nD<,A,B>\n",
    ["rows that are padded"] = "A,red,B,C,D\nB,red,A,<C>,\nC,blue,A,B,\nD,blue,A,,\n",
    ["numbered columns"] = "name,link 1,link 2,size\nA,B,C,1\nB,A,<C>,2\nC,A,B,3\n",
    ["cells with weights"] = "name,neighbors\nA,B (2); C (3)\nB,A (2)<; C (4)>\nC,A (3); B (4)\n",
    ["cells that then need quotes"] = 'name,neighbors\nA,"B, C"\nB,<">A<, C">\nC,"A, B"\n',
    ["cells of Python lists"] = "name,neighbors\nA,\"['B', 'C']\"\nB,\"['A'<, "
      .. "'C'>]\"\nC,\"['A', 'B']\"\n",
    ["typed columns"] = "name,taxi,bus\nA,B;C,C\nB,A,<C>\nC,A,A;B\n",
    ["an object of lists"] = '{"A": ["B", "C", "D"], "B": ["A"<, "C">], "C": ["A", "B"], '
      .. '"D": [<"A">]}',
    ["an object of weights"] = '{"A":{"B":1,"C":2.50},"B":{"A":1},"C":{<"A":2.50>}}',
    ["lists of positions"] = "[[1,2,3],[0<,2>],[0,1],[0]]",
    ["lists by type"] = '{"A": {"bus": ["B"], "taxi": ["C"]}, "B": {"bus": ["A"], "taxi": ["E"]},\n'
      .. '"C": {"bus": ["D"]<, "taxi": ["A"]>}, "D": {"bus": ["C"], "taxi": ["E"]},'
      .. '"E": {"taxi": ["D", "B"]}}',
    ["pairs"] = '[["A", "B"], ["B", "A"], ["B", "C"]<, ["C", "B"]>, ["C", "A"], ["A", "C"]]',
    ["records"] = '{"edges": [\n\t{"from": "A", "to": "B"},\n\t{"from": "B", "to": "A"},\n'
      .. '\t{"to": "\\u00c9", "km": 1.0, "from": "B"}<,\n\t{"to": "B", "km": 1.0, '
      .. '"from": "\\u00c9"}>\n]}',
    ["strings of neighbours"] = '[{"name": "A", "neighbors": "B, C"}, {"name": "B", '
      .. '"neighbors": "A<, C>"},'
      .. '{"name": "C", "neighbors": "A, B"}]',
    ["JSON with comments"] = '{"A": ["B", "C"], "C": ["A", "B"], '
      .. '"B": [\n  "A"<,> // road<\n  "C">\n]}',
  }) do
    it(shape, function()
      assert.same({ [name_of(text)] = with(text) }, fix({ [name_of(text)] = without(text) }).files)
    end)
  end

  it("our own export", function()
    local text = "from,to,km\nA,B,1\nB,A,1\nA,Zürich,2.5\nB,C,1\nC,B,1\n"
    local options = { describe = STRICT, check = false }
    local wrong = assert(bw.render({ name = "m.csv", text = text }, "json", {}, options))
    local right = assert(bw.render({ name = "m.csv", text = text .. "Zürich,A,2.5\n" }, "json"))
    assert.equal(right, fix({ ["m.json"] = wrong }).files["m.json"])
  end)

  it("the file that has the row, of several", function()
    local files = { ["taxi.csv"] = "1,2\n2,1\n3,4\n4,3\n", ["bus.csv"] = "1,3\n3,1\n2,4\n" }
    assert.same({ ["bus.csv"] = files["bus.csv"] .. "4,2\n" }, fix(files).files)
  end)
end)

describe("fix drops a stray neighbour or a repeat from", function()
  local function drop()
    return "drop"
  end
  for shape, text in pairs({
    ["lines with a colon"] = "A: <C, >B<, B>\nB: A, C\nC: B\n",
    ["a line that is there twice"] = "A: B, C\nB: A, C\nC: A, B\n<B: A, C\n>",
    ["rows that run on"] = "A<,C>,B\nB,A,C,D\nC,B\nD,B\n",
    ["numbered columns"] = "name,link 1,link 2\nA,B,<C>\nB,A,C\nC,B,\n",
    ["an object of lists"] = '{"A": [\n  <"C",\n  >"B"\n], "B": ["A", "C"], "C": ["B"], '
      .. '"D": [< "B" >]}',
    ["JSON with comments"] = '{"A": ["B"<,> /* ? */ <"C">], "B": ["A", "C"], "C": ["B"]}',
    ["nodes and edges"] = '{"nodes": [{"id": "A"}, {"id": "B"}<, {"id": "A"}>, {"id": "C"}],\n'
      .. '"links": [<{"source": "A", "target": "C"}, >{"source": "A", "target": "B"},\n'
      .. '{"source": "B", "target": "A"}, {"source": "B", "target": "C"},\n'
      .. '{"source": "C", "target": "B"}]}',
  }) do
    it(shape, function()
      local files = fix({ [name_of(text)] = with(text) }, { ask = drop }).files
      assert.same({ [name_of(text)] = without(text) }, files)
    end)
  end
end)

it("fix keeps a second line of a space that has further neighbours", function()
  local result = fix({ ["m.txt"] = "A: B, C\nB: A\nC: A, B\nB: C\n" })
  assert.same({ {}, "cannot-mend" }, { result.files, result.problems[#result.problems].code })
end)

describe("fix corrects a misspelt name in", function()
  for shape, text in pairs({
    ["a cell"] = "name,neighbors\nAshford,Bree;Carn\nBree,Ashf<o>rd;Carn\nCarn,Ashford;Bree\n",
    ["a key"] = '{"Ashford": {"Bree": 1, "Carn": 2}, "Bree": {"Ashf<o>rd": 1}, '
      .. '"Carn": {"Ashford": 2}}',
  }) do
    it(shape, function()
      assert.same(
        { [name_of(text)] = with(text) },
        fix({ [name_of(text)] = without(text) }, {}).files
      )
    end)
  end
end)

describe("fix names the change, and makes none, in", function()
  for name, text in pairs({
    ["m.yaml"] = "A: [B, C]\nB: [A, C]\nC: [A]\n",
    ["m.dot"] = "digraph { A -> B -> A -> C -> A; B -> C }",
    ["m.csv"] = "name,link 1,link 2\nA,B,C\nB,A,C\nC,A,D\nD,C,\n",
  }) do
    it(name, function()
      local result = fix({ [name] = text })
      assert.same({ {}, {}, { { "C", "B" } } }, { result.files, result.changes, result.rows })
      assert.matches('by hand: add "C" to "B"', result.problems[#result.problems].message, 1, true)
    end)
  end
end)

corpus.it("fix mends a real adjacency list as its user answers", function()
  local text = corpus.read("wild/pandemic-zvarik/cities.csv")
  local function ask(row)
    return row.from == "Milan" and "drop" or "add"
  end
  local result = assert(bw.fix({ name = "cities.csv", text = text }, { ask = ask }))
  local mended = { name = "cities.csv", text = result.files["cities.csv"] }
  assert.same({ 3, 93 }, { #result.changes, bw.info(mended).pairs })
  assert.is_nil(tostring(result.problems[1]):find("error"))
  assert.equal(#text + #"Kolkata" + #"Khartoum" - #"St. Petersburg", #mended.text)
end)
