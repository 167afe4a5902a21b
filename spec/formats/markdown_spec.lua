local bw = require "boardwright"
local needs = require "spec.support.needs"
local run = require "spec.support.run"
local samples = require "spec.support.sample_maps"

local function valley()
  return samples.once(
    "from,to,type\nEms,Écu,road\nEms,Aix,pass\nEms,Foix,road\n",
    "name,home_power\nEms,north\nÉcu,south\nAix,north\nFoix,\n"
  )
end

describe("the markdown format", function()
  it("gives each space a row, with its exits counted and grouped", function()
    assert.equal(
      [[
# sample

4 spaces and 3 links.

| Space | home_power | Exits | To (type) |
|---|---|--:|---|
| **Ems** | north | 3 | Aix (pass)<br>Écu · Foix (road) |
| **Écu** | south | 1 | Ems (road) |
| **Aix** | north | 1 | Ems (pass) |
| **Foix** |  | 1 | Ems (road) |
]],
      bw.render(valley(), "markdown")
    )
  end)

  it("groups by a column and sorts by name", function()
    local outline = {}
    for line in
      bw.render(valley(), "markdown", { group = "Home Power", sort = true }):gmatch("[^\n]+")
    do
      outline[#outline + 1] = line:match("^## .*") or line:match("^| %*%*(.-)%*%*")
    end
    assert.same(
      { "## north", "Aix", "Ems", "## south", "Écu", "## No home_power", "Foix" },
      outline
    )
  end)

  it("shows a line break as one, and spells out what cannot be shown", function()
    local spaces = { { name = "A", note = "one\ntwo\r\nthree\tfour\27" }, { name = "B" } }
    local connections = { { from = "A", to = "B", note = "by\nnight" } }
    local map = require("boardwright.map").new({ spaces = spaces, connections = connections })
    assert.equal(
      "| **A** | one<br>two<br>three&#9;four\\x1B | 1 | B (by<br>night) |",
      bw.render(map, "markdown"):match("| %*%*A[^\n]*")
    )
  end)

  it("raises for a column that is not there", function()
    assert.error_matches(function()
      bw.render(valley(), "markdown", { group = "home_powr" })
    end, 'did you mean "home_power"')
  end)

  needs("cmark-gfm").it("shows awkward names as text when GitHub's parser reads it", function()
    local stdin = bw.render(samples.awkward(), "markdown")
    local html = run.shell("cmark-gfm --unsafe -e table -e strikethrough", { stdin = stdin }).out
    local entities, shown = { lt = "<", gt = ">", quot = '"', amp = "&" }, {}
    for name, note in html:gmatch("<td><strong>([^<]*)</strong></td>\n<td>([^<]*)</td>") do
      assert.equal(name, note)
      shown[#shown + 1] = name:gsub("&(%a+);", entities)
    end
    assert.same(samples.AWKWARD, shown)
  end)
end)
