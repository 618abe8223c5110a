package storage

// lobbyMigrations may only be added to. A game is one row, moves and all, since it
// is only ever read and written whole.
var lobbyMigrations = []string{`
CREATE TABLE games (
	number   INTEGER PRIMARY KEY,
	id       TEXT NOT NULL UNIQUE,
	goal     INTEGER NOT NULL,
	first    INTEGER NOT NULL,
	moves    TEXT NOT NULL,    -- a letter each: a face, or H
	forfeit  TEXT NOT NULL,    -- empty, resigned or claimed
	loser    INTEGER NOT NULL, -- of a forfeit
	seed     TEXT NOT NULL,
	name0    TEXT NOT NULL,
	name1    TEXT NOT NULL,    -- empty while the game waits
	token0   BLOB NOT NULL,    -- SHA-256 of the seat's token
	token1   BLOB NOT NULL,
	rematch0 INTEGER NOT NULL,
	rematch1 INTEGER NOT NULL,
	previous TEXT NOT NULL,
	next     TEXT NOT NULL,
	archived INTEGER NOT NULL,
	changed  INTEGER NOT NULL  -- Unix milliseconds
) STRICT`, `
ALTER TABLE games ADD COLUMN players TEXT NOT NULL DEFAULT ''; -- JSON by seat: see storedPlayer
ALTER TABLE games ADD COLUMN dice TEXT NOT NULL DEFAULT 'classic'; -- with two, a throw has two letters in moves
ALTER TABLE games ADD COLUMN dropouts TEXT NOT NULL DEFAULT '[]'; -- JSON in order: see storedDropout
ALTER TABLE games ADD COLUMN address TEXT NOT NULL DEFAULT ''; -- the creator's
ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN missed INTEGER NOT NULL DEFAULT 0; -- a player was away at the end
UPDATE games SET missed = forfeit = 'claimed', players = json_array(
	json_object('name', name0, 'token', hex(token0), 'rematch', iif(rematch0, 'offered', '')),
	json_object('name', name1, 'token', hex(token1), 'rematch', iif(rematch1, 'offered', '')));
ALTER TABLE games DROP COLUMN name0;
ALTER TABLE games DROP COLUMN name1;
ALTER TABLE games DROP COLUMN token0;
ALTER TABLE games DROP COLUMN token1;
ALTER TABLE games DROP COLUMN rematch0;
ALTER TABLE games DROP COLUMN rematch1`, `
ALTER TABLE games ADD COLUMN class TEXT NOT NULL DEFAULT ''; -- the code of the class that arranged it
`, `
-- From this version on, forfeit may also be awarded.
ALTER TABLE games ADD COLUMN void INTEGER NOT NULL DEFAULT 0; -- it ended in a claim that gave no win
`, `
-- From this version on, void may also mean that a teacher ended the game.
ALTER TABLE games DROP COLUMN missed;
ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0; -- by its class; with an award, that is provisional
ALTER TABLE games ADD COLUMN shelved INTEGER NOT NULL DEFAULT 0; -- it has expired, and is read only when asked for
CREATE INDEX listed_games ON games (number) WHERE shelved = 0;
CREATE INDEX class_games ON games (class) WHERE class != '';
`, `
ALTER TABLE games ADD COLUMN awaits_start INTEGER NOT NULL DEFAULT 0; -- it starts only when its creator says so
ALTER TABLE games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0; -- a hint was taken
`}
