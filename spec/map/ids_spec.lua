local bw = require "boardwright"
local checking = require "spec.support.checking"

local SPACES = { "id,name", "lon,London", "par,Paris", "rom,Rome" }

describe("an id", function()
  it("in another case gets a suggestion", function()
    local found =
      checking.only(checking.files(SPACES, { "from,to", "lon,par", "PAR,rom", "rom,lon" }))
    assert.same({ "unknown-space", "par" }, { found.code, found.suggestion })
  end)

  it("names its space in a question", function()
    local files = checking.files(SPACES, { "from,to", "lon,par", "par,rom" })
    assert.same(
      { "London", "Paris", "Rome" },
      assert(bw.load({ files = files })):path("LON", "rom").path
    )
  end)

  it("and a label come back from node-link JSON as they were", function()
    local spaces = { "name,id,label", "Bern,7,The capital", "Chur,9,An old town" }
    local map = assert(bw.load({ files = checking.files(spaces, { "from,to", "Bern,Chur" }) }))
    local again = assert(bw.load({ files = { ["m.json"] = assert(bw.render(map, "node-link")) } }))
    assert.same({}, bw.check(again))
    assert.same({ 7, "The capital" }, { again:space("Bern").id, again:space("Bern").label })
  end)
end)
