local checking = require "spec.support.checking"

local brief, coast = checking.brief, checking.coast

local function draft(changes)
  return checking.problems(coast(changes), { draft = true })
end

-- Typed as far as Carlow's rows, with `more` changes.
local function half_typed(more)
  local rows = more or {}
  for line = 10, 17 do
    rows[line] = false
  end
  return rows
end

local UNDECLARED = { [5] = false, [6] = false, [7] = false, [8] = false }

describe("checking a draft", function()
  it("says nothing of a finished map", function()
    assert.same({}, draft())
  end)

  it("makes one to-do list of the spaces not yet declared", function()
    local found = draft({ spaces = UNDECLARED, connections = half_typed() })
    assert.same({ "to-do" }, brief(found))
    assert.equal(
      'still to do: declare 2 spaces ("North Bay" and "Dunmore"); add 2 reverse rows',
      found[1].message
    )
  end)

  it("lists declared spaces whose rows are still to come, counts and components", function()
    local found = draft({
      connections = half_typed({ [18] = "Élgin,South Bay,port" }),
      lua = 'map.spaces.counts = { { 3, "forts", type = "fort" } }',
    })
    assert.same({ "to-do" }, brief(found))
    assert.equal(
      'still to do: list the connections of 3 spaces ("Dunmore", "North Bay" and "South Bay"); '
        .. "add 3 reverse rows; join 1 component to the rest; add the missing forts (2)",
      found[1].message
    )
  end)

  it("still shows real slips", function()
    local connections = half_typed({ [2] = "Ashford,Brigeton,road", [8] = "Carlow,Bridgeton,road" })
    connections[7] = false
    local spaces = { [2] = "Ashford,fort,red" }
    table.move(UNDECLARED, 5, 8, 5, spaces)
    assert.same(
      { "wrong-count", "2 unknown-space", "3 missing-reverse", "7 reverse-mismatch", "to-do" },
      brief(draft({ spaces = spaces, connections = connections }))
    )
  end)

  it("finds no slip wherever the typing of a right map stops", function()
    for last = 1, 14 do
      local connections = {}
      for line = last + 1, 17 do
        connections[line] = false
      end
      assert.same({ "to-do" }, brief(draft({ connections = connections })))
    end
  end)

  it("takes no row that awaits its reverse for a wrong destination", function()
    local found = draft({ connections = half_typed({ [2] = false }) })
    assert.same({ "4 missing-reverse", "to-do" }, brief(found))
  end)

  it("takes a name two letters from a declared one for a space yet to come", function()
    local changes = { connections = { [18] = "Élgin,Bridgeman,road" } }
    assert.equal("Bridgeton", checking.only(coast(changes)).suggestion)
    assert.same({ "to-do" }, brief(draft(changes)))
  end)

  it("only warns of a name that resembles a declared one, as it may be yet to come", function()
    local found = draft({ connections = { [18] = "Élgin,Marlow,road" } })
    assert.same({ 1, "warning", "Carlow" }, { #found, found[1].severity, found[1].suggestion })
  end)
end)
