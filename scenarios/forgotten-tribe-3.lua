-- Seafarers 5. Three players use the same board as four.
return { extends = "forgotten-tribe-4", players = 3 }
