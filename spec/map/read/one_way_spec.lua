local bw = require "boardwright"
local reading = require "spec.support.reading"

local links = reading.clean_links

local function one_way(value)
  return { connections = { one_way = value } }
end

describe("a connection runs one way", function()
  it("if a column says so, beside its type", function()
    assert.equal(
      "A-B(type='road' One Way='no'), B>C(type='road' One Way='Yes'), C-D(type='rail')",
      links("from,to,type,One Way\nA,B,road,no\nB,C,road,Yes\nC,D,rail,\n")
    )
  end)

  it("if a column denies that it runs both ways", function()
    local text =
      '[{"from":"A","to":"B","bidirectional":true},{"from":"B","to":"C","bidirectional":false}]'
    assert.equal("A-B(bidirectional=true), B>C(bidirectional=false)", links(text))
  end)

  it("if its type or direction is called so", function()
    assert.equal("A>B(type='one-way')", links("from,to,type\nA,B,one-way\n"))
    assert.equal("A>B(dir='oneway'), B-C(dir='both')", links("from,to,dir\nA,B,oneway\nB,C,both\n"))
  end)

  it("if the description names a column and its value, and not if that says false", function()
    local text = "from,to,flow\nA,B,down\nB,C,still\n"
    assert.equal("A>B(flow='down'), B-C(flow='still')", links(text, one_way({ flow = "Down" })))
    assert.equal("A-B(oneway=true)", links("from,to,oneway\nA,B,true\n", one_way(false)))
    assert.equal(
      "1 missing-column",
      reading.problems(reading.load(text, one_way({ flo = "down" })))
    )
    assert.equal("unused-type", reading.problems(reading.load(text, one_way({ flow = "dwon" }))))
  end)

  it("also once `new map` has pinned the guess", function()
    local files = { ["m.csv"] = "from,to,oneway\nA,B,false\nB,C,true\n" }
    files["map.lua"] = require("boardwright.map.description.pin").source(reading.load(files))
    assert.equal("A-B(oneway=false), B>C(oneway=true)", links(files))
    assert.same({}, bw.info(reading.load(files)).guesses)
  end)

  it("and so gets no reverse from `fix`", function()
    local text = "from,to,oneway\nA,B,no\nB,A,no\nB,C,yes\n"
    local result = assert(bw.fix(reading.source(text)))
    assert.same({ {}, {} }, { result.changes, result.problems })
  end)
end)
