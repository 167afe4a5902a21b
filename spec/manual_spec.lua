local core = require "boardwright.core"
local corpus = require "spec.support.corpus"
local manual = require "spec.support.manual"
local run = require "spec.support.run"

local function found(pattern, folders)
  local paths = {}
  local listing = run.shell(("find %s -name '%s' | sort"):format(folders, pattern)).out
  for path in listing:gmatch("[^\n]+") do
    paths[#paths + 1] = path
  end
  return paths
end

local function contents(path)
  local file <close> = assert(io.open(path))
  return file:read("a")
end

local PAGES = found("*.md", "README.md docs data examples")

describe("the manual", function()
  for _, page in ipairs(PAGES) do
    local examples, needs_corpus = manual.examples(page), false
    for _, example in ipairs(examples) do
      needs_corpus = needs_corpus or example.notes.corpus ~= nil
    end
    local spec = needs_corpus and corpus.it or it
    if #examples > 0 then
      spec("has examples that work in " .. page, function()
        local reader, complaints = manual.reader(), {}
        for _, example in ipairs(examples) do
          complaints[#complaints + 1] = reader:try(example)
        end
        assert(#complaints == 0, table.concat(complaints, "\n"))
      end)
    end
  end

  it("links only to files and headings that exist", function()
    local broken = {}
    for _, page in ipairs(PAGES) do
      for link, anchor in contents(page):gsub("```.-```", ""):gmatch("%]%(([^:)#]*)#?([^:)]*)%)") do
        local path = link == "" and page or page:gsub("[^/]*$", "", 1) .. link
        local exists = core.os.examine(path) and anchor == ""
        for heading in
          (anchor ~= "" and core.os.examine(path) and contents(path) or ""):gmatch("\n#+ ([^\n]*)")
        do
          exists = exists or heading:lower():gsub("[^%w _-]", ""):gsub(" ", "-") == anchor
        end
        broken[#broken + 1] = not exists and ("%s: %s#%s"):format(page, link, anchor) or nil
      end
    end
    assert.same({}, broken)
  end)

  describe("on problem codes", function()
    local listed, source = {}, {}
    for code in contents("docs/problems.md"):gmatch("\n| `([%l%d-]+)`") do
      listed[code] = true
    end
    for _, path in ipairs(found("*.*", "lua csrc data/*/map.lua")) do
      source[#source + 1] = contents(path)
    end
    source = table.concat(source)

    it("lists every code that is reported", function()
      local missing = {}
      for _, start in ipairs({
        "problem%.error%(",
        "problem%.warning%(",
        "problem%.notice%(",
        "BW_ERROR,",
        "BW_WARNING,",
        "BW_NOTICE,",
        "code =",
      }) do
        for code in source:gmatch(start .. '%s*"([%l%d-]+)"') do
          missing[code] = not listed[code] or nil
        end
      end
      assert.same({}, missing)
    end)

    it("lists no code that is never reported", function()
      local unused = {}
      for code in pairs(listed) do
        unused[code] = not source:find('"' .. code .. '"', 1, true) or nil
      end
      assert.same({}, unused)
    end)
  end)
end)
