-- The lines here are those of the transcribers' real slips, found by reading their files.
local bw = require "boardwright"
local checking = require "spec.support.checking"
local corpus = require "spec.support.corpus"
local run = require "spec.support.run"

local brief, problems, related = checking.brief, checking.problems, checking.related_lines

local function by_line(found)
  local lines = {}
  for _, item in ipairs(found) do
    lines[item.line or item.code] = item
  end
  return lines
end

local function first_draft()
  return {
    ["spaces.csv"] = corpus.read("here-i-stand/first-draft/spaces.csv"),
    ["connections.csv"] = corpus.read("here-i-stand/first-draft/connections.csv"),
  }
end

describe("the first draft of Here I Stand", function()
  corpus.it("has each slip told once, in file order", function()
    assert.same({
      "wrong-count",
      "138 disconnected",
      "3 missing-reverse",
      "14 unknown-space",
      "82 wrong-destination",
      "231 unknown-space",
      "264 wrong-destination",
      "321 missing-reverse",
      "324 missing-reverse",
      "331 missing-reverse",
      "336 missing-reverse",
      "350 missing-reverse",
      "413 missing-reverse",
      "418 missing-reverse",
      "465 duplicate-connection",
      "485 reverse-mismatch",
      "562 missing-reverse",
      "563 missing-reverse",
      "583 unknown-space",
    }, brief(problems(first_draft())))
  end)

  corpus.it("has the right suggestions and other lines, and no blame for stranded rows", function()
    local found = problems(first_draft())
    local at = by_line(found)
    for line, suggestion in pairs({
      [14] = "Berwick",
      [82] = "Boulogne",
      [264] = "Tyrrhenian Sea",
      [465] = "Varna",
      [583] = "Corfu",
    }) do
      assert.equal(suggestion, at[line].suggestion)
    end
    assert.same({ { 63 }, { 570 }, { 464, 470 }, { 469 } }, {
      related(at[82]),
      related(at[264]),
      related(at[465]),
      related(at[485]),
    })
    assert.matches('"Adriatic Sea", named 19 times', at[231].message)
    assert.matches("fortresses: expected 9, found 8", at["wrong-count"].message)
    for _, item in ipairs(found) do
      assert.is_nil(item.message:match("503") and item ~= at[231] or item.message:match("510"))
    end
  end)

  corpus.it("fails the command", function()
    assert.equal(1, run.cli({ "check", corpus.path("here-i-stand/first-draft") }).code)
  end)

  corpus.it(
    "is mended without inventing a road or a port, also once its sea is declared",
    function()
      local files = first_draft()
      for _, more_spaces in ipairs({ "", "Adriatic Sea,sea,sea\n" }) do
        files["spaces.csv"] = files["spaces.csv"]:gsub("\n?$", "\n", 1) .. more_spaces
        local result = assert(bw.fix({ files = files }, { add_reverse = true }))
        files["connections.csv"] = result.files["connections.csv"] or files["connections.csv"]
        for _, row in ipairs({
          "Bordeaux,Paris",
          "Paris,Boulogne",
          "Adriatic Sea,Bastia",
          "Bastia,Tyr",
        }) do
          assert.is_nil(files["connections.csv"]:find(row, 1, true))
        end
      end
      local left = {}
      for index, item in ipairs(problems(files)) do
        left[index] = item.code
      end
      assert.same({
        "wrong-count",
        "disconnected",
        "wrong-destination",
        "wrong-destination",
        "reverse-mismatch",
      }, left)
    end
  )
end)

describe("the published Here I Stand", function()
  corpus.it("passes, with a warning that the Baltic is cut off", function()
    local result = run.cli({ "check", corpus.path("here-i-stand/published") })
    assert.matches(
      '^[^\n]*warning: "Baltic Sea", "Lübeck" and "Stettin" are cut off[^\n]*\n$',
      result.out
    )
    assert.equal(0, result.code)
  end)
end)

describe("our Here I Stand", function()
  it("is silent under --strict", function()
    assert.same({ out = "", err = "", code = 0 }, run.cli({ "check", "--strict", "here-i-stand" }))
  end)
end)

describe("other games", function()
  corpus.it("Diplomacy has one border listed twice", function()
    local found = checking.only(corpus.path("diplomacy/borders.csv"))
    assert.same({ "duplicate-connection", 129, { 99 } }, { found.code, found.line, related(found) })
    assert.matches("the other way round", found.message)
  end)

  corpus.it("Ticket to Ride's double routes are one warning, or none once declared", function()
    local routes = corpus.path("ticket-to-ride-usa/routes.csv")
    local found = checking.only(routes)
    assert.same({ "parallel-links", "warning" }, { found.code, found.severity })
    assert.same({}, problems(routes, { describe = { connections = { parallel = true } } }))
  end)

  corpus.it("Risk, Pandemic and Scotland Yard have nothing wrong", function()
    for _, game in ipairs({ "risk", "pandemic-csv", "scotland-yard-json" }) do
      assert.same({}, brief(problems(corpus.path(game))))
    end
  end)
end)
