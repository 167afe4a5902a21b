-- Seafarers 5, with a longer island and so another far coast.
return {
  extends = "forgotten-tribe-4",
  players = "5-6",
  edition = "Seafarers 5-6 Player Extension, edition not stated by the source",
  source = "jdmonin/JSettlers2 (only one source found)",
  never = { { at = "19,4 18,5 19,6", rolls = { 5, 6, 8, 9 } } },
}
