// Package groupcommit lets many goroutines write to one SQLite file, each
// waiting for the disk, at the cost of one commit for all that arrive together.
package groupcommit

import (
	"database/sql"
	"errors"
	"sync"
	"time"

	"pig/internal/sqlite"
)

// ErrClosed is a write after Close.
var ErrClosed = errors.New("the storage is closed")

// Config describes a file that takes changes of type C.
type Config[C any] struct {
	Path       string
	Migrations []string
	// Apply makes a batch of changes, in order.
	Apply func(*sql.Tx, []C) error
	// Mend is SQL, if any, to run after a rescue that lost something.
	Mend string
	// Rescued hears whenever the file is found damaged, now or later.
	Rescued func(sqlite.Rescue)
	// Restored hears whenever the file was deleted while in use, and has been made again.
	Restored func()
}

// File is safe for concurrent use.
type File[C any] struct {
	config  Config[C]
	mu      sync.Mutex // held while db is used
	db      *sqlite.DB // nil after a rescue that failed
	writes  chan write[C]
	closing chan struct{}
	writer  sync.WaitGroup
}

// write is one caller's change, waiting for a commit.
type write[C any] struct {
	change C
	done   chan error
}

// Open opens the file, and creates it if need be.
func Open[C any](config Config[C]) (*File[C], error) {
	f := &File[C]{config: config, writes: make(chan write[C]), closing: make(chan struct{})}
	if err := f.adopt(sqlite.Open(config.Path, config.Migrations)); err != nil {
		return nil, err
	}
	f.writer.Go(f.keepWriting)
	return f, nil
}

// Close finishes the commit under way. Later writes fail.
func (f *File[C]) Close() error {
	close(f.closing)
	f.writer.Wait()
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.db == nil {
		return nil
	}
	return f.db.Close()
}

// Write returns once the change is on the disk.
func (f *File[C]) Write(change C) error {
	w := write[C]{change, make(chan error, 1)}
	select {
	case f.writes <- w:
		return <-w.done
	case <-f.closing:
		return ErrClosed
	}
}

// busyPace is the least time between commits once they are shared. On a fast
// disk, commits of two or three moves would otherwise take a third of the CPU.
const busyPace = 5 * time.Millisecond

// busySpell is how long after a shared commit the file still counts as busy. With the usual short
// log, a full lobby would wait for a checkpoint several times a second, and those are its slowest commits.
const busySpell = time.Second

// keepWriting commits together all that arrived since the last commit began.
// A lone move waits for nothing.
func (f *File[C]) keepWriting() {
	var busyUntil time.Time
	for {
		select {
		case first := <-f.writes:
			started := time.Now()
			changes, waiting := f.gather(first)
			if len(changes) > 1 {
				busyUntil = started.Add(busySpell)
			}
			err := f.Use(func(db *sqlite.DB) error {
				if err := db.AllowLongLog(started.Before(busyUntil)); err != nil {
					return err
				}
				return db.Write(func(tx *sql.Tx) error { return f.config.Apply(tx, changes) })
			})
			for _, done := range waiting {
				done <- err
			}
			if len(changes) > 1 {
				time.Sleep(busyPace - time.Since(started))
			}
		case <-f.closing:
			return
		}
	}
}

func (f *File[C]) gather(w write[C]) (changes []C, waiting []chan error) {
	for {
		changes, waiting = append(changes, w.change), append(waiting, w.done)
		select {
		case w = <-f.writes:
		default:
			return changes, waiting
		}
	}
}

// Use runs work on the file, between commits. If the file turns out to be damaged or
// deleted, it is rescued or restored and work runs once more, so that need not cost a move.
func (f *File[C]) Use(work func(*sqlite.DB) error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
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

// Query gives what scan makes of each row.
func Query[C, T any](f *File[C], scan func(*sql.Rows) (T, error), query string, args ...any) (found []T, err error) {
	err = f.Use(func(db *sqlite.DB) error {
		found = nil
		rows, err := db.Query(query, args...)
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

// Column is Query's scan for rows of one column.
func Column[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

func (f *File[C]) adopt(db *sqlite.DB, err error) error {
	f.db = db
	if err != nil {
		return err
	}
	if db.SetAside != "" {
		f.config.Rescued(db.Rescue)
	}
	return db.Mend(f.config.Mend)
}
