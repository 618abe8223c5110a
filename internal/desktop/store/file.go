package store

import (
	"database/sql"
	"errors"

	"pig/internal/sqlite"
)

var errClosed = errors.New("the saved games are closed")

// file is the database as far as it can be used just now: to write, only to
// read, or not at all. It warns of its own faults.
type file struct {
	path     string
	warnings *warnings
	// replaced is called when a new, empty file has taken a damaged one's place.
	replaced func()

	db      *sqlite.DB // nil if there is nothing to read
	barred  error      // why db is not open for writing
	failing bool       // the last write failed
}

// adopt takes the outcome of opening the file to write.
func (f *file) adopt(db *sqlite.DB, err error) {
	f.db, f.barred = db, err
	if err == nil {
		f.warnings.setAside(f.path, db.SetAside)
		return
	}
	f.warnings.fault(err)
	if sqlite.KindOf(err) != sqlite.Damaged {
		f.db, _ = sqlite.OpenReadOnly(f.path, migrations) // History may still show the old games
	}
}

// write runs change in one transaction, opening the file again if that may help.
func (f *file) write(change func(*sql.Tx) error) error {
	if f.barred != nil && !errors.Is(f.barred, errClosed) && sqlite.KindOf(f.barred) != sqlite.Newer {
		f.close()
		f.adopt(sqlite.Open(f.path, migrations))
	}
	err := f.use(func(db *sqlite.DB) error {
		if f.barred != nil {
			return f.barred
		}
		return db.Write(change)
	})
	if err == nil {
		err = f.barred
	}
	if f.failing = err != nil; f.failing && !errors.Is(err, errClosed) {
		f.warnings.fault(err)
	}
	return err
}

// use runs work if there is a file at all. If the file proves damaged it is set
// aside, and work runs again on the new one.
func (f *file) use(work func(*sqlite.DB) error) error {
	if f.barred == nil && f.db.Moved() {
		f.replace() // follow the window that set it aside
	}
	if f.db == nil {
		return nil
	}
	err := work(f.db)
	if sqlite.KindOf(err) == sqlite.Damaged && f.barred == nil {
		if f.replace(); f.db == nil {
			return f.barred
		}
		err = work(f.db)
	}
	return explain(f.path, err)
}

func (f *file) replace() {
	f.adopt(f.db.Replace(migrations))
	f.replaced()
}

func (f *file) close() {
	if f.db != nil {
		_ = f.db.Close() // every commit is on the disk already
	}
	f.db, f.barred = nil, errClosed
}
