-- Real files that other people made, read from the folder in BOARDWRIGHT_CORPUS.
local busted = require "busted"

local corpus = {}

local root = os.getenv("BOARDWRIGHT_CORPUS")
corpus.present = root ~= nil and root ~= ""

function corpus.path(name)
  return root .. "/" .. name
end

function corpus.read(name)
  local file <close> = assert(io.open(corpus.path(name), "rb"))
  return file:read("a")
end

-- As `it`, for a spec that needs the corpus. Without it the spec is reported as skipped.
function corpus.it(name, body)
  if corpus.present then
    busted.it(name, body)
  else
    busted.pending(name .. " (BOARDWRIGHT_CORPUS is not set)")
  end
end

return corpus
