// Package sqlite opens one of Pig's SQLite files: durable, brought up to the
// present schema, and never at the cost of what the file already holds.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// patience is how long a call waits for another process to finish with the file.
const patience = 5 * time.Second

// DB is an open file. It has one connection, so close Rows before the next query.
type DB struct {
	*sql.DB
	// SetAside is where Open put a damaged file before it made this one; usually empty.
	SetAside string

	path     string
	identity fs.FileInfo
	version  int // of the schema that this process writes
}

// Open opens the file at path, creating it and its folder if need be, and runs
// the migrations that it has not had. The schema version is their count, so a
// release may only add to the list. Every error is a *Fault.
func Open(path string, migrations []string) (*DB, error) {
	return open(path, migrations, nil)
}

// Replace closes a file that has turned out to be damaged, sets it aside unless
// another process has done so, and opens a sound one under the same name.
func (db *DB) Replace(migrations []string) (*DB, error) {
	_ = db.Close() // whatever this says, the file is given up
	return open(db.path, migrations, db)
}

func open(path string, migrations []string, damaged *DB) (*DB, error) {
	unlock, err := lockForOpening(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	defer unlock()

	if damaged == nil || damaged.Moved() {
		db, err := openSound(path, migrations)
		if KindOf(err) != Damaged {
			return db, Explain(path, err)
		}
	}
	aside, err := setAside(path)
	if err != nil {
		return nil, &Fault{Kind: Damaged, Path: path, Cause: err}
	}
	db, err := openSound(path, migrations)
	if err != nil {
		return nil, &Fault{Kind: KindOf(err), Path: path, Cause: err, SetAside: aside}
	}
	db.SetAside = aside
	return db, nil
}

// lockForOpening lets one process at a time create, migrate or set aside the file.
func lockForOpening(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil // the system unlocks it at exit in any case
}

func openSound(path string, migrations []string) (*DB, error) {
	// Look before opening to write: on closing, a writer folds the log into the
	// file, which would change one that is damaged or newer.
	look, err := OpenReadOnly(path, migrations)
	if err == nil {
		_ = look.Close() // nothing was written
	} else if kind := KindOf(err); kind == Damaged || kind == Newer {
		return nil, err
	}
	unprotectLog(path)
	db, err := connect(path, writing)
	if err != nil {
		return nil, err
	}
	if err := db.migrate(migrations); err != nil {
		_ = db.Close() // the first error is the one to report
		return nil, err
	}
	return db, nil
}

// OpenReadOnly opens the file without changing it. If there is no file, or no
// schema in it yet, the error wraps fs.ErrNotExist. Every error is a *Fault.
func OpenReadOnly(path string, migrations []string) (*DB, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	if info.Size() == 1 || info.Size() == 0 && hasLog(path) {
		// SQLite would take these remains for a new file, and delete the log.
		return nil, &Fault{Kind: Damaged, Path: path}
	}
	db, err := openToRead(path, reading, migrations)
	if kind := KindOf(err); (kind == ReadOnly || kind == Full || cannotOpen(err)) && !hasLog(path) {
		// Even a reader needs to make an index file beside it, unless told that nobody writes.
		db, err = openToRead(path, readingFrozen, migrations)
	}
	return db, Explain(path, err)
}

func openToRead(path, mode string, migrations []string) (*DB, error) {
	db, err := connect(path, mode)
	if err != nil {
		return nil, err
	}
	version, err := schemaVersion(db, len(migrations))
	switch {
	case err != nil:
	case version == 0:
		err = fs.ErrNotExist
	case version < len(migrations):
		err = &Fault{Kind: Older}
	default:
		return db, nil
	}
	_ = db.Close() // the first error is the one to report
	return nil, err
}

// Write runs change in one transaction, which is on the disk when it returns nil.
// Explain words its errors.
func (db *DB) Write(change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it has nothing to do after a commit
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > db.version { // a later release has migrated the file since it was opened
		return &Fault{Kind: Newer, Path: db.path}
	}
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Moved reports whether the file has been set aside or deleted since it was opened.
func (db *DB) Moved() bool {
	now, err := os.Stat(db.path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(now, db.identity)
}
