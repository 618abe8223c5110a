package lobbydb

import (
	"database/sql"
	"errors"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/sqlite"
	"pig/model"
)

const (
	columns = `number, id, goal, dice, first, moves, dropouts, forfeit, loser, seed, players, address,
		previous, next, missed, archived, version, changed, class, void`
	// An update, unlike a replacement, leaves the index alone: half the pages to write.
	saveGame = `INSERT INTO games (` + columns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (number) DO UPDATE SET first = excluded.first, moves = excluded.moves, dropouts = excluded.dropouts,
		forfeit = excluded.forfeit, loser = excluded.loser, players = excluded.players, next = excluded.next, void = excluded.void,
		missed = excluded.missed, archived = excluded.archived, version = excluded.version, changed = excluded.changed`
)

func rowOf(game lobby.Saved) ([]any, error) {
	record := game.Record
	players, playersErr := formatPlayers(game)
	dropouts, dropoutsErr := formatDropouts(record.Dropouts)
	return []any{
		game.Number, game.ID, record.Rules.Goal, record.Rules.Dice.String(), int(record.First), model.FormatMoves(record.Moves), dropouts,
		string(record.Forfeit.Reason), int(record.Forfeit.Loser), string(game.Seed), players, game.Address,
		game.Previous, game.Next, game.Missed, game.Archived, game.Version, game.Changed.UnixMilli(), game.Class, game.Void,
	}, errors.Join(playersErr, dropoutsErr)
}

// Load reads every game; a row that makes no sense costs only that game. Call it before any write.
func (db *DB) Load() (games []lobby.Saved, unreadable []lobby.Unreadable, err error) {
	err = db.file.Use(func(file *sqlite.DB) error {
		games, unreadable = nil, nil
		rows, err := file.Query("SELECT " + columns + " FROM games ORDER BY number")
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			if game, err := scan(rows); err != nil {
				unreadable = append(unreadable, lobby.Unreadable{ID: game.ID, Number: game.Number, Cause: err})
			} else {
				games = append(games, game)
			}
		}
		return rows.Err()
	})
	return games, unreadable, err
}

// scan fills in the number and the code first, so they are known whatever else is wrong.
func scan(rows *sql.Rows) (game lobby.Saved, err error) {
	var (
		dice, moves, dropouts, players string
		changed                        int64
	)
	record := &game.Record
	err = rows.Scan(&game.Number, &game.ID, &record.Rules.Goal, &dice, &record.First, &moves, &dropouts,
		&record.Forfeit.Reason, &record.Forfeit.Loser, &game.Seed, &players, &game.Address,
		&game.Previous, &game.Next, &game.Missed, &game.Archived, &game.Version, &changed, &game.Class, &game.Void)
	if err != nil {
		return game, err
	}
	game.Changed = time.UnixMilli(changed)
	if record.Rules.Dice, err = model.ParseDice(dice); err != nil {
		return game, err
	}
	if record.Dropouts, err = parseDropouts(dropouts); err != nil {
		return game, err
	}
	if record.Moves, err = record.Rules.Dice.ParseMoves(moves); err != nil {
		return game, err
	}
	err = parsePlayers(players, &game)
	return game, err
}
