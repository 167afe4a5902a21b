-- The extension's variable set-up: shuffled terrain, and the lettered tokens laid in order.
-- stylua: ignore
local A_TO_ZC = {
  2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4,
  8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6,
}

return {
  extends = "five-six",
  title = "The base game for 5-6 players, tokens in a spiral",
  description = "Tokens A to Zc run anticlockwise and inward from any tip, skipping the deserts.",
  edition = "5-6 Player Extension, editions with tokens lettered A to Zc",
  source = "jdmonin/JSettlers2; one other generator gives the same order",

  deal = function(draft, random)
    local tips = draft:tips()
    local path = draft:spiral(tips[random(#tips)])
    draft:lay(table.remove(path, random(#path)), "Desert")
    draft:lay(table.remove(path, random(#path)), "Desert")
    for letter, tile in ipairs(path) do
      draft:lay(tile, A_TO_ZC[letter])
    end
  end,
}
