-- The same map, as people and their programs save it.
local reading = require "spec.support.reading"

local SPACES = "name,home_power,x\nZürich,empire,1.5\nBasel,papacy,2\n"
local CONNECTIONS = "from,to,type,weight\nZürich,Basel,road,0.5\nBasel,Zürich,road,0.5\n"
local DESCRIPTION = {
  spaces = { columns = { home_power = { "empire", "papacy" } } },
  connections = { columns = { type = { "road", "pass" } } },
}

local function utf16(format)
  return function(text)
    return (
      ("\u{FEFF}" .. text):gsub(utf8.charpattern, function(character)
        return format:pack(utf8.codepoint(character))
      end)
    )
  end
end

local function replacing(...)
  local changes = { ... }
  return function(text)
    for index = 1, #changes, 2 do
      text = text:gsub(changes[index], changes[index + 1])
    end
    return text
  end
end

local FORMS = {
  ["no change"] = replacing(),
  ["a byte order mark"] = replacing("^", "\u{FEFF}"),
  ["a byte order mark before a quoted header"] = replacing("^%a+", '\u{FEFF}"%0"'),
  ["UTF-16, low byte first"] = utf16("<I2"),
  ["UTF-16, high byte first"] = utf16(">I2"),
  ["CRLF"] = replacing("\n", "\r\n"),
  ["CR"] = replacing("\n", "\r"),
  ["no final newline"] = replacing("\n$", ""),
  ["every field quoted"] = replacing("[^,\n]+", '"%0"'),
  ["semicolons"] = replacing(",", ";"),
  ["tabs"] = replacing(",", "\t"),
  ["bars"] = replacing(",", " | "),
  ["a sep= line"] = replacing(",", "^", "^", "sep=^\n"),
  ["semicolons and decimal commas"] = replacing(",", ";", "%.", ","),
  ["tabs and decimal commas"] = replacing(",", "\t", "%.", ","),
  ["quoted decimal commas"] = replacing("(%d)%.(%d)", '"%1,%2"'),
  ["a title"] = replacing("^", "My map, second draft\nby me\n\n"),
  ["a title in a spreadsheet's first cell"] = replacing("^", "My map,,,\n,,,\n"),
  ["blank rows above the header"] = replacing("^", "\n \n"),
  ["empty rows"] = replacing("\n", "\n,,\n\n"),
  ["trailing empty columns"] = replacing("\n", ",,\n"),
  ["a leading empty column"] = replacing("[^\n]+", ",%0"),
  ["spaces round the fields"] = replacing("[^,\n]+", " %0 "),
  ["non-breaking spaces round the fields"] = replacing("[^,\n]+", "\u{A0}%0\u{A0}"),
  ["headers in another case"] = replacing("^[^\n]*", string.upper),
  ["a header in words"] = replacing("home_power", "Home\u{A0}Power"),
  ["allowed values in another case"] = replacing("papacy", "Papacy ", "road", "ROAD"),
  ["columns in another order"] = replacing("([^,\n]*),([^\n]*)", "%2,%1"),
  ["accents decomposed in some rows"] = replacing("\nZü", "\nZu\u{308}"),
  ["numbers quoted or with a point"] = replacing(",2\n", ',"2.0"\n', ",0.5\nB", ",.50\nB"),
  ["comments"] = replacing("\n", " # checked\n// so far\n", "^", "# My map\n"),
  ["a Markdown fence"] = replacing("^", "```csv\n", "\n$", "\n```\n"),
}

describe("a map's CSV files read the same with", function()
  for name, save in pairs(FORMS) do
    it(name, function()
      local files = { ["spaces.csv"] = save(SPACES), ["connections.csv"] = save(CONNECTIONS) }
      local map = reading.load(files, DESCRIPTION)
      local spaces = "Zürich(home_power='empire' x=1.5), Basel(home_power='papacy' x=2)"
      assert.equal(spaces, reading.spaces(map))
      assert.equal("Zürich-Basel(type='road' weight=0.5)", reading.links(map))
      assert.equal("", reading.problems(map))
    end)
  end
end)

describe("a map's JSON reads the same with", function()
  local text = '{\n"nodes": [{"id": "Zürich"}, {"id": "Basel"}],\n'
    .. '"links": [{"source": "Zürich", "target": "Basel", "weight": 4}]\n}\n'
  for name, save in pairs({
    ["a byte order mark"] = FORMS["a byte order mark"],
    ["UTF-16"] = utf16("<I2"),
    ["CR"] = FORMS.CR,
    ["keys in another case"] = replacing('"%a+":', string.upper),
    ["an accent decomposed and escaped"] = replacing('e": "Zü', 'e": "Zu\\u0308'),
    ["a weight in quotes"] = replacing("4", '"4"'),
    ["a weight with a point"] = replacing("4", "4.0"),
  }) do
    it(name, function()
      local map = reading.load({ ["m.json"] = save(text) })
      assert.equal("Zürich, Basel", reading.spaces(map))
      assert.equal("Zürich-Basel(weight=4)", reading.links(map))
      assert.equal("", reading.problems(map))
    end)
  end
end)
