--- The images of a saved object: painted once each, written beside it, and found by address.
local drawing = require "boardwright.base.drawing"
local failure = require "boardwright.base.failure"
local hash = require "boardwright.base.tabletop.hash"
local paint = require "boardwright.base.drawing.paint"
local problem = require "boardwright.base.problem"

---@class boardwright.Images
---@field private out boardwright.Out
---@field private base string What comes before a file's name in its address.
---@field private addresses table<string, string> By key.
---@field private written table<string, true> By file name.
local Images = {}
Images.__index = Images

--- Saved objects in one folder share it, and so have each image once.
local FOLDER = "boardwright-images/"
local LONGEST_SIDE = 4096
local THUMBNAIL_SIDE = 256

---@param out boardwright.Out
---@param url? string
---@return string
local function base_address(out, url)
  if not url then
    -- In memory there is no folder, and so no address that the game could use.
    return out.directory and "file:///" .. out.directory:gsub("/$", "") .. "/" .. FOLDER or FOLDER
  elseif not url:find("^%a+://[^%c]+$") then
    failure.misuse(
      "url takes an address such as https://example.org/mod, not %s",
      problem.quote(url)
    )
  end
  return url:find("[/\\]$") and url or url .. "/"
end

--- Throws bad input if there is no cairo.
---@param out boardwright.Out
---@param url? string Where the images will be hosted.
---@return boardwright.Images
function Images.new(out, url)
  paint.require_cairo("tts")
  return setmetatable(
    { out = out, base = base_address(out, url), addresses = {}, written = {} },
    Images
  )
end

--- The address of an image, which is drawn only the first time.
---@param kind string Starts the file's name.
---@param key string Tells it from the others of its kind.
---@param draw fun(...): boardwright.Drawing A unit becomes a pixel, if the game takes as many.
---@param ... any For `draw`.
---@return string
function Images:address(kind, key, draw, ...)
  key = kind .. " " .. key
  if not self.addresses[key] then
    local picture = draw(...)
    local shrink = math.min(1, LONGEST_SIDE / math.max(picture.width, picture.height))
    local bytes = paint.png(picture, { width = math.floor(picture.width * shrink) })
    -- The game keeps what it has fetched from an address for ever.
    local name = ("%s-%012x.png"):format(kind, hash(bytes) % (1 << 48))
    if not self.written[name] then
      self.out:file(FOLDER .. name):write(bytes)
    end
    self.addresses[key], self.written[name] = self.base .. name, true
  end
  return self.addresses[key]
end

--- The game's menu shows the PNG that has the saved object's name.
---@param picture boardwright.Drawing
---@param background? string|false
function Images:thumbnail(picture, background)
  local square =
    drawing.new(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { background = background, font = picture.font })
  local scale = THUMBNAIL_SIDE / math.max(picture.width, picture.height)
  square:add(picture, {
    x = (THUMBNAIL_SIDE - picture.width * scale) / 2,
    y = (THUMBNAIL_SIDE - picture.height * scale) / 2,
    scale = scale,
  })
  self.out:file((self.out.name or "thumbnail") .. ".png"):write(paint.png(square))
end

return Images
