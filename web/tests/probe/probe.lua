--- Lets core.test.js run any Lua in the worker.
return {
  run = function(args, progress)
    return assert(load("local bw, args, progress = ...; " .. args.lua, "=test"))(
      require "boardwright",
      args,
      progress
    )
  end,
}
