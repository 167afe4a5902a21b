local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local folder = require "boardwright.base.folder"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local function read(bytes, encoding)
  local place = folder.in_memory({ ["a.csv"] = bytes })
  return failure.catch(place.text, place, "a.csv", encoding)
end

local function refusal(place, name)
  local _, _, problems = failure.catch(place.bytes, place, name)
  return problems and problems[1].code
end

describe("a folder's text", function()
  local forms = {
    { "UTF-8", "Zü€\r\n" },
    { "UTF-8 with BOM", "\xEF\xBB\xBFZü€\r\n" },
    { "UTF-16LE with BOM", "\xFF\xFEZ\0\xFC\0\xAC\x20\r\0\n\0" },
    { "UTF-16BE with BOM", "\xFE\xFF\0Z\0\xFC\x20\xAC\0\r\0\n" },
    { "UTF-16LE", "Z\0\xFC\0\xAC\x20\r\0\n\0", given = true },
    { "UTF-32BE with BOM", (">I4I4I4I4I4I4"):pack(0xFEFF, 0x5A, 0xFC, 0x20AC, 13, 10) },
    { "Windows-1252", "Z\xFC\x80\r\n", given = true },
    { "Windows-1258", "Z\xFC\x80\r\n", given = true },
  }
  for _, form in ipairs(forms) do
    it("is the same from " .. form[1] .. ", and encodes back to the same bytes", function()
      assert.same({ "Zü€\r\n", form[1] }, { read(form[2], form.given and form[1]) })
      assert.equal(form[2], core.text.encode("Zü€\r\n", form[1]))
    end)
  end

  it("joins UTF-16's surrogate pairs", function()
    assert.equal("🎲", (read("\xFF\xFE\x3C\xD8\xB2\xDF")))
    assert.equal("\xFF\xFE\x3C\xD8\xB2\xDF", core.text.encode("🎲", "UTF-16LE with BOM"))
  end)

  it("grows as much as it needs, and keeps a last letter that could take an accent", function()
    assert.equal(("€"):rep(5000) .. "a", (read(("\x80"):rep(5000) .. "a", "Windows-1258")))
  end)

  it("cannot be encoded where a character does not fit", function()
    assert.is_nil(core.text.encode("Łódź", "Windows-1252"))
  end)

  local broken = {
    ["a workbook"] = { "PK\3\4\20\0", "a.csv:1: error: this is a spreadsheet workbook" },
    ["an old workbook"] = { "\xD0\xCF\x11\xE0", "a.csv:1: error: this is a spreadsheet workbook" },
    ["rich text"] = { "{\\rtf1 a}", "a.csv:1: error: this is a rich text document" },
    ["binary data"] = { "name,type\nabc,def\0ghi", "a.csv:2: error: this is not a text file" },
    ["two encodings at once"] = { "Zürich\rOrl\xE9ans", "a.csv:2: error: byte 0xE9 is not UTF-8" },
    ["half a character"] = {
      "\xFF\xFEa\0\n\0\x3C\xD8",
      "a.csv:2: error: byte 0x3C is not UTF-16LE",
    },
  }
  for name, case in pairs(broken) do
    it("is refused with its line for " .. name, function()
      assert.equal(case[2], select(2, read(case[1])):sub(1, #case[2]))
    end)
  end
end)

describe("a folder", function()
  it("lists its files in order, without folders or hidden files", function()
    local dir = scratch({ ["b.csv"] = "", ["B.csv"] = "", [".a"] = "", ["sub/c"] = "" })
    assert.same({ "B.csv", "b.csv" }, folder.on_disk(dir.path):names())
  end)

  it("reads no name that leads out of it", function()
    local dir = scratch({ secret = "x", ["map/a"] = "" })
    local place = folder.on_disk(dir:file("map"))
    for _, name in ipairs({ "../secret", "./../secret", dir:file("secret"), "a\0b" }) do
      assert.equal("outside-folder", refusal(place, name))
      assert.is_false(place:has(name))
    end
  end)

  it("follows links out of it, and reads hidden files, only until a script has run", function()
    local dir = scratch({ secret = "x", ["map/.env"] = "y" })
    run.shell("ln -s ../secret map/link", { cwd = dir.path })
    local place = folder.on_disk(dir:file("map"))
    assert.equal("xy", place:bytes("link") .. place:bytes(".env"))
    place:guard()
    assert.equal("outside-folder", refusal(place, "link"))
    assert.equal("outside-folder", refusal(place, ".env"))
  end)

  it("does not wait on a pipe that lies in it", function()
    local dir = scratch()
    run.shell("mkfifo spaces.csv", { cwd = dir.path })
    assert.equal("cannot-open", refusal(folder.on_disk(dir.path), "spaces.csv"))
  end)

  it("refuses a file past the limit without reading it", function()
    local dir = scratch()
    local file = assert(io.open(dir:file("big.csv"), "wb"))
    file:seek("set", 1 << 32)
    file:write("x"):close()
    assert.equal("too-large", refusal(folder.on_disk(dir.path), "big.csv"))
  end)
end)
