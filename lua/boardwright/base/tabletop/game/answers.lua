--- The way into a saved object's module. The game lets only plain data pass between scripts, so
--- another script names what it wants: object.call("ask", { "path", "Paris", "Rome" }).

---@class boardwright.game.Object
---@field getRotation fun(): boardwright.game.Position
---@field getScale fun(): boardwright.game.Position
---@field positionToWorld fun(position: table): boardwright.game.Position
---@field setPosition fun(position: table)
---@field setRotation fun(rotation: table)
---@field addContextMenuItem fun(label: string, action: function)
---@field clearContextMenu fun()
---@field is_face_down boolean

--- An image is upright for White at this rotation.
local UPRIGHT = 180

---@param module table A board or a map.
---@param object boardwright.game.Object The one that it lies on.
---@param made { scale: number, top: number } The object's first scale, and where pieces stand.
---@return fun(question: any[]): any
return function(module, object, made)
  return function(question)
    if type(question) ~= "table" or type(question[1]) ~= "string" then
      error('ask takes a list, such as { "path", "Paris", "Rome" }', 0)
    end
    -- The object may have been moved since the last question.
    module.place({
      position = object.positionToWorld({ x = 0, y = made.top, z = 0 }),
      rotation = object.getRotation().y - UPRIGHT,
      scale = object.getScale().x / made.scale,
    })
    local answer = module[question[1]]
    if type(answer) == "function" then
      return (answer(question[2], question[3], question[4]))
    end
    return answer
  end
end
