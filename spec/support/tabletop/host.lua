-- Stands in for the game: `lua5.2 host.lua SCRIPT MODULE` runs a script with only the libraries
-- that the game documents, and prints what it returns as a Lua value.
local space = dofile((arg[0]:gsub("host%.lua$", "space.lua")))

local game = { os = { clock = os.clock, date = os.date, difftime = os.difftime, time = os.time } }
for name in
  ([[assert collectgarbage error print select type tonumber tostring bit32 coroutine pcall
  xpcall _VERSION math setmetatable getmetatable rawset rawget rawequal rawlen string table next
  ipairs pairs]]):gmatch("%S+")
do
  game[name] = _G[name]
end
game._G = game

-- What the editors' bundlers and their #include do.
function game.require()
  return assert(loadfile(arg[2], "t", game))()
end

-- The methods of an object that our scripts call, over a Transform from a saved object.
function game.spawn(transform)
  local object = { menu = {}, is_face_down = transform.rotZ == 180 }
  for name, prefix in pairs({ Position = "pos", Rotation = "rot", Scale = "scale" }) do
    object["get" .. name] = function()
      return {
        x = transform[prefix .. "X"],
        y = transform[prefix .. "Y"],
        z = transform[prefix .. "Z"],
      }
    end
    object["set" .. name] = function(to)
      transform[prefix .. "X"], transform[prefix .. "Y"], transform[prefix .. "Z"] =
        to.x, to.y, to.z
    end
  end
  function object.positionToWorld(point)
    return space.to_world(transform, point)
  end
  function object.addContextMenuItem(label, action)
    object.menu[label] = action
  end
  function object.clearContextMenu()
    object.menu = {}
  end
  return object
end

local function written(value)
  if type(value) == "table" then
    local fields = {}
    for key, field in pairs(value) do
      fields[#fields + 1] = "[" .. written(key) .. "]=" .. written(field)
    end
    return "{" .. table.concat(fields, ",") .. "}"
  end
  assert(type(value) ~= "function", "a function cannot leave a script")
  return type(value) == "string" and ("%q"):format(value)
    or type(value) == "number" and ("%.17g"):format(value)
    or tostring(value)
end

io.write("return ", written(assert(loadfile(arg[1], "t", game))()))
