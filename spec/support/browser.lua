-- Drives a web page in headless Chromium, through browser.js.

local json = require "boardwright.json"
local tools = require "spec.support.tools"

local browser = {}

local CHROMIUM = tools.find "chromium" or tools.find "chromium-browser"

--- Whether Chromium, Node.js and playwright-core are all installed.
function browser.available()
  local _, found = tools.run [[node -e 'require.resolve("playwright-core")' 2>&1]]
  return CHROMIUM ~= nil and found
end

--- Opens `html` at the size of a phone, and returns what `steps` returns: the body of an async
--- JavaScript function that has Playwright's `page`. Any error on the page's console fails.
function browser.run(html, steps, size)
  size = size or { width = 390, height = 844 }
  local page <close> = tools.file(html, "html")
  local script <close> = tools.file(steps, "js")
  local command = "node spec/support/browser.js '%s' '%s' '%s' %d %d"
  local output = tools.run(command:format(CHROMIUM, page.path, script.path, size.width, size.height))
  local result = json.decode(output, "the browser's answer")
  assert(not result.errors[1], table.concat(result.errors, "\n"))
  return result.value
end

return browser
