-- The checks of a map's structure, for the sqlite3 shell in the map's folder. A right map gives no
-- output.
.bail on
.import --csv spaces.csv spaces
.import --csv connections.csv connections
CREATE INDEX by_name ON spaces (name);
CREATE INDEX by_ends ON connections ("from", "to");

SELECT 'duplicate space', name FROM spaces GROUP BY name HAVING count(*) > 1;

SELECT 'duplicate connection', "from", "to" FROM connections
GROUP BY "from", "to" HAVING count(*) > 1;

SELECT 'unknown space', rowid FROM connections
WHERE "from" NOT IN (SELECT name FROM spaces) OR "to" NOT IN (SELECT name FROM spaces);

SELECT 'no reverse', rowid FROM connections AS c
WHERE NOT EXISTS (SELECT 1 FROM connections AS r WHERE r."from" = c."to" AND r."to" = c."from");
