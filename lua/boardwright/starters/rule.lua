--- A rule file that works on boards and on maps.

local SCRIPT = [[
-- Try it:  boardwright default --rule $WORD.lua
--          boardwright check here-i-stand --rule $WORD.lua
-- Keep the half that you need.
return {
  name = $NAME,

  -- For boards: may these two land tiles be neighbours? There are also `tile`, `tokens`, `corner`
  -- and `harbor`. A tile has `terrain`, `resource`, `roll` and `pips`.
  pair = function(a, b)
    return not (a.terrain == "Forest" and b.terrain == "Hills")
  end,

  -- For maps: report whatever is wrong. A space has the columns of its row.
  map = function(map, report)
    for space in map:spaces() do
      if space.type == "capital" and not map:connections(space.name)() then
        report(space, space.name .. " has no connection")
      end
    end
  end,
}
]]

return { { ending = ".lua", text = SCRIPT } }
