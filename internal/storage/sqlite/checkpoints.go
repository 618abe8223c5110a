package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// A checkpoint folds the log into the file. It syncs three times more than a
// commit, and every write waits for it. These are the log's sizes: in pages
// when a checkpoint is due, and in bytes to which it is cut back afterwards.
const (
	// The log is usually kept short, since the launch after a crash reads all of it.
	shortLogPages, shortLogBytes = 250, 4 << 20
	longLogPages, longLogBytes   = 8000, 40 << 20
)

// AllowLongLog makes checkpoints rare, for use under heavy load. Each then costs
// little more, as a page that was written many times is copied only once.
func (db *DB) AllowLongLog(allow bool) error {
	if allow == db.longLog {
		return nil
	}
	pages, bytes := shortLogPages, shortLogBytes
	if allow {
		pages, bytes = longLogPages, longLogBytes
	}
	_, err := db.Exec(fmt.Sprintf("PRAGMA wal_autocheckpoint = %d; PRAGMA journal_size_limit = %d", pages, bytes))
	if err == nil {
		db.longLog = allow
	}
	return err
}

// idleAfter is the wait, after the last write, before the log is folded into the file and emptied. After
// a crash, SQLite silently drops all of a log that follows one damaged bit, so a log should not live long.
const idleAfter = time.Second

func (db *DB) checkpointWhenIdle() {
	if db.idle != nil {
		db.idle.Reset(idleAfter)
	}
}

// checkpoint waits for no other process. If one is in the way, the next write or that process does it.
func (db *DB) checkpoint() {
	if db.Moved() { // a file that was set aside is never changed again
		return
	}
	_ = db.withConnection(func(c *sql.Conn) error {
		_, err := c.ExecContext(context.Background(), "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)")
		_, restored := c.ExecContext(context.Background(), fmt.Sprintf("PRAGMA busy_timeout = %d", timeout.Milliseconds()))
		return errors.Join(err, restored)
	})
}

// Close closes the file. The last process to do so folds the log in.
func (db *DB) Close() error {
	if db.idle != nil {
		db.idle.Stop()
	}
	return db.DB.Close()
}
