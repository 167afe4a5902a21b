local options = require "boardwright.base.options"

local DECLARED = {
  reveal = false,
  tiles = { default = 19, type = "integer", min = 1, max = 100 },
  scale = 1.5,
  tops = { default = "flat", choices = { "flat", "pointed" } },
  theme = { type = "any" },
}

describe("declared options", function()
  it("take their defaults", function()
    local defaults = { reveal = false, tiles = 19, scale = 1.5, tops = "flat" }
    assert.same(defaults, options.resolve(DECLARED, nil, "it"))
  end)

  it("convert text to their types", function()
    local given = { reveal = "Yes", tiles = "30", scale = "2", tops = "POINTED", theme = {} }
    local resolved = { reveal = true, tiles = 30, scale = 2, tops = "pointed", theme = {} }
    assert.same(resolved, options.resolve(DECLARED, given, "it"))
    assert.is_false(options.resolve({ on = true }, { on = "false" }, "it").on)
  end)

  local wrong = {
    { { tile = 3 }, '"tile" is not an option of it; did you mean "tiles"?' },
    { { tiles = "2.5" }, 'option tiles of it must be a whole number from 1 to 100, not "2.5"' },
    { { tiles = 101 }, "option tiles of it must be a whole number from 1 to 100, not 101" },
    { { tiles = "x" }, 'option tiles of it must be a whole number from 1 to 100, not "x"' },
    { { scale = "1e999" }, 'option scale of it must be a number, not "1e999"' },
    { { reveal = "maybe" }, 'option reveal of it must be true or false, not "maybe"' },
    { { tops = "round" }, 'option tops of it must be "flat" or "pointed", not "round"' },
  }
  for _, case in ipairs(wrong) do
    it("refuse: " .. case[2], function()
      assert.has_error(function()
        options.resolve(DECLARED, case[1], "it")
      end, "boardwright: " .. case[2])
    end)
  end
end)
