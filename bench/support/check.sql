-- The checks of a Here I Stand map, for the sqlite3 shell in the map's folder. A right map gives
-- no output.
.bail on
.import --csv spaces.csv spaces
.import --csv connections.csv connections
CREATE INDEX by_name ON spaces (name, type);
CREATE INDEX by_ends ON connections ("from", "to", type);

SELECT 'duplicate space', name FROM spaces GROUP BY name HAVING count(*) > 1;

SELECT 'duplicate connection', "from", "to" FROM connections
GROUP BY "from", "to" HAVING count(*) > 1;

SELECT 'wrong value', rowid FROM spaces
WHERE type NOT IN ('normal', 'fortress', 'key', 'capital', 'electorate', 'sea')
  OR home_power NOT IN ('england', 'protestant', 'scotland', 'france', 'papacy', 'hapsburg',
    'hapsburg/ottoman', 'ottoman', 'hungary', 'genoa', 'venice', 'independent', 'sea')
  OR (type = 'sea') <> (home_power = 'sea');

SELECT 'unknown space, wrong type or no reverse', c.rowid FROM connections AS c
LEFT JOIN spaces AS a ON a.name = c."from"
LEFT JOIN spaces AS b ON b.name = c."to"
WHERE a.name IS NULL OR b.name IS NULL
  OR c.type NOT IN ('normal', 'pass', 'port', 'sea')
  OR (c.type = 'sea') <> (a.type = 'sea' AND b.type = 'sea')
  OR (c.type = 'port') <> ((a.type = 'sea') <> (b.type = 'sea'))
  OR NOT EXISTS (
    SELECT 1 FROM connections AS r WHERE r."from" = c."to" AND r."to" = c."from" AND r.type = c.type
  );
