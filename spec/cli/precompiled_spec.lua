local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

describe("a checkout's precompiled modules", function()
  local BUILD = os.getenv("BOARDWRIGHT_BUILD") or run.root .. "/build"
  local dir

  local function version()
    local env = { BOARDWRIGHT_BUILD = dir:file("build") }
    return run.shell(run.quote(run.lua) .. " gen.lua --version", { cwd = dir.path, env = env }).out
  end

  before_each(function()
    dir = scratch { ["build/keep"] = "" }
    local copy = "cp -R gen.lua lua %s && cp -R %s/boardwright %s/precompiled %s/build"
    local to, build = run.quote(dir.path), run.quote(BUILD)
    assert.equal(0, run.shell(copy:format(to, build, build, to)).code)
    local saved = dir:read("build/precompiled/boardwright")
    dir:write("build/precompiled/boardwright", (saved:gsub("^(.*)%d%.%d%.%d", "%1x.y.z")))
  end)

  it("are used while their source is as it was", function()
    assert.matches("x.y.z", version(), 1, true)
  end)

  it("give way to a source that has been edited", function()
    dir:write("lua/boardwright/init.lua", dir:read("lua/boardwright/init.lua") .. "\n")
    assert.matches("%d%.%d%.%d", version())
  end)

  it("are passed over when cut short", function()
    dir:write("build/precompiled/boardwright", dir:read("build/precompiled/boardwright"):sub(1, -9))
    assert.matches("%d%.%d%.%d", version())
  end)
end)
