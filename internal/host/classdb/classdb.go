// Package classdb keeps the classes' events in an SQLite file of their own.
package classdb

import (
	"database/sql"
	"path/filepath"
	"time"

	"pig/ai"
	"pig/internal/host/class"
	"pig/internal/host/groupcommit"
	"pig/internal/sqlite"
)

// migrations may only be added to.
var migrations = []string{`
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
WHERE rowid IN (SELECT max(rowid) FROM events WHERE kind = 'filed' AND json_valid(json) GROUP BY class, json ->> 'activity')`}

func init() { sqlite.DefineFunction("upgrade_rule", ai.Upgrade) }

// DB is the school's storage. It is safe for concurrent use.
type DB struct{ file *groupcommit.File[write] }

// Open opens class.db in dataDir, for the process that hosts the lobby from there.
// rescued hears whenever the file is found damaged, now or later.
func Open(dataDir string, rescued func(sqlite.Rescue)) (*DB, error) {
	file, err := groupcommit.Open(groupcommit.Config[write]{
		Path: filepath.Join(dataDir, "class.db"), Migrations: migrations, Apply: apply, Rescued: rescued,
	})
	if err != nil {
		return nil, err
	}
	return &DB{file}, nil
}

// Close finishes the commit under way. Later writes fail.
func (db *DB) Close() error { return db.file.Close() }

// Load reads every class's events. Call it before any write.
func (db *DB) Load() (classes map[string][]class.Stored, err error) {
	err = db.file.Use(func(file *sqlite.DB) error {
		classes = map[string][]class.Stored{}
		rows, err := file.Query("SELECT class, number, at, kind, json FROM events ORDER BY class, number")
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			var (
				id    string
				at    int64
				event class.Stored
			)
			if rows.Scan(&id, &event.Number, &at, &event.Kind, &event.JSON) != nil {
				event.Kind = "" // which costs only its own class
			}
			event.At = time.UnixMilli(at)
			classes[id] = append(classes[id], event)
		}
		return rows.Err()
	})
	return classes, err
}

// write puts events in place of a class's own from a number on.
type write struct {
	class  string
	from   int64
	events []class.Stored
}

// Append stores all of the events or none, and returns once they are on the disk.
func (db *DB) Append(id string, events []class.Stored) error {
	// A commit that was reported as failed may have left events with these numbers.
	return db.file.Write(write{id, events[0].Number, events})
}

// Delete removes a class, and returns once that is on the disk.
func (db *DB) Delete(id string) error { return db.file.Write(write{class: id}) }

func apply(tx *sql.Tx, batch []write) error {
	insert, err := tx.Prepare("INSERT INTO events VALUES (?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, w := range batch {
		if _, err := tx.Exec("DELETE FROM events WHERE class = ? AND number >= ?", w.class, w.from); err != nil {
			return err
		}
		for _, event := range w.events {
			if _, err := insert.Exec(w.class, event.Number, event.At.UnixMilli(), event.Kind, event.JSON); err != nil {
				return err
			}
		}
	}
	return nil
}
