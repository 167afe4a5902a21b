-- Seafarers 9. Three players use the same board as four.
return { extends = "new-world-4", players = 3 }
