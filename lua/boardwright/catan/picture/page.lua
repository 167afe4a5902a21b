-- The web page of a board, or of a batch.

local Art = require "boardwright.catan.picture.art"
local board_picture = require "boardwright.catan.picture"
local caption = require "boardwright.catan.picture.caption"
local color = require "boardwright.base.drawing.color"
local score = require "boardwright.catan.score"
local drawing = require "boardwright.base.drawing"
local face_down = require "boardwright.catan.board.face_down"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local islands = require "boardwright.catan.picture.island"
local look = require "boardwright.catan.picture.look"
local overlay = require "boardwright.catan.picture.overlay"
local page = require "boardwright.base.drawing.page"
local phrase = require("boardwright.base.drawing").phrase
local problem = require "boardwright.base.problem"
local svg = require "boardwright.base.drawing.svg"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local picture_too_large = problem.declare({
  code = "picture-too-large",
  severity = "error",
  message = "a page holds at most {boards} boards and {tiles} tiles; "
    .. "use --count {count} or less, or pdf",
})

local escape = page.escape

-- Beyond these, the page is too large a file for a phone.
local MOST_BOARDS, MOST_TILES = 1000, 50000

local SECTION = [[
<section>
<header><h1>{title}</h1><p class="muted">{seed}</p></header>
<div class="water" style="background: {water}">{picture}</div>
<div class="facts">
<div class="answer needs-script" aria-live="polite">{hint}</div>
<details class="needs-script" open><summary>{chart}</summary><dl class="bars"></dl></details>
<details class="setup"><summary>{setup}</summary>{steps}</details>
{score}
<details><summary>{code_heading}</summary><p class="code">{code}</p></details>
</div>
{data}</section>]]

local SCORE = [[
<details class="score"><summary>{score}</summary>
<p class="muted">{note}</p><dl>{parts}</dl></details>]]

local CONTROLS = [[
<nav class="needs-script">
<button id="pips">{pips}</button>
<button id="previous" class="needs-batch" aria-label="{previous}">‹</button>
<span id="position" class="needs-batch muted"></span>
<button id="next" class="needs-batch primary">{next}</button>
</nav>
]]

--- Positions in the lists count from 0, as the script's do.
---@param board boardwright.Board
---@param theme boardwright.Theme
---@return table[] resources
---@return table<string, integer> positions
local function resources_of(board, theme)
  local resources, positions = {}, {}
  for index, row in ipairs(overlay.pips_by_resource(board)) do
    local appearance = look.of_resource(theme, row.resource)
    local fill = color.hex(theme.overlay.bar or appearance.fill)
    resources[index], positions[row.resource] = { name = appearance.name, color = fill }, index - 1
  end
  return resources, positions
end

---@param board boardwright.Board
---@param art boardwright.Art
---@param resource_positions table<string, integer>
---@param reveal? boolean
---@return table[] tiles
---@return table<integer, integer> positions by `hex.key`
local function tiles_of(board, art, resource_positions, reveal)
  local tiles, positions = {}, {}
  for tile in board:tiles() do
    local appearance = art:look(tile.terrain)
    positions[hex.key(tile.row, tile.col)] = #tiles
    tiles[#tiles + 1] = {
      place = hex.place(tile),
      name = appearance.name,
      color = color.hex(appearance.fill),
      land = tile.land,
      roll = tile.roll,
      pips = tile.pips,
      resource = resource_positions[tile.resource],
      face_down = not reveal and tile.face_down or nil,
    }
  end
  return tiles, positions
end

---@param corner boardwright.Corner
---@param theme boardwright.Theme
---@return string[]
local function notes_of(corner, theme)
  local notes = {}
  if corner.harbor then
    local resource = corner.harbor.resource
    local name = look.of_resource(theme, resource).name
    notes[1] = phrase(theme.words.harbor, { ratio = terrain.ratio(resource), resource = name })
  end
  notes[#notes + 1] = corner.roll and phrase(theme.words.corner_token, { roll = corner.roll })
  return notes
end

---@param board boardwright.Board
---@param art boardwright.Art
---@param tile_positions table<integer, integer>
---@return table[]
local function corners_of(board, art, tile_positions)
  local corners = {}
  for corner in board:corners() do
    local x, y = art.grid:point(corner.x, corner.y)
    local tiles = {}
    for _, cell in ipairs(hex.corner_cells(corner.row, corner.col, corner.corner)) do
      tiles[#tiles + 1] = tile_positions[hex.key(cell.row, cell.col)]
    end
    corners[#corners + 1] = {
      name = corner.name,
      x = math.floor(x + 0.5),
      y = math.floor(y + 0.5),
      tiles = tiles,
      roll = corner.roll,
      notes = notes_of(corner, art.theme),
    }
  end
  return corners
end

--- What the page's script needs to know of a board.
---@param seen boardwright.Board
---@param whole boardwright.Board the same, if nothing is hidden
---@param art boardwright.Art
---@return table
local function script_data(seen, whole, art)
  local resources, resource_positions = resources_of(whole, art.theme)
  local tiles, tile_positions = tiles_of(whole, art, resource_positions, seen == whole)
  return { resources = resources, tiles = tiles, corners = corners_of(seen, art, tile_positions) }
end

---@param board boardwright.Board
---@param theme boardwright.Theme
---@param options boardwright.BoardPictureOptions
---@return string markup
local function steps_of(board, theme, options)
  local lines = {}
  for _, step in ipairs(board_picture.setup_steps(board, theme, options)) do
    lines[#lines + 1] = "<h2>" .. escape(step.heading) .. "</h2><ul>"
    for _, line in ipairs(step.lines) do
      lines[#lines + 1] = "<li>" .. escape(line) .. "</li>"
    end
    lines[#lines + 1] = "</ul>"
  end
  return table.concat(lines)
end

---@param value number
---@return string
local function thousandths(value)
  return text.number(math.floor(value * 1000 + 0.5) / 1000)
end

---@param board boardwright.Board
---@param words table the theme's
---@return string markup none for a board that is too small to score
local function score_of(board, words)
  local scored, rows = failure.catch(score.report, board), {}
  if not scored then
    return ""
  end
  for index, name in ipairs(text.sorted_keys(scored.parts)) do
    local label, value = escape(words.score_parts[name] or name), thousandths(scored.parts[name])
    rows[index] = ("<dt>%s</dt><dd>%s</dd>"):format(label, value)
  end
  return phrase(SCORE, {
    score = escape(phrase(words.score, { score = thousandths(scored.score) })),
    note = escape(words.score_note),
    parts = table.concat(rows),
  })
end

---@param board boardwright.Board
---@param art boardwright.Art
---@param options boardwright.BoardPictureOptions
---@param inline function from `svg.series`
---@return string markup
---@return string stamps
local function section_of(board, art, options, inline)
  local theme, words = art.theme, art.theme.words
  local island = islands.draw(board, art)
  local picture = drawing.new(island.width, island.height, { font = theme.font })
  picture:add(island.group, { x = -island.left, y = -island.top, class = "island" })
  local markup, stamps = inline(picture)
  -- The faces wait as data, where no screen reader, search or printout finds them.
  local whole = face_down.whole(board)
  local data = script_data(board, whole, art)
  if whole ~= board then
    local faces = drawing.new(0, 0, { font = theme.font })
    faces:add(islands.faces(whole, art))
    local more_stamps
    data.faces, more_stamps = inline(faces)
    stamps = stamps .. more_stamps
  end
  local names = caption.of(board, theme)
  local section = phrase(SECTION, {
    title = escape(names.title),
    seed = escape(names.seed or "") .. (names.terms and "<br>" .. escape(names.terms) or ""),
    water = assert(color.hex(island.water)),
    picture = markup,
    hint = escape(whole ~= board and words.tap_or_uncover or words.tap),
    chart = escape(words.pips_by_resource),
    setup = escape(words.setup),
    steps = steps_of(board, theme, options),
    score = score_of(board, words),
    code_heading = escape(words.code),
    code = escape(board.code),
    data = page.data(data),
  })
  return section, stamps
end

---@param out { write: fun(self: any, ...: string) }
---@param definitions string
local function write_stamps(out, definitions)
  if definitions ~= "" then
    out:write('<svg class="stamps" aria-hidden="true">', definitions, "</svg>\n")
  end
end

--- The script marks the corners with these, as their pips change when tiles are uncovered.
---@param theme boardwright.Theme
---@param inline function from `svg.series`
---@return string markup
local function badges_of(theme, inline)
  local badges = drawing.new(0, 0)
  for pips = 1, overlay.MOST_PIPS do
    badges:add(overlay.badge(theme, pips), { id = "pips-" .. pips })
  end
  return (inline(badges, { class = "stamps" }))
end

---@param words table the theme's
---@return string markup
local function controls_of(words)
  local labels = { pips = words.show_pips, previous = words.previous, next = words.next }
  for key, label in pairs(labels) do
    labels[key] = escape(label)
  end
  return phrase(CONTROLS, labels)
end

--- All of them first, so that too many are refused at once and with nothing written.
---@param boards fun(): boardwright.Board?
---@return boardwright.Board[]
local function gather(boards)
  local gathered, tiles = {}, 0
  for board in boards do
    for _ in board:tiles() do
      tiles = tiles + 1
    end
    if #gathered == MOST_BOARDS or tiles > MOST_TILES then
      local limits = { boards = MOST_BOARDS, tiles = MOST_TILES, count = #gathered }
      failure.input(picture_too_large(nil, limits))
    end
    gathered[#gathered + 1] = board
  end
  return gathered[1] and gathered or failure.misuse "a page needs at least one board"
end

---@param boards fun(): boardwright.Board?
---@param out { write: fun(self: any, ...: string) }
---@param options boardwright.BoardPictureOptions
return function(boards, out, options)
  local art, inline, gathered = Art.new(options), svg.series(), gather(boards)
  local parts = {
    title = caption.title(gathered[1], art.theme),
    theme = art.theme,
    styles = { "board.css" },
    scripts = { "board-page.js" },
    data = { words = art.theme.words, showPips = options.overlay == true },
  }
  out:write(page.head(parts))
  for index, board in ipairs(gathered) do
    local section, stamps = section_of(board, art, options, inline)
    local holder = index == 1 and "main" or "template"
    out:write("<", holder, ">", section, "</", holder, ">\n")
    write_stamps(out, stamps)
  end
  out:write(badges_of(art.theme, inline), "\n", controls_of(art.theme.words), page.foot(parts))
end
