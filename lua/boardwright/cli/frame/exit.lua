--- The exit codes.
return {
  SUCCESS = 0,
  --- Errors in the input or in a user's script; no board; no route; maps that differ.
  REFUSED = 1,
  --- Wrong usage, or a file that cannot be opened or written.
  USAGE = 2,
  BUG = 3,
  --- What a shell reports after Ctrl-C.
  INTERRUPTED = 130,
}
