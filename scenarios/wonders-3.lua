-- Seafarers 8. Three players use the same board as four.
return { extends = "wonders-4", players = 3 }
