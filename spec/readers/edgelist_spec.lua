local reading = require "spec.support.reading"

local function read(text)
  local map = reading.load({ ["m.edgelist"] = text })
  return { reading.links(map), reading.problems(map) }
end

describe("networkx's edge list", function()
  it("has a column for each attribute, in Python's spelling", function()
    local text =
      [[a b {'w': -1.5e1, 'note': 'it\'s {é}, \xe9', 'by': ('bus', "o'car"), 'open': False}
# a comment
b c {'w': np.float64(2.5), 'note': None, 'to': 'x'}
c d
]]
    local first = "a-b(w=-15 note='it's {é}, é' by={bus/o'car} open=false)"
    assert.same({ first .. ", b-c(w=2.5 to_2='x'), c-d", "" }, read(text))
  end)

  it("may have another delimiter, and then spaces in names", function()
    assert.same({ "New York-Boston(w=1)", "" }, read("New York;Boston;{'w': 1}\n"))
    assert.same({ "New York-Boston", "" }, read("New York\tBoston\t{}\n"))
  end)

  it("has a line reported whose names or attributes are unclear", function()
    local text = "a b {}\nNew York b {}\nb c {'w': {'x': 1}}\nc d {'w': 1\nd e {'w': 1} x\n"
    assert.same({ "a-b", "2 bad-line, 3 bad-line, 4 bad-line, 5 bad-line" }, read(text))
  end)
end)
