--- Lets a module's functions be called with a colon as well as with a dot. The game's own objects
--- take both, and our API takes the colon.

---@param module table
---@return table module
return function(module)
  for name, work in pairs(module) do
    if type(work) == "function" then
      module[name] = function(first, ...)
        if first == module then
          return work(...)
        end
        return work(first, ...)
      end
    end
  end
  return module
end
