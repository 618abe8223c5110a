package storage

import (
	"database/sql"
	"encoding/json"
	"time"

	"pig/internal/host/lobby"
)

// Load reads the games that are not expired, and the one with the highest number.
func (db *Lobby) Load() ([]lobby.Stored, error) {
	return db.games("number IN (SELECT number FROM games WHERE shelved = 0 UNION SELECT max(number) FROM games)")
}

// Read gives the games that have any of these codes.
func (db *Lobby) Read(ids ...string) ([]lobby.Stored, error) {
	list, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	return db.games("id IN (SELECT value FROM json_each(?))", string(list))
}

// OfClass gives the games that a class arranged.
func (db *Lobby) OfClass(class string) ([]lobby.Stored, error) {
	return db.games("class = ? AND class != ''", class) // which lets SQLite use the index
}

// ExpiredBefore gives up to most of the expired games that last changed before a time, and are of no class.
func (db *Lobby) ExpiredBefore(limit time.Time, most int) ([]lobby.Stored, error) {
	return db.games("number IN (SELECT number FROM games WHERE shelved AND class = '' AND changed < ? LIMIT ?)", limit.UnixMilli(), most)
}

// Count is how many games are stored.
func (db *Lobby) Count() (count int, err error) {
	_, err = query(db.file, func(rows *sql.Rows) (any, error) { return nil, rows.Scan(&count) }, "SELECT count(*) FROM games")
	return count, err
}

// games gives a row that cannot be read as a game with a Fault, so that the others still load.
func (db *Lobby) games(condition string, args ...any) ([]lobby.Stored, error) {
	return query(db.file, func(rows *sql.Rows) (lobby.Stored, error) {
		game, fault := scanLobbyGame(rows)
		return lobby.Stored{Saved: game, Fault: fault}, nil
	}, "SELECT "+lobbyColumns+" FROM games WHERE "+condition+" ORDER BY number", args...)
}
