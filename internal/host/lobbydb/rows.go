package lobbydb

import (
	"database/sql"
	"errors"
	"time"

	"pig/internal/host/lobby"
	"pig/model"
)

const (
	columns = `number, id, goal, dice, first, moves, dropouts, forfeit, loser, seed, players, address,
		previous, next, archived, version, changed, class, void, paused, shelved`
	// An update, unlike a replacement, leaves the index of codes alone.
	saveGame = `INSERT INTO games (` + columns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (number) DO UPDATE SET first = excluded.first, moves = excluded.moves, dropouts = excluded.dropouts,
		forfeit = excluded.forfeit, loser = excluded.loser, players = excluded.players, next = excluded.next, void = excluded.void,
		archived = excluded.archived, version = excluded.version, changed = excluded.changed, paused = excluded.paused,
		shelved = excluded.shelved`
)

func rowOf(game lobby.Saved) ([]any, error) {
	record := game.Record
	players, playersErr := formatPlayers(game)
	dropouts, dropoutsErr := formatDropouts(record.Dropouts)
	return []any{
		game.Number, game.ID, record.Rules.Goal, record.Rules.Dice.String(), int(record.First), model.FormatMoves(record.Moves), dropouts,
		string(record.Forfeit.Reason), int(record.Forfeit.Loser), string(game.Seed), players, game.Address,
		game.Previous, game.Next, game.Archived, game.Version, game.Changed.UnixMilli(), game.Class, game.Void, game.Paused, game.Shelved,
	}, errors.Join(playersErr, dropoutsErr)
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
		&game.Previous, &game.Next, &game.Archived, &game.Version, &changed, &game.Class, &game.Void, &game.Paused, &game.Shelved)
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
