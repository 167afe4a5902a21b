--- How fast boards are dealt, beside plain reshuffling in C; and how even and balanced they are.
local bw = require "boardwright"
local measure = require "bench.support.measure"
local odds = require "spec.support.odds"
local plans = require "spec.support.plans"

local RESHUFFLE = (os.getenv("BOARDWRIGHT_BUILD") or "build") .. "/reshuffle"
local COMPILE = "${CC:-cc} -std=c11 -O2 -Icsrc bench/support/reshuffle.c csrc/base/random.c -o '%s'"

---@param rules "default"|"fair"
---@return integer boards That reshuffling finds in a second.
local function reshuffled(rules)
  local pipe <close> = assert(io.popen(("'%s' %s"):format(RESHUFFLE, rules)))
  return assert(pipe:read("n"))
end

---@param seconds number
---@return string
local function ms(seconds)
  return ("%.3g ms"):format(seconds * 1e3)
end

---@param label string
---@param rate number
---@param remark? string
local function rate_row(label, rate, remark)
  measure.row(label, ("%.0f a second"):format(rate), remark)
end

--- The time for each board of a batch, making the tables and choosing the method included.
---@param scenario string
---@param rules boardwright.RuleSpec[]
---@param count integer
---@return number
local function time_a_board(scenario, rules, count)
  return measure.cpu(function()
    -- With `progress`, no choice is remembered from the last batch.
    local options = { seed = 1, count = count, rules = rules, progress = function() end }
    for _ in assert(bw.deals(scenario, options)) do
    end
  end, 3) / count
end

local function default_boards()
  local baseline, dealer =
    reshuffled("default"), plans.dealer(plans.default(), plans.rules "red-apart")
  local rate = 1e6 / measure.cpu(function()
    dealer:census(1, 1000000)
  end)
  rate_row("default, reshuffled in C until legal", baseline)
  rate_row(
    "default, dealt in C",
    rate,
    ("%.1f times that; target: 2,000,000"):format(rate / baseline)
  )
  rate_row("default, through bw.deals", 1 / time_a_board("default", {}, 300000))

  -- The boards come to 700 MB, so they fit under this cap only if none is kept.
  local capped = "sh -c 'ulimit -v 32768; exec %s default --seed 1 --count 300000 --format json'"
  rate = 300000 / measure.process(capped:format(measure.program), 3)
  rate_row("default, --count --format json in 32 MB", rate, "target: 100,000")
end

local function strict_rules()
  measure.row("fair, reshuffled in C until legal", ("%d in a second"):format(reshuffled("fair")))
  for _, case in ipairs { { "default", "2 ms" }, { "five-six", "5 ms" } } do
    local first, each =
      time_a_board(case[1], { "fair" }, 1), time_a_board(case[1], { "fair" }, 1000)
    local remark = ("the first takes %s; target: %s"):format(ms(first), case[2])
    measure.row(("fair on %s, a board in a batch of 1000"):format(case[1]), ms(each), remark)

    local scenario, start = assert(bw.load(case[1])), os.clock()
    for seed = 1, 200 do
      assert(bw.deal(scenario, { seed = seed, rules = { "fair" } }))
    end
    measure.row("  and by a call of bw.deal for each", ms((os.clock() - start) / 200))
  end

  local own = {
    name = "own",
    pair = function(a, b)
      return a.terrain ~= b.terrain
    end,
  }
  local bundled = time_a_board("default", { "terrain-apart" }, 3000)
  local users = time_a_board("default", { own }, 3000)
  measure.row("terrain-apart, a board", ms(bundled))
  measure.row(
    "the same as a user's pair rule",
    ms(users),
    ("%.2f times that"):format(users / bundled)
  )
end

local function corner_pips()
  local counts, chances, layouts = {}, {}, 0
  local options = { seed = 1, count = 10000, rules = { "corner-pips=9" } }
  for board in assert(bw.deals("default", options)) do
    local layout = odds.pip_layout(board)
    layouts = layouts + (counts[layout] and 0 or 1)
    counts[layout], chances[layout] = (counts[layout] or 0) + 1, 1 / 192
  end
  local remark = ("chi-square %.0f; target: 192, under 270"):format(
    (odds.chi_square(counts, chances))
  )
  measure.row("corner-pips=9, 10000 boards", ("%d layouts"):format(layouts), remark)

  for _, case in ipairs {
    { "default", "impossible-rules", "proved impossible", "0.25 s" },
    { "five-six", "no-board-found", "given up", "10 s" },
  } do
    local seconds = measure.cpu(function()
      local _, _, problems = bw.deal(case[1], { rules = { "corner-pips=8" } })
      assert(problems and problems[1].code == case[2] and problems[1].suggestion == "corner-pips=9")
    end, 1)
    local label = ("corner-pips=8 on %s, %s"):format(case[1], case[3])
    measure.row(label, ("%.2f s"):format(seconds), "target: " .. case[4])
  end
end

local function balance()
  local scores, times, shuffled = {}, {}, {}
  for seed = 1, 200 do
    local start = os.clock()
    local board = assert(bw.deal("default", { seed = seed, balance = true }))
    times[seed], scores[seed] = os.clock() - start, assert(bw.score(board)).score
    shuffled[seed] = assert(bw.score(assert(bw.deal("default", { seed = seed })))).score
  end
  measure.row("200 shuffles, median score", ("%.4f"):format(measure.median(shuffled)))
  measure.row(
    "200 balanced, median score",
    ("%.4f"):format(measure.median(scores)),
    "target: 0.008"
  )
  measure.row(
    "200 balanced, worst score",
    ("%.4f"):format(math.max(table.unpack(scores))),
    "target: 0.02"
  )
  measure.row("200 balanced, median time", ms(measure.median(times)), "target: 100 ms")
end

assert(os.execute(COMPILE:format(RESHUFFLE)))
measure.heading("Dealing")
default_boards()
strict_rules()
corner_pips()
balance()
