package lobbydb

import (
	"database/sql"
	"fmt"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/sqlite"
	"pig/model"
)

const (
	columns = `number, id, goal, first, moves, forfeit, loser, seed, name0, name1,
		token0, token1, rematch0, rematch1, previous, next, archived, changed`
	// An update, unlike a replacement, leaves the index alone: half the pages to write.
	saveGame = `INSERT INTO games (` + columns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (number) DO UPDATE SET first = excluded.first, moves = excluded.moves,
		forfeit = excluded.forfeit, loser = excluded.loser, name1 = excluded.name1, token1 = excluded.token1,
		rematch0 = excluded.rematch0, rematch1 = excluded.rematch1, next = excluded.next,
		archived = excluded.archived, changed = excluded.changed`
)

func rowOf(game lobby.Saved) []any {
	record, a, b := game.Record, game.Players[0], game.Players[1]
	return []any{
		game.Number, game.ID, record.Rules.Goal, int(record.First), model.FormatMoves(record.Moves),
		string(record.Forfeit.Reason), int(record.Forfeit.Loser), string(game.Seed), a.Name, b.Name,
		a.TokenHash[:], b.TokenHash[:], a.WantsRematch, b.WantsRematch, game.Previous, game.Next,
		game.Archived, game.Changed.UnixMilli(),
	}
}

// Load reads every game. A file that turns out to be damaged is set aside, and
// the lobby starts empty. Call it before any write.
func (db *DB) Load() ([]lobby.Saved, error) {
	games, err := db.readAll()
	if err = sqlite.Explain(db.path, err); sqlite.KindOf(err) != sqlite.Damaged {
		return games, err
	}
	sound, err := db.file.Replace(migrations)
	if err == nil {
		db.file = sound
	}
	return nil, err
}

func (db *DB) readAll() ([]lobby.Saved, error) {
	rows, err := db.file.Query("SELECT " + columns + " FROM games ORDER BY number")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var games []lobby.Saved
	for rows.Next() {
		game, err := scan(rows)
		if err != nil {
			return nil, &sqlite.Fault{Kind: sqlite.Damaged, Path: db.path, Cause: err}
		}
		games = append(games, game)
	}
	return games, rows.Err()
}

func scan(rows *sql.Rows) (game lobby.Saved, err error) {
	var (
		moves   string
		tokens  [2][]byte
		changed int64
	)
	record, a, b := &game.Record, &game.Players[0], &game.Players[1]
	err = rows.Scan(&game.Number, &game.ID, &record.Rules.Goal, &record.First, &moves,
		&record.Forfeit.Reason, &record.Forfeit.Loser, &game.Seed, &a.Name, &b.Name,
		&tokens[0], &tokens[1], &a.WantsRematch, &b.WantsRematch, &game.Previous, &game.Next,
		&game.Archived, &changed)
	if err != nil {
		return game, err
	}
	copy(a.TokenHash[:], tokens[0])
	copy(b.TokenHash[:], tokens[1])
	game.Changed = time.UnixMilli(changed)
	if record.Moves, err = model.ParseMoves(moves); err != nil {
		return game, fmt.Errorf("game %q: %w", game.ID, err)
	}
	return game, nil
}
