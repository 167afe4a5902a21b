local core = require "boardwright.core"
local corpus = require "spec.support.corpus"
local manual = require "spec.support.manual"
local sources = require "spec.support.sources"

local PAGES = sources.find("*.md", "README.md docs data examples")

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
      for link, anchor in
        sources.read(page):gsub("```.-```", ""):gmatch("%]%(([^:)#]*)#?([^:)]*)%)")
      do
        local path = link == "" and page or page:gsub("[^/]*$", "", 1) .. link
        local exists = core.os.examine(path) and anchor == ""
        for heading in
          (anchor ~= "" and core.os.examine(path) and sources.read(path) or ""):gmatch(
            "\n#+ ([^\n]*)"
          )
        do
          exists = exists or heading:lower():gsub("[^%w _-]", ""):gsub(" ", "-") == anchor
        end
        broken[#broken + 1] = not exists and ("%s: %s#%s"):format(page, link, anchor) or nil
      end
    end
    assert.same({}, broken)
  end)
end)
