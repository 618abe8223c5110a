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

// migrations may only be added to. A game is one row, moves and all, since it
// is only ever read and written whole.
var migrations = []string{`
CREATE TABLE games (
	number   INTEGER PRIMARY KEY,
	id       TEXT NOT NULL UNIQUE,
	goal     INTEGER NOT NULL,
	first    INTEGER NOT NULL,
	moves    TEXT NOT NULL,    -- a letter each: a face, or H
	forfeit  TEXT NOT NULL,    -- empty, resigned or claimed
	loser    INTEGER NOT NULL, -- of a forfeit
	seed     TEXT NOT NULL,
	name0    TEXT NOT NULL,
	name1    TEXT NOT NULL,    -- empty while the game waits
	token0   BLOB NOT NULL,    -- SHA-256 of the seat's token
	token1   BLOB NOT NULL,
	rematch0 INTEGER NOT NULL,
	rematch1 INTEGER NOT NULL,
	previous TEXT NOT NULL,
	next     TEXT NOT NULL,
	archived INTEGER NOT NULL,
	changed  INTEGER NOT NULL  -- Unix milliseconds
) STRICT`}

// DB is the lobby's storage. It is safe for concurrent use.
type DB struct {
	file    *sqlite.DB
	path    string
	lock    *flock.Flock
	writes  chan write
	closing chan struct{}
	writer  sync.WaitGroup
}

// Open opens lobby.db in dataDir, which one lobby at a time may do.
func Open(dataDir string) (*DB, error) {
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
	file, err := sqlite.Open(path, migrations)
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	db := &DB{file: file, path: path, lock: lock, writes: make(chan write), closing: make(chan struct{})}
	db.writer.Go(db.keepWriting)
	return db, nil
}

// SetAside is where Open put a damaged file; usually it is empty.
func (db *DB) SetAside() string { return db.file.SetAside }

// Close finishes the commit under way. Later writes fail.
func (db *DB) Close() error {
	close(db.closing)
	db.writer.Wait()
	return errors.Join(db.file.Close(), db.lock.Unlock())
}
