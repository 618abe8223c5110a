// Package lobbydb keeps the lobby's games in an SQLite file of their own.
package lobbydb

import (
	"path/filepath"

	"pig/internal/host/groupcommit"
	"pig/internal/sqlite"
)

// DB is the lobby's storage. It is safe for concurrent use.
type DB struct{ file *groupcommit.File[write] }

// Open opens lobby.db in dataDir, for the one process that hosts from there. rescued hears
// whenever the file is found damaged, now or later, and restored when it was deleted and has been made again.
func Open(dataDir string, rescued func(sqlite.Rescue), restored func()) (*DB, error) {
	file, err := groupcommit.Open(groupcommit.Config[write]{
		Path: filepath.Join(dataDir, "lobby.db"), Migrations: migrations, Apply: apply, Rescued: rescued, Restored: restored,
	})
	if err != nil {
		return nil, err
	}
	return &DB{file}, nil
}

// Close finishes the commit under way. Later writes fail.
func (db *DB) Close() error { return db.file.Close() }
