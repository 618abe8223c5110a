// Package sqlite opens one of Pig's SQLite files: durable, brought up to the
// present schema, and without ever losing what the file already holds.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	codes "modernc.org/sqlite/lib"
)

// timeout is how long a call waits for another process to finish with the file.
const timeout = 5 * time.Second

// DB is an open file. It has one connection, so close Rows before the next query.
type DB struct {
	*sql.DB
	// Rescue says what became of a damaged file that this one replaces; usually it is zero.
	Rescue
	// Created means that Open found no file, or an empty one.
	Created bool

	path       string
	file       string // path, made absolute
	uri        string
	opened     map[string]fs.FileInfo // the file and its log as they were opened, by absolute path
	version    int                    // of the schema that this process writes
	longLog    bool
	statements map[string]*sql.Stmt // by their SQL
	idle       *time.Timer          // nil unless the file is open for writing
}

// Open opens the file at path, creating it and its folder if need be, and runs
// the migrations that it has not had. The schema version is their count, so a
// release may only add to the list. A damaged file is set aside, and its rows
// are carried over to a new one. Every error is a *Fault.
func Open(path string, migrations []string) (*DB, error) {
	return open(path, migrations, nil)
}

// Replace is the answer to a Damaged or Gone fault. It closes the file and opens
// a sound one under the same name. Unless the file is gone, or another process
// has dealt with it, it is set aside and its rows are carried over.
func (db *DB) Replace(migrations []string) (*DB, error) {
	_ = db.Close() // whatever this says, the file is given up
	return open(db.path, migrations, db)
}

// Restore is an answer to a Gone fault for the one process that uses a file. It closes the file and opens
// it again under its name. If it was deleted, all that it held is first written out again.
// If that fails, the result is db itself, still open, as it may be the only copy.
func (db *DB) Restore(migrations []string) (*DB, error) {
	if missing(db.path) {
		if err := db.recreate(); err != nil {
			return db, Explain(db.path, err)
		}
	} else if db.hasMoved(db.file) { // another file has its name, and must not be written over
		return db, &Fault{Kind: Gone, Path: db.path}
	}
	return db.Replace(migrations)
}

func (db *DB) recreate() error {
	draft := draftOf(db.path)
	if err := errors.Join(os.MkdirAll(filepath.Dir(draft), 0o700), os.WriteFile(draft, nil, 0o600)); err != nil {
		return err
	}
	if _, err := db.Exec("VACUUM INTO ?", draft); err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	dropOrphanedLog(db.path)
	return os.Rename(draft, db.path)
}

func open(path string, migrations []string, damaged *DB) (*DB, error) {
	unlock, err := lockForOpening(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	defer unlock()

	aside, interrupted := interruptedRescue(path)
	if !interrupted {
		if damaged == nil || damaged.Moved() {
			db, err := openSound(path, migrations)
			if KindOf(err) != Damaged {
				return db, Explain(path, err)
			}
		}
		aside, err = beginRescue(path)
		if err != nil {
			return nil, &Fault{Kind: Damaged, Path: path, Cause: err}
		}
	}
	var db *DB
	rescued, err := finishRescue(path, aside, migrations)
	if err == nil {
		db, err = openSound(path, migrations)
	}
	if err != nil {
		return nil, &Fault{Kind: KindOf(err), Path: path, Cause: err, SetAside: aside}
	}
	db.Rescue = rescued
	return db, nil
}

// lockForOpening lets one process at a time create, migrate or set aside the file.
func lockForOpening(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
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
	look, err := openToRead(path, migrations)
	if err == nil {
		_ = look.Close() // nothing was written
	} else if kind := KindOf(err); kind == Damaged || kind == Newer {
		return nil, err
	}
	dropOrphanedLog(path)
	unprotectLog(path)
	makePrivate(path)
	db, err := connect(path, writing)
	if err != nil {
		return nil, err
	}
	err = db.migrate(migrations)
	if err == nil {
		err = errors.Join(db.keepLog(), db.watchLog())
	}
	if err != nil {
		_ = db.Close() // the first error is the one to report
		return nil, err
	}
	db.idle = time.AfterFunc(idleAfter, db.checkpoint)
	return db, nil
}

// OpenReadOnly opens the file without changing it; an older release's is copied
// to memory and migrated there. If there is no file, or no schema in it yet, the
// error wraps fs.ErrNotExist. Every error is a *Fault.
func OpenReadOnly(path string, migrations []string) (*DB, error) {
	db, err := openToRead(path, migrations)
	if err != nil || db.version == len(migrations) {
		return db, err
	}
	defer db.Close()
	migrated, err := db.migratedCopy(migrations)
	return migrated, Explain(path, err)
}

func openToRead(path string, migrations []string) (*DB, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	if isTruncated(path, info) {
		return nil, &Fault{Kind: Damaged, Path: path}
	}
	db, err := connectToRead(path, reading, migrations)
	if kind := KindOf(err); (kind == ReadOnly || kind == Full || cannotOpen(err)) && !hasLog(path) {
		// Even a reader needs to make an index file beside it, unless told that nobody writes.
		db, err = connectToRead(path, readingImmutable, migrations)
	}
	return db, Explain(path, err)
}

func connectToRead(path, mode string, migrations []string) (*DB, error) {
	db, err := connect(path, mode)
	if err != nil {
		return nil, err
	}
	db.version, err = schemaVersion(db, len(migrations))
	if err == nil && db.version == 0 {
		err = fs.ErrNotExist
	}
	if err != nil {
		_ = db.Close() // the first error is the one to report
		return nil, err
	}
	return db, nil
}

// Statement prepares constant SQL once for as long as the file is open. It is not safe for concurrent
// use. Call it outside Write, which holds the only connection, and pass the result to Tx.Stmt.
func (db *DB) Statement(query string) (*sql.Stmt, error) {
	if known := db.statements[query]; known != nil {
		return known, nil
	}
	statement, err := db.Prepare(query)
	db.statements[query] = statement
	return statement, err
}

// Write runs change in one transaction, which is on the disk when it returns nil.
// If the file or its log has been deleted or set aside, the fault is Gone.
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
		return detectDamage(tx, err)
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	db.checkpointWhenIdle()
	if db.Moved() { // a file without a name takes writes as before, and vanishes at exit
		return &Fault{Kind: Gone, Path: db.path}
	}
	return nil
}

// detectDamage checks the file after a failed statement. A wrong index entry or a value of the wrong
// type would make the same change fail for ever, without SQLite reporting it as damage.
func detectDamage(tx *sql.Tx, err error) error {
	if code := resultCode(err) & 0xff; code != codes.SQLITE_CONSTRAINT && code != codes.SQLITE_ERROR {
		return err
	}
	var verdict string
	if failure := tx.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); KindOf(failure) == Damaged || failure == nil && verdict != "ok" {
		return &Fault{Kind: Damaged, Cause: err}
	}
	return err
}

// Moved reports whether the file or its log has been set aside or deleted since it was opened.
func (db *DB) Moved() bool {
	for path := range db.opened {
		if db.hasMoved(path) {
			return true
		}
	}
	return false
}

func (db *DB) hasMoved(path string) bool {
	now, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || err == nil && !os.SameFile(now, db.opened[path])
}

// watch notes which file has this absolute path now, for Moved.
func (db *DB) watch(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	os.SameFile(info, info) // Windows looks the file's identity up at the first comparison
	db.opened[path] = info
	return nil
}

// watchLog has Moved look at the log too, which lies beside the file that any link leads to.
func (db *DB) watchLog() error {
	var file string
	// Reading the schema makes the log, if this process is the first to want it.
	err := db.QueryRow("SELECT file FROM pragma_database_list, (SELECT count(*) FROM sqlite_schema) WHERE name = 'main'").Scan(&file)
	if err != nil {
		return err
	}
	return db.watch(file + "-wal")
}
