package storage

import (
	"database/sql"
	"slices"
	"time"

	"pig/internal/host/lobby"
	"pig/model"
)

const (
	lobbyColumns = `number, id, ` + matchColumns + `, address, previous, next, archived, version, changed, class, void, paused, shelved`
	// An update, unlike a replacement, leaves the index of codes alone.
	saveGame = `INSERT INTO games (` + lobbyColumns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (number) DO UPDATE SET first = excluded.first, moves = excluded.moves, dropouts = excluded.dropouts,
		forfeit = excluded.forfeit, loser = excluded.loser, players = excluded.players, next = excluded.next, void = excluded.void,
		archived = excluded.archived, version = excluded.version, changed = excluded.changed, paused = excluded.paused,
		shelved = excluded.shelved`
)

func rowOf(game lobby.Saved) ([]any, error) {
	match, seats := model.Match{Record: game.Record, Seed: game.Seed}, []storedSeat{}
	for _, p := range game.Players {
		match.Players = append(match.Players, model.Player{Name: p.Name, Strategy: p.Computer, ID: p.ID})
		seats = append(seats, storedSeat{hashHex(p.TokenHash), hashHex(p.KeyHash), p.Rematch})
	}
	return slices.Concat([]any{game.Number, game.ID}, encodeMatch(&match, seats).values(), []any{
		game.Address, game.Previous, game.Next, game.Archived, game.Version, game.Changed.UnixMilli(), game.Class, game.Void, game.Paused, game.Shelved,
	}), nil
}

// scanLobbyGame fills in the number and the code first, so they are known whatever else is wrong.
func scanLobbyGame(rows *sql.Rows) (game lobby.Saved, err error) {
	var row matchRow
	var changed int64
	err = rows.Scan(slices.Concat([]any{&game.Number, &game.ID}, row.targets(), []any{
		&game.Address, &game.Previous, &game.Next, &game.Archived, &game.Version, &changed, &game.Class, &game.Void, &game.Paused, &game.Shelved,
	})...)
	if err != nil {
		return game, err
	}
	match, seats, err := row.decode()
	game.Record, game.Seed, game.Changed = match.Record, match.Seed, time.UnixMilli(changed)
	for seat, p := range match.Players {
		game.Players = append(game.Players, lobby.Player{
			Name: p.Name, Computer: p.Strategy, ID: p.ID, TokenHash: lobby.TokenHash(seats[seat].Token), KeyHash: lobby.TokenHash(seats[seat].Key), Rematch: seats[seat].Rematch,
		})
	}
	return game, err
}
