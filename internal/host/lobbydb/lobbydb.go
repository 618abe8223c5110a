// Package lobbydb keeps the lobby's games in an SQLite file of their own.
package lobbydb

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"

	"pig/internal/sqlite"
)

// ErrInUse is a data folder whose games another lobby is running.
var ErrInUse = errors.New("another Pig is already hosting a lobby from the data folder")

// DB is the lobby's storage. It is safe for concurrent use.
type DB struct {
	file    *sqlite.DB // nil after a rescue that failed
	rescued func(Rescue)
	path    string
	lock    *flock.Flock
	writes  chan write
	closing chan struct{}
	writer  sync.WaitGroup
}

// Open opens lobby.db in dataDir, which one lobby at a time may do.
// rescued hears whenever the file is found damaged, now or later.
func Open(dataDir string, rescued func(Rescue)) (*DB, error) {
	path := filepath.Join(dataDir, "lobby.db")
	if err := os.MkdirAll(dataDir, 0o700); err != nil {
		return nil, sqlite.Explain(path, err)
	}
	lock := flock.New(filepath.Join(dataDir, "lobby.owner"))
	if owned, err := lock.TryLock(); err != nil {
		return nil, sqlite.Explain(path, err)
	} else if !owned {
		return nil, fmt.Errorf("%w %s", ErrInUse, dataDir)
	}
	db := &DB{rescued: rescued, path: path, lock: lock, writes: make(chan write), closing: make(chan struct{})}
	if err := db.adopt(sqlite.Open(path, migrations)); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	db.writer.Go(db.keepWriting)
	return db, nil
}

// Close finishes the commit under way. Later writes fail.
func (db *DB) Close() error {
	close(db.closing)
	db.writer.Wait()
	if db.file == nil {
		return db.lock.Unlock()
	}
	return errors.Join(db.file.Close(), db.lock.Unlock())
}
