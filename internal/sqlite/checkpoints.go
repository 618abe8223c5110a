package sqlite

import "fmt"

// A checkpoint folds the log into the file. It syncs three times more than a
// commit, and every write waits for it. These are the log's sizes: in pages
// when a checkpoint is due, and in bytes to which it is cut back afterwards.
const (
	// The log is usually kept short, since the launch after a crash reads all of it.
	shortLogPages, shortLogBytes = 250, 4 << 20
	longLogPages, longLogBytes   = 8000, 40 << 20
)

// AllowLongLog makes checkpoints rare, for as long as writes come thick and fast. They
// cost little more for it, as a page that was written many times is copied only once.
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
