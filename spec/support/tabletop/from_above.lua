-- Draws a saved object from above as SVG, from nothing but its own objects and images.
--
-- As in saves that the game wrote, a custom tile at scale 1 is 2 deep, and the right and the top
-- of its image lie towards its own -x and -z.
local readers = require "spec.support.readers"
local run = require "spec.support.run"
local space = require "spec.support.tabletop.space"

local from_above = {}

local OUTLINES =
  [[<clipPath id="type1"><path d="M1 0 .5 .866 -.5 .866 -1 0 -.5 -.866 .5 -.866"/></clipPath>
<clipPath id="type2"><circle r="1"/></clipPath>]]

local FACE = [[<g transform="matrix(%s)" clip-path="url(#type%d)"><image x="%f" y="-1" width="%f"
height="2" preserveAspectRatio="none" href="data:image/png;base64,%s"/></g>]]

local ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

local function base64(bytes)
  return (
    bytes:gsub("..?.?", function(three)
      local bits, digits = (">I3"):unpack(three .. "\0\0"), ""
      for shift = 18, 18 - 6 * #three, -6 do
        digits = digits .. ALPHABET:sub((bits >> shift & 63) + 1, (bits >> shift & 63) + 1)
      end
      return digits .. ("="):rep(3 - #three)
    end)
  )
end

local function face(state, files)
  local custom, transform = state.CustomImage, state.Transform
  local is_turned = transform.rotZ == 180
  local bytes = files[is_turned and custom.ImageSecondaryURL or custom.ImageURL]
  local width, height = readers.png_size(bytes)
  local reach = custom.CustomTile.Stretch and width / height or 1
  local y = is_turned and 0 or custom.CustomTile.Thickness
  local middle = space.to_world(transform, { x = 0, y = y, z = 0 })
  local right = space.to_world(transform, { x = is_turned and 1 or -1, y = y, z = 0 })
  local down = space.to_world(transform, { x = 0, y = y, z = 1 })
  local matrix = {
    right.x - middle.x,
    middle.z - right.z,
    down.x - middle.x,
    middle.z - down.z,
    middle.x,
    -middle.z,
  }
  local svg =
    FACE:format(table.concat(matrix, " "), custom.CustomTile.Type, -reach, 2 * reach, base64(bytes))
  return { top = middle.y, svg = svg }
end

-- `view` has the `width` and `height` in pixels, and the `pixels` to a table unit.
function from_above.svg(states, files, view)
  local faces = {}
  for index, state in ipairs(states) do
    faces[index] = face(state, files)
  end
  table.sort(faces, function(a, b)
    return a.top < b.top
  end)
  local parts = {
    ('<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d">'):format(
      view.width,
      view.height
    ),
    OUTLINES,
    ('<g transform="translate(%f %f) scale(%f)">'):format(
      view.width / 2,
      view.height / 2,
      view.pixels
    ),
  }
  for _, drawn in ipairs(faces) do
    parts[#parts + 1] = drawn.svg
  end
  return table.concat(parts, "\n") .. "\n</g></svg>\n"
end

-- By way of a PNG, because Poppler moves each image of a page by up to a pixel.
function from_above.pixels_of(svg)
  return readers.png(run.shell("rsvg-convert", { stdin = svg }).out)
end

return from_above
