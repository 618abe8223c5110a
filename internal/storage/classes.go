package storage

import (
	"database/sql"
	"path/filepath"
	"sync/atomic"
	"time"

	"pig/internal/host/class"
	"pig/internal/storage/sqlite"
)

// Classes is the school's storage. It is safe for concurrent use.
type Classes struct {
	file   *batchedFile[classWrite]
	losses atomic.Int64
}

// classWrite is one caller's change.
type classWrite func(*sql.Tx) error

// OpenClasses opens class.db in dataDir, for the one process that hosts from there. rescued hears
// whenever the file is found damaged, now or later, and restored when it was deleted and has been made again.
func OpenClasses(dataDir string, rescued func(sqlite.Rescue), restored func()) (db *Classes, err error) {
	db = &Classes{}
	db.file, err = openBatched(batchedConfig[classWrite]{
		Path: filepath.Join(dataDir, "class.db"), Migrations: classMigrations, Apply: applyClassWrites, Mend: mendClasses, Restored: restored,
		Rescued: func(rescue sqlite.Rescue) {
			if !rescue.Whole {
				db.losses.Add(1)
			}
			rescued(rescue)
		},
	})
	if err != nil {
		return nil, err
	}
	return db, nil
}

func applyClassWrites(db *sqlite.DB, batch []classWrite) error {
	return db.Write(func(tx *sql.Tx) error {
		for _, write := range batch {
			if err := write(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

// Close finishes the commit under way. Later writes fail.
func (db *Classes) Close() error { return db.file.Close() }

// Losses counts the rescues that could not save everything.
func (db *Classes) Losses() int64 { return db.losses.Load() }

// Save stores all of it or nothing, and returns once that is on the disk.
func (db *Classes) Save(c class.Summary, events []class.Stored) error {
	return db.file.Write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO classes (`+classColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (id) DO UPDATE
			SET (day, changed, pupils, activities, ended, address, key, events, settled) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)`,
			c.ID, c.Day.UnixMilli(), c.Changed.UnixMilli(), c.Pupils, c.Activities, c.Ended, c.Address, c.Key[:], c.Events, c.Settled)
		if err != nil || len(events) == 0 {
			return err
		}
		return insertEvents(tx, c.ID, events)
	})
}

func insertEvents(tx *sql.Tx, id string, events []class.Stored) error {
	// A commit that was reported as failed may have left events with these numbers.
	if _, err := tx.Exec("DELETE FROM events WHERE class = ? AND number >= ?", id, events[0].Number); err != nil {
		return err
	}
	insert, err := tx.Prepare("INSERT INTO events VALUES (?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, event := range events {
		if _, err := insert.Exec(id, event.Number, event.At.UnixMilli(), event.Kind, event.JSON); err != nil {
			return err
		}
	}
	return nil
}

// Delete keeps nothing of a class but its code, and returns once that is on the disk.
func (db *Classes) Delete(id string) error { return db.deleteWhere("id = ?", id) }

// DeleteUnused deletes the classes that were opened before a time, if nothing has happened in them.
func (db *Classes) DeleteUnused(before time.Time) error {
	return db.deleteWhere("events = 1 AND day < ?", before.UnixMilli())
}

func (db *Classes) deleteWhere(condition string, arg any) error {
	chosen := "SELECT id FROM classes WHERE " + condition
	return db.file.Write(func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM events WHERE class IN ("+chosen+")", arg)
		if err == nil {
			_, err = tx.Exec("REPLACE INTO classes (id, settled, deleted) SELECT id, 1, 1 FROM ("+chosen+")", arg)
		}
		return err
	})
}
