package storage

import "path/filepath"

func historyPath(dataDir string) string { return filepath.Join(dataDir, "pig.db") }

// historyMigrations only ever grows: a file's schema version is how many it has had.
var historyMigrations = []string{`
CREATE TABLE games (
	number         INTEGER PRIMARY KEY,
	key            TEXT NOT NULL UNIQUE,
	state          TEXT NOT NULL,    -- playing, shelved or finished
	started        INTEGER NOT NULL, -- times are Unix nanoseconds, or 0 for none
	saved          INTEGER NOT NULL,
	ended          INTEGER NOT NULL,
	name0          TEXT NOT NULL,
	name1          TEXT NOT NULL,
	opponent       TEXT NOT NULL,
	helped         INTEGER NOT NULL,
	seed           TEXT NOT NULL,
	goal           INTEGER NOT NULL,
	first_seat     INTEGER NOT NULL,
	moves          TEXT NOT NULL,    -- a face for each roll, H for each hold
	forfeit        TEXT NOT NULL,    -- the reason, or empty
	forfeit_loser  INTEGER NOT NULL,
	listing        BLOB NOT NULL,    -- what History shows, packed: it follows from the above
	errors         REAL,             -- these two are null until the game is assessed
	perfect_chance REAL
) STRICT;
CREATE INDEX games_playing ON games (saved) WHERE state = 'playing';
CREATE INDEX games_unassessed ON games (number) WHERE state = 'finished' AND errors IS NULL;

CREATE TABLE outbox (
	game      INTEGER PRIMARY KEY REFERENCES games,
	server    TEXT NOT NULL, -- empty for the built-in one
	done_line INTEGER NOT NULL,
	state     TEXT NOT NULL, -- waiting, sent, unconfirmed or refused
	reason    TEXT NOT NULL
) STRICT;
CREATE INDEX outbox_waiting ON outbox (game) WHERE state = 'waiting';

-- The servers that have ever answered OK.
CREATE TABLE confirming_servers (address TEXT PRIMARY KEY) STRICT;
`, `
-- Each is JSON, or empty where the columns above say all.
ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN seating TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN dropouts TEXT NOT NULL DEFAULT '';
ALTER TABLE outbox ADD COLUMN reason_code TEXT NOT NULL DEFAULT '';

-- The sums behind both seats' accuracy, packed: null until the game is assessed, and empty with more than two seats.
ALTER TABLE games ADD COLUMN choices BLOB;
DROP INDEX games_unassessed;
CREATE INDEX games_unassessed ON games (number) WHERE state = 'finished' AND choices IS NULL;

-- The questions of Practice that are to come back. A turn of 0 asks where to hold.
CREATE TABLE misses (
	dice   TEXT NOT NULL,
	goal   INTEGER NOT NULL,
	me     INTEGER NOT NULL,
	opp    INTEGER NOT NULL,
	turn   INTEGER NOT NULL,
	streak INTEGER NOT NULL, -- right answers since the miss
	due    INTEGER NOT NULL,
	UNIQUE (dice, goal, me, opp, turn)
) STRICT;
`, `
-- A rule's // no longer starts a comment. An empty listing is worked out again from the game.
UPDATE games SET opponent = upgrade_strategy(opponent), listing = x'' WHERE opponent != upgrade_strategy(opponent);
UPDATE games SET listing = x'', seating = (
	SELECT json_group_array(json_set(value, '$.Strategy', upgrade_strategy(value ->> 'Strategy'))) FROM json_each(seating))
WHERE instr(seating, '//') AND json_valid(seating);

-- A game against a computer in seat 0 is no game against a friend. Its perfect_chance is still to be worked out.
UPDATE games SET opponent = seating ->> '$[0].Strategy', perfect_chance = NULL
WHERE iif(json_valid(seating), seating ->> '$[0].Strategy' != '' AND seating ->> '$[2].Name' = '', 0);
DROP INDEX games_unassessed;
CREATE INDEX games_unassessed ON games (number)
WHERE state = 'finished' AND (choices IS NULL OR errors IS NOT NULL AND perfect_chance IS NULL);

-- Each miss is one player's. Those so far go to whoever played the computer last.
ALTER TABLE misses RENAME TO pooled_misses;
CREATE TABLE misses (
	dice   TEXT NOT NULL,
	goal   INTEGER NOT NULL,
	me     INTEGER NOT NULL,
	opp    INTEGER NOT NULL,
	turn   INTEGER NOT NULL,
	streak INTEGER NOT NULL,
	due    INTEGER NOT NULL,
	player TEXT NOT NULL DEFAULT 'you', -- the name, case folded
	UNIQUE (player, dice, goal, me, opp, turn)
) STRICT;
INSERT INTO misses SELECT *, fold_name(coalesce(
	(SELECT iif(seating = '', name0, name1) FROM games WHERE opponent != 'friend' ORDER BY saved DESC LIMIT 1), 'You')) FROM pooled_misses;
DROP TABLE pooled_misses;
`, `
-- The outbox's rows are without their games only until those are put back.
PRAGMA defer_foreign_keys = ON;
CREATE TABLE old_games AS SELECT number, key, state, started, saved, ended, helped, goal, first_seat, moves, forfeit, forfeit_loser, seed,
	errors, perfect_chance, length(choices) AS packed, unpack_choices(hex(choices)) AS sums,
	upgrade_match(json_array(name0, name1, opponent, rules, seating, dropouts)) AS upgraded FROM games;
DROP TABLE games;
CREATE TABLE games (
	number  INTEGER PRIMARY KEY,
	key     TEXT NOT NULL UNIQUE,
	state   TEXT NOT NULL,    -- playing, shelved or finished
	started INTEGER NOT NULL, -- times are Unix nanoseconds, or 0 for none
	saved   INTEGER NOT NULL,
	ended   INTEGER NOT NULL,
	helped  INTEGER NOT NULL,

	-- The match, as in lobby.db: see matchColumns.
	goal     INTEGER NOT NULL,
	dice     TEXT NOT NULL,
	first    INTEGER NOT NULL,
	moves    TEXT NOT NULL,
	dropouts TEXT NOT NULL,
	forfeit  TEXT NOT NULL,
	loser    INTEGER NOT NULL,
	seed     TEXT NOT NULL,
	players  TEXT NOT NULL,

	to_assess      INTEGER NOT NULL, -- a game of two whose assessment is still to come
	errors         REAL,             -- these two are null until then
	perfect_chance REAL,
	-- The sums behind each seat's accuracy: see history.Choices.
	decisions0 INTEGER NOT NULL DEFAULT 0, stake0 REAL NOT NULL DEFAULT 0,
	held_early0 REAL NOT NULL DEFAULT 0, rolled_long0 REAL NOT NULL DEFAULT 0, endgame0 REAL NOT NULL DEFAULT 0,
	decisions1 INTEGER NOT NULL DEFAULT 0, stake1 REAL NOT NULL DEFAULT 0,
	held_early1 REAL NOT NULL DEFAULT 0, rolled_long1 REAL NOT NULL DEFAULT 0, endgame1 REAL NOT NULL DEFAULT 0
) STRICT;
-- OR REPLACE turns a missing sum into its column's default.
INSERT OR REPLACE INTO games SELECT number, key, state, started, saved, ended, helped,
	goal, upgraded ->> 0, first_seat, moves, upgraded ->> 2, forfeit, forfeit_loser, seed, upgraded ->> 1,
	packed IS NULL OR packed > 0 AND sums = '[]' OR errors IS NOT NULL AND perfect_chance IS NULL, errors, perfect_chance,
	sums ->> 0, sums ->> 1, sums ->> 2, sums ->> 3, sums ->> 4, sums ->> 5, sums ->> 6, sums ->> 7, sums ->> 8, sums ->> 9
FROM old_games;
DROP TABLE old_games;
CREATE INDEX games_playing ON games (saved) WHERE state = 'playing';
CREATE INDEX games_unassessed ON games (number) WHERE state = 'finished' AND to_assess;
`, `
-- In these, as in misses, player is history.PersonKey of the name.
CREATE TABLE profiles (
	player  TEXT NOT NULL UNIQUE,
	name    TEXT NOT NULL,
	pig     INTEGER NOT NULL,
	lessons INTEGER NOT NULL -- a bit for each that is done
) STRICT;
CREATE TABLE ratings (
	player  TEXT NOT NULL,
	day     INTEGER NOT NULL,
	rating  REAL NOT NULL,
	answers INTEGER NOT NULL,
	UNIQUE (player, day)
) STRICT;
UPDATE OR REPLACE misses SET player = 'you' WHERE player = 'player 1';
`}

// gameState is how a stored game stands.
type gameState string

const (
	playing  gameState = "playing" // in an open window, or else interrupted
	shelved  gameState = "shelved"
	finished gameState = "finished"
)
