--- For each kind of finding: its code, its usual severity, and the file that its row is in.

---@class boardwright.FindingKind
---@field part boardwright.Part
---@field severity "error"|"warning"|"notice"
---@field code string

---@return boardwright.FindingKind
local function kind(part, severity, code)
  return { part = part, severity = severity, code = code }
end

---@type table<string, boardwright.FindingKind>
return {
  space_value = kind("spaces", "error", "unknown-value"),
  duplicate_space = kind("spaces", "error", "duplicate-space"),
  not_together = kind("spaces", "error", "conflicting-values"),
  wrong_space_type = kind("spaces", "error", "wrong-space-type"),
  look_alike = kind("spaces", "warning", "look-alike-names"),
  possible_typo = kind("spaces", "notice", "possible-typo"),
  isolated = kind("spaces", "warning", "isolated-space"),
  cut_off = kind("spaces", "warning", "disconnected"),

  connection_value = kind("connections", "error", "unknown-value"),
  unknown_space = kind("connections", "error", "unknown-space"),
  self_loop = kind("connections", "error", "self-loop"),
  duplicate = kind("connections", "error", "duplicate-connection"),
  mismatch = kind("connections", "error", "reverse-mismatch"),
  missing_reverse = kind("connections", "error", "missing-reverse"),
  no_reverses = kind("connections", "error", "missing-reverse"),
  wrong_destination = kind("connections", "error", "wrong-destination"),
  wrong_join = kind("connections", "error", "wrong-connection-type"),
  -- Made in Lua, of many repeats in a game that may well have parallel links.
  parallel_links = kind("connections", "warning", "parallel-links"),
}
