-- Seafarers 7. Three players use the same board as four.
return { extends = "pirate-islands-4", players = 3 }
