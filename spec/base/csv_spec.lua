local core = require "boardwright.core"
local corpus = require "spec.support.corpus"
local json = require "boardwright.json"

local function fields(text, dialect)
  local rows, problems = core.csv.rows(text, dialect)
  for _, row in ipairs(rows) do
    row.line = nil
  end
  return rows, problems
end

describe("the CSV scanner", function()
  it("takes quotes off, and keeps the separators, line ends and blanks inside them", function()
    local text = '"a,b"," c ","d""e","f\r\ng",""\n'
    assert.same({ { "a,b", " c ", 'd"e', "f\r\ng", "" } }, (fields(text)))
  end)

  it("trims the blanks round a field, quoted or not", function()
    assert.same({ { "a b", "c", "d" } }, (fields(' a b ,\t"c" , d\t\n')))
  end)

  it("counts lines across any line end, blank rows and quoted ones", function()
    local rows = core.csv.rows('a\r\n\r\n"b\nb"\r,,\nc')
    assert.same({ { "a", line = 1 }, { "b\nb", line = 3 }, { "c", line = 6 } }, rows)
  end)

  it("splits at any run of blanks when the separator is a space", function()
    assert.same({ { "a", "b c", "d" } }, (fields('  a \t"b c"\td \n', { separator = " " })))
  end)

  it("skips comment lines and trailing comments, and counts them", function()
    local rows, _, comments = core.csv.rows('# a\n// b\nc,d # e\nf,"g" // h\ni, # j\n```\n')
    assert.same({ { "c", "d", line = 3 }, { "f", "g", line = 4 }, { "i", line = 5 } }, rows)
    assert.same({ count = 6 }, comments)
  end)

  it("takes no comment from a number sign or a URL", function()
    local rows = fields("#,name\n#1,Pier #3,#ff0000,http://a.b/#c\n")
    assert.same({ { "#", "name" }, { "#1", "Pier #3", "#ff0000", "http://a.b/#c" } }, rows)
    assert.same({ { "# a // b" } }, (fields("# a // b", { comments = false })))
  end)

  it("keeps a quote that means inches", function()
    assert.same({ { '12"', 'a "b" c' } }, (fields('12",a "b" c')))
  end)

  for name, text in pairs({
    ["is never closed"] = 'a,b\n"c,d\ne,f\n',
    ["is closed only by the next that opens"] = 'a,b\n"c,d\n"e",f\n',
    ["was never opened"] = 'a,b\nc",d\ne,f\n',
  }) do
    it("reports a quote that " .. name .. " at its line, and reads on", function()
      local rows, problems = fields(text)
      assert.same({ { "a", "b" }, { "c", "d" }, { "e", "f" } }, rows)
      assert.same({ 1, "stray-quote", 2 }, { #problems, problems[1].code, problems[1].line })
    end)
  end

  it("says how to write a quote inside quotes", function()
    assert.matches("write a quote twice", select(2, fields('"a "b" c",d\n'))[1].message)
  end)

  it("gives the bytes that each field takes up", function()
    local text = 'a,b\r\n c ,"d""e" # f\r\n'
    local row = core.csv.locate(text, {}, { [2] = true })[2]
    assert.equal(' c ,"d""e" # f\r\n', text:sub(row.first, row.last))
    assert.equal("c", text:sub(row.spans[1].first, row.spans[1].last))
    assert.equal('"d""e"', text:sub(row.spans[2].first, row.spans[2].last))
  end)

  corpus.it("parses the eleven good csv-spectrum files to their JSON", function()
    local count = 0
    for _, file in ipairs(core.os.list(corpus.path("csv-spectrum/csvs"))) do
      local name = file:match("^(.*)%.csv$")
      if name ~= "location_coordinates" then
        local rows, problems = core.csv.rows(corpus.read("csv-spectrum/csvs/" .. file))
        local records = {}
        for index = 2, #rows do
          records[index - 1] = {}
          for field, column in ipairs(rows[1]) do
            records[index - 1][column] = rows[index][field]
          end
        end
        local expected = json.decode(corpus.read("csv-spectrum/json/" .. name .. ".json"))
        assert.same({ expected, {} }, { records, problems }, name)
        count = count + 1
      end
    end
    assert.equal(11, count)
  end)
end)

describe("a written CSV field", function()
  it("is guarded where a spreadsheet would run it, but not where it is a number", function()
    local cases = { ["=1"] = "'=1", ["@a"] = "'@a", ["-a"] = "'-a", ["-1.5"] = "-1.5" }
    for text, written in pairs(cases) do
      assert.equal(written, core.csv.field(text))
    end
  end)

  it("reads back unchanged, whatever it holds", function()
    local random, alphabet = core.random.new(1), "a1 ,;\t\"'#/=-`\r\n"
    for _ = 1, 5000 do
      local text, separator = "", ({ ",", ";", "\t", " " })[random:integer(1, 4)]
      for _ = 1, random:integer(1, 5) do
        local at = random:integer(1, #alphabet)
        text = text .. alphabet:sub(at, at)
      end
      local field = core.csv.field(text, separator)
      local rows, problems = fields(field .. separator .. field, { separator = separator })
      assert.same({ { { text, text } }, {} }, { rows, problems })
    end
  end)
end)
