package storage

import (
	"database/sql"
	"errors"
	"sync"
	"time"

	"pig/internal/batch"
	"pig/internal/storage/sqlite"
)

// ErrClosed is a write after Close.
var ErrClosed = errors.New("the storage is closed")

// batchedConfig describes a file that takes changes of type C.
type batchedConfig[C any] struct {
	Path       string
	Migrations []string
	// Apply makes a batch of changes in one Write, in order.
	Apply func(*sqlite.DB, []C) error
	// Mend is SQL, if any, to run after a rescue that lost something.
	Mend string
	// Rescued hears whenever the file is found damaged, now or later.
	Rescued func(sqlite.Rescue)
	// Restored hears whenever the file was deleted while in use, and has been made again.
	Restored func()
}

// batchedFile is lobby.db or class.db, which one process uses. Many goroutines may write to it,
// each waiting for the disk, at the cost of one commit for all that arrive together.
type batchedFile[C any] struct {
	config    batchedConfig[C]
	mu        sync.Mutex // held while db is used
	db        *sqlite.DB // nil after a rescue that failed
	writes    batch.Queue[C]
	closed    bool
	busyUntil time.Time
}

// openBatched opens the file, and creates it if need be.
func openBatched[C any](config batchedConfig[C]) (*batchedFile[C], error) {
	f := &batchedFile[C]{config: config}
	f.writes.Commit, f.writes.Pace = f.commit, busyPace
	if err := f.adopt(sqlite.Open(config.Path, config.Migrations)); err != nil {
		return nil, err
	}
	return f, nil
}

// Close finishes the commit under way. Later writes fail.
func (f *batchedFile[C]) Close() error {
	f.writes.Flush()
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
	if f.db == nil {
		return nil
	}
	return f.db.Close()
}

// Write returns once the change is on the disk.
func (f *batchedFile[C]) Write(change C) error { return f.writes.Add(change)() }

// busyPace is the least time between commits once they are shared. With 2,000 games, 10 ms would
// save a tenth of the CPU time for each move, and add about 4 ms to the delay.
const busyPace = 5 * time.Millisecond

// busyPeriod is how long after a shared commit the file still counts as busy. With the usual short
// log, a full lobby would wait for a checkpoint several times a second, and those are its slowest commits.
const busyPeriod = time.Second

func (f *batchedFile[C]) commit(changes []C) error {
	if len(changes) > 1 {
		f.busyUntil = time.Now().Add(busyPeriod)
	}
	return f.Use(func(db *sqlite.DB) error {
		if err := db.AllowLongLog(time.Now().Before(f.busyUntil)); err != nil {
			return err
		}
		return f.config.Apply(db, changes)
	})
}

// Use runs work on the file, between commits. If the file turns out to be damaged or
// deleted, it is rescued or restored and work runs once more, so that no move is lost.
func (f *batchedFile[C]) Use(work func(*sqlite.DB) error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.closed {
		return ErrClosed
	}
	if f.db == nil {
		if err := f.adopt(sqlite.Open(f.config.Path, f.config.Migrations)); err != nil {
			return err
		}
	}
	err := work(f.db)
	switch sqlite.KindOf(err) {
	case sqlite.Damaged:
		err = f.adopt(f.db.Replace(f.config.Migrations))
	case sqlite.Gone:
		err = f.adopt(f.db.Restore(f.config.Migrations))
		if err == nil {
			f.config.Restored()
		}
	default:
		return sqlite.Explain(f.config.Path, err)
	}
	if err == nil {
		err = work(f.db)
	}
	return sqlite.Explain(f.config.Path, err)
}

// query gives what scan makes of each row.
func query[C, T any](f *batchedFile[C], scan func(*sql.Rows) (T, error), query string, args ...any) (found []T, err error) {
	err = f.Use(func(db *sqlite.DB) error {
		found = nil
		statement, err := db.Statement(query) //nolint:sqlclosecheck // it is closed with the file
		if err != nil {
			return err
		}
		rows, err := statement.Query(args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			value, err := scan(rows)
			if err != nil {
				return err
			}
			found = append(found, value)
		}
		return rows.Err()
	})
	return found, err
}

func (f *batchedFile[C]) adopt(db *sqlite.DB, err error) error {
	f.db = db
	if err != nil {
		return err
	}
	if db.SetAside != "" {
		f.config.Rescued(db.Rescue)
	}
	return db.Mend(f.config.Mend)
}
