package storage

import (
	"path/filepath"

	"pig/internal/storage/sqlite"
)

// Lobby is the lobby's storage. It is safe for concurrent use.
type Lobby struct{ file *batchedFile[lobbyWrite] }

// OpenLobby opens lobby.db in dataDir, for the one process that hosts from there. rescued hears
// whenever the file is found damaged, now or later, and restored when it was deleted and has been made again.
func OpenLobby(dataDir string, rescued func(sqlite.Rescue), restored func()) (*Lobby, error) {
	file, err := openBatched(batchedConfig[lobbyWrite]{
		Path: filepath.Join(dataDir, "lobby.db"), Migrations: lobbyMigrations, Apply: applyLobbyWrites, Rescued: rescued, Restored: restored,
	})
	if err != nil {
		return nil, err
	}
	return &Lobby{file}, nil
}

// Close finishes the commit under way. Later writes fail.
func (db *Lobby) Close() error { return db.file.Close() }
