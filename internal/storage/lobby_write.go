package storage

import (
	"cmp"
	"database/sql"

	"pig/internal/host/lobby"
	"pig/internal/storage/sqlite"
	"pig/model"
)

const (
	// An update, unlike a replacement, leaves the index of codes alone.
	saveGame = `INSERT INTO games (` + lobbyColumns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (number) DO UPDATE SET first = excluded.first, moves = excluded.moves, dropouts = excluded.dropouts,
		forfeit = excluded.forfeit, loser = excluded.loser, players = excluded.players, next = excluded.next, void = excluded.void,
		archived = excluded.archived, version = excluded.version, changed = excluded.changed, paused = excluded.paused,
		shelved = excluded.shelved, awaits_start = excluded.awaits_start, helped = excluded.helped`
	// This finds no row if the stored game is not the one before the move, as after a rescue.
	saveMove = `UPDATE games SET moves = ?, changed = ?, version = version + 1 WHERE number = ? AND version + 1 = ? AND NOT shelved`
)

// lobbyWrite is one caller's change.
type lobbyWrite struct {
	save   []lobby.Saved
	move   *lobby.Saved
	delete []string
}

// Save stores all of the games or none, and returns once they are on the disk.
func (db *Lobby) Save(games ...lobby.Saved) error { return db.file.Write(lobbyWrite{save: games}) }

// SaveMove is Save for a game in which only a move has been made since its last version.
func (db *Lobby) SaveMove(game *lobby.Saved) error { return db.file.Write(lobbyWrite{move: game}) }

// Delete removes games, and returns once that is on the disk.
func (db *Lobby) Delete(ids ...string) error { return db.file.Write(lobbyWrite{delete: ids}) }

func applyLobbyWrites(db *sqlite.DB, batch []lobbyWrite) error {
	save, saveErr := db.Statement(saveGame)
	move, moveErr := db.Statement(saveMove)
	if err := cmp.Or(saveErr, moveErr); err != nil {
		return err
	}
	return db.Write(func(tx *sql.Tx) error {
		save, move := tx.Stmt(save), tx.Stmt(move)
		for _, w := range batch {
			if err := w.apply(tx, save, move); err != nil {
				return err
			}
		}
		return nil
	})
}

func (w lobbyWrite) apply(tx *sql.Tx, save, move *sql.Stmt) error {
	if game := w.move; game != nil {
		result, err := move.Exec(model.FormatMoves(game.Moves), game.Changed.UnixMilli(), game.Number, game.Version)
		if err != nil {
			return err
		}
		if rows, _ := result.RowsAffected(); rows == 1 { // the driver always knows
			return nil
		}
		w.save = []lobby.Saved{*game}
	}
	for i := range w.save {
		if _, err := save.Exec(rowOf(&w.save[i])...); err != nil {
			return err
		}
	}
	for _, id := range w.delete {
		if _, err := tx.Exec("DELETE FROM games WHERE id = ?", id); err != nil {
			return err
		}
	}
	return nil
}
