package storage

import (
	"database/sql"
	"errors"

	"pig/internal/storage/sqlite"
)

var errHistoryClosed = errors.New("the saved games are closed")

// file is the database as far as it can be used just now: to write, only to
// read, or not at all. It warns of its own faults.
type file struct {
	path     string
	warnings *warnings
	// replaced is called when a new file has taken a damaged or deleted one's place.
	replaced func(deleted bool)

	db         *sqlite.DB // nil if there is nothing to read
	unwritable error      // why db is not open for writing
	failing    bool       // the last write failed
}

// opened takes the outcome of opening the file to write.
func (f *file) opened(db *sqlite.DB, err error) {
	f.db, f.unwritable = db, err
	if err == nil {
		f.warnings.rescued(db.Rescue)
		return
	}
	f.warnings.fault(err)
	if sqlite.KindOf(err) != sqlite.Damaged {
		f.db, _ = sqlite.OpenReadOnly(f.path, historyMigrations) // History may still show the old games
	}
}

// write runs change in one transaction, opening the file again if that may help.
func (f *file) write(change func(*sql.Tx) error) error {
	if f.unwritable != nil && !errors.Is(f.unwritable, errHistoryClosed) && sqlite.KindOf(f.unwritable) != sqlite.Newer {
		f.close()
		f.opened(sqlite.Open(f.path, historyMigrations))
	}
	err := f.use(func(db *sqlite.DB) error {
		if f.unwritable != nil {
			return f.unwritable
		}
		return db.Write(change)
	})
	if err == nil {
		err = f.unwritable
	}
	f.failing = err != nil
	if f.failing && !errors.Is(err, errHistoryClosed) {
		f.warnings.fault(err)
	}
	return err
}

// use runs work if there is a file at all. If the file proves damaged or gone
// it is replaced, and work runs again on the new one.
func (f *file) use(work func(*sqlite.DB) error) error {
	if f.unwritable == nil && f.db.Moved() {
		f.replace() // it was deleted, or another window has set it aside
	}
	if f.db == nil {
		return nil
	}
	err := work(f.db)
	if kind := sqlite.KindOf(err); (kind == sqlite.Damaged || kind == sqlite.Gone) && f.unwritable == nil {
		f.replace()
		if f.db == nil {
			return f.unwritable
		}
		err = work(f.db)
	}
	return explain(f.path, err)
}

func (f *file) replace() {
	f.opened(f.db.Replace(historyMigrations))
	deleted := f.unwritable == nil && f.db.Created
	if deleted {
		f.warnings.deleted(f.path)
	}
	f.replaced(deleted)
}

func (f *file) close() {
	if f.db != nil {
		_ = f.db.Close() // every commit is on the disk already
	}
	f.db, f.unwritable = nil, errHistoryClosed
}
