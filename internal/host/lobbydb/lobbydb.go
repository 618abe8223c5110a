// Package lobbydb keeps the lobby's games in an SQLite file of their own.
package lobbydb

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"pig/internal/host/groupcommit"
	"pig/internal/sqlite"
)

// ErrInUse is a data folder whose games another lobby is running.
var ErrInUse = errors.New("another Pig is already hosting a lobby from the data folder")

// DB is the lobby's storage. It is safe for concurrent use.
type DB struct {
	file *groupcommit.File[write]
	lock *flock.Flock
}

// Rescue is what became of a damaged file.
type Rescue struct {
	// SetAside is where the damaged file is now.
	SetAside string
	// Games were carried over to the new file, and Whole means that none was lost.
	Games int
	Whole bool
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
	file, err := groupcommit.Open(groupcommit.Config[write]{
		Path: path, Migrations: migrations, Apply: apply,
		Rescued: func(r sqlite.Rescue) { rescued(Rescue{SetAside: r.SetAside, Games: r.Rows["games"], Whole: r.Whole}) },
	})
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return &DB{file, lock}, nil
}

// Close finishes the commit under way. Later writes fail.
func (db *DB) Close() error { return errors.Join(db.file.Close(), db.lock.Unlock()) }
