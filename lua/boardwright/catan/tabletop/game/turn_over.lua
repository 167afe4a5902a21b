--- Gives a face-down tile a menu item that turns it up. It is locked, so nobody can flip it.

---@param tile boardwright.game.Object
---@param thickness number
---@return fun() on_load
return function(tile, thickness)
  local function turn_up()
    -- A tile's position is that of its back, which is on top while it is face down.
    local position = tile.positionToWorld({ x = 0, y = thickness, z = 0 })
    tile.setRotation({ x = 0, y = tile.getRotation().y, z = 0 })
    tile.setPosition(position)
    tile.clearContextMenu()
  end
  return function()
    if tile.is_face_down then
      tile.addContextMenuItem("Turn face up", turn_up)
    end
  end
end
