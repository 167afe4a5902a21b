-- Seafarers 6. Three players use the same board as four.
return { extends = "cloth-for-catan-4", players = 3 }
