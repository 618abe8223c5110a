package storage

import (
	"database/sql"

	"pig/internal/host/lobby"
)

// lobbyWrite is one caller's change.
type lobbyWrite struct {
	save   []lobby.Saved
	delete []string
}

// Save stores all of the games or none, and returns once they are on the disk.
func (db *Lobby) Save(games ...lobby.Saved) error { return db.file.Write(lobbyWrite{save: games}) }

// Delete removes games, and returns once that is on the disk.
func (db *Lobby) Delete(ids ...string) error { return db.file.Write(lobbyWrite{delete: ids}) }

func applyLobbyWrites(tx *sql.Tx, batch []lobbyWrite) error {
	save, err := tx.Prepare(saveGame)
	if err != nil {
		return err
	}
	defer save.Close()
	for _, w := range batch {
		for _, game := range w.save {
			if _, err := save.Exec(rowOf(&game)...); err != nil {
				return err
			}
		}
		for _, id := range w.delete {
			if _, err := tx.Exec("DELETE FROM games WHERE id = ?", id); err != nil {
				return err
			}
		}
	}
	return nil
}
