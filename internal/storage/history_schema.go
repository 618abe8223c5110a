package storage

import (
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"path/filepath"

	"pig/ai"
	"pig/internal/storage/sqlite"
	"pig/model"
)

// The migrations call these.
func init() {
	sqlite.DefineFunction("upgrade_strategy", ai.Upgrade)
	sqlite.DefineFunction("fold_name", model.FoldName)
	sqlite.DefineFunction("unpack_choices", unpackChoices)
}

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
-- A match is now stored as in lobby.db: see matchColumns. A game with damaged JSON keeps that in players, and stays damaged.
ALTER TABLE games RENAME COLUMN first_seat TO first;
ALTER TABLE games RENAME COLUMN forfeit_loser TO loser;
ALTER TABLE games ADD COLUMN dice TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE games ADD COLUMN players TEXT NOT NULL DEFAULT '';
UPDATE games SET rules = iif(rules = '', '{}', rules), dropouts = iif(dropouts = '', '[]', dropouts), seating = iif(seating != '', seating,
	json_array(json_object('Name', name0, 'Strategy', ''), json_object('Name', name1, 'Strategy', iif(opponent = 'friend', '', opponent))));
UPDATE games SET players = 'damaged: ' || rules || seating WHERE NOT (json_valid(rules) AND json_valid(seating) AND json_valid(dropouts));
UPDATE games SET dice = coalesce(rules ->> 'Dice', dice), players = (
	SELECT json_group_array(json_object('name', value ->> 'Name', 'computer', value ->> 'Strategy', 'head_start', coalesce(rules -> 'HeadStarts' ->> seat.key, 0)))
	FROM json_each(seating) seat WHERE seat.key < 2 + coalesce(rules ->> 'ExtraSeats', 0)
), dropouts = (
	SELECT json_group_array(json_object('seat', value ->> 'Loser', 'reason', value ->> 'Reason', 'after_moves', value ->> 'AfterMoves')) FROM json_each(dropouts)
) WHERE players = '';

-- The sums behind each seat's accuracy: see history.Choices. They are 0 until the game is assessed.
ALTER TABLE games ADD COLUMN decisions0 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN stake0 REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN held_early0 REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rolled_long0 REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN endgame0 REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN decisions1 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN stake1 REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN held_early1 REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rolled_long1 REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN endgame1 REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN to_assess INTEGER NOT NULL DEFAULT 0; -- a game of two whose assessment is still to come
UPDATE games SET to_assess = choices IS NULL OR errors IS NOT NULL AND perfect_chance IS NULL OR length(choices) > 0 AND unpack_choices(hex(choices)) = '';
UPDATE games SET (decisions0, stake0, held_early0, rolled_long0, endgame0, decisions1, stake1, held_early1, rolled_long1, endgame1) = (
	SELECT sums ->> 0, sums ->> 1, sums ->> 2, sums ->> 3, sums ->> 4, sums ->> 5, sums ->> 6, sums ->> 7, sums ->> 8, sums ->> 9
	FROM (SELECT unpack_choices(hex(choices)) AS sums)
) WHERE unpack_choices(hex(choices)) != '';
DROP INDEX games_unassessed;
CREATE INDEX games_unassessed ON games (number) WHERE state = 'finished' AND to_assess;

ALTER TABLE games DROP COLUMN name0;
ALTER TABLE games DROP COLUMN name1;
ALTER TABLE games DROP COLUMN opponent;
ALTER TABLE games DROP COLUMN rules;
ALTER TABLE games DROP COLUMN seating;
ALTER TABLE games DROP COLUMN listing;
ALTER TABLE games DROP COLUMN choices;
`}

// unpackChoices reads the column "choices" of schemas 2 and 3, given in hex: ten
// numbers and their checksum. It gives them as a JSON array, or nothing if they are damaged.
func unpackChoices(text string) string {
	var column struct {
		Sums     [10]float64
		Checksum uint32
	}
	packed, _ := hex.DecodeString(text) // SQLite wrote it
	size, err := binary.Decode(packed, binary.BigEndian, &column)
	if err != nil || column.Checksum != crc32.ChecksumIEEE(packed[:size-crc32.Size]) {
		return ""
	}
	return toJSON(column.Sums)
}

// gameState is how a stored game stands.
type gameState string

const (
	playing  gameState = "playing" // in an open window, or else interrupted
	shelved  gameState = "shelved"
	finished gameState = "finished"
)
