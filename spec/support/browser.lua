-- Drives a web page in headless Chromium, through browser.js.

local json = require "boardwright.json"
local needs = require "spec.support.needs"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local browser = {}

--- Like busted's `it`, but skipped where the browser or its driver is not installed.
browser.it = needs("chromium", "node", "node_modules/playwright-core").it

--- Opens `html` at the size of a phone, and returns what `steps` returns: the body of an async
--- JavaScript function that has Playwright's `page`. Any error on the page's console fails.
function browser.run(html, steps, size)
  size = size or { width = 390, height = 844 }
  local dir = scratch()
  local page, script =
    run.quote(dir:write("page.html", html)), run.quote(dir:write("steps.js", steps))
  local command = 'node spec/support/browser.js "$(command -v chromium)" %s %s %d %d'
  local ran = run.shell(command:format(page, script, size.width, size.height))
  assert(ran.code == 0, ran.err)
  local result = json.decode(ran.out, "the browser's answer")
  assert(not result.errors[1], table.concat(result.errors, "\n"))
  return result.value
end

return browser
