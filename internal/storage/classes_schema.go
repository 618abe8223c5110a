package storage

import (
	"pig/ai"
	"pig/internal/storage/sqlite"
)

// classMigrations may only be added to.
var classMigrations = []string{`
CREATE TABLE events (
	class  TEXT NOT NULL,    -- its code
	number INTEGER NOT NULL, -- from 1 in each class
	at     INTEGER NOT NULL, -- Unix milliseconds
	kind   TEXT NOT NULL,
	json   TEXT NOT NULL,
	UNIQUE (class, number)
) STRICT`, `
-- A rule's // no longer starts a comment.
UPDATE events SET json = json_set(json, '$.rule', upgrade_rule(json ->> 'rule'))
WHERE kind = 'handed_in' AND instr(json, '//') AND json_valid(json);
UPDATE events SET json = json_set(json, '$.rows', json((
	SELECT json_group_array(json_set(value, '$.rule', upgrade_rule(value ->> 'rule'))) FROM json_each(events.json, '$.rows'))))
WHERE kind = 'ranked' AND instr(json, '//') AND json_valid(json);

-- The results would now be written a little differently, which is no reason to write over the teacher's files.
UPDATE events SET json = json_set(json, '$.earlier', json('true'))
WHERE rowid IN (SELECT max(rowid) FROM events WHERE kind = 'filed' AND json_valid(json) GROUP BY class, json ->> 'activity')`, `
-- What is known of a class without reading its events: see class.Summary.
CREATE TABLE classes (
	id         TEXT NOT NULL UNIQUE,
	day        INTEGER NOT NULL DEFAULT 0, -- Unix milliseconds
	changed    INTEGER NOT NULL DEFAULT 0, -- likewise
	pupils     INTEGER NOT NULL DEFAULT 0,
	activities INTEGER NOT NULL DEFAULT 0,
	ended      INTEGER NOT NULL DEFAULT 0,
	address    TEXT NOT NULL DEFAULT '',
	key        BLOB NOT NULL DEFAULT x'',
	events     INTEGER NOT NULL DEFAULT 0,
	settled    INTEGER NOT NULL DEFAULT 0,
	deleted    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX unsettled_classes ON classes (id) WHERE settled = 0;
CREATE INDEX unused_classes ON classes (day) WHERE events = 1;
CREATE INDEX classes_by_key ON classes (key);
INSERT INTO classes (id, day, changed) SELECT class, min(at), max(at) FROM events GROUP BY class`}

// mendClasses gives a row back to each class that has lost its own. Where no row says how many events a class had, it is marked as doubtful.
const mendClasses = `
INSERT OR IGNORE INTO classes (id, day, changed) SELECT class, min(at), max(at) FROM events GROUP BY class;
UPDATE classes SET events = -1 WHERE events = 0 AND NOT deleted`

func init() { sqlite.DefineFunction("upgrade_rule", ai.Upgrade) }
