package storage

import (
	"database/sql"
	"slices"
	"time"

	"pig/internal/host/lobby"
	"pig/model"
)

const lobbyColumns = `number, id, ` + matchColumns + `, address, previous, next, archived, version, changed, class, void, paused, shelved, awaits_start, helped`

// rowOf is the values of lobbyColumns. The column "shelved" holds Expired, and in an awarded game "paused" holds Provisional.
func rowOf(game *lobby.Saved) []any {
	return slices.Concat([]any{game.Number, game.ID}, encodeMatch(&game.Match, game.Seats).values(), []any{
		game.Address, game.Previous, game.Next, game.Archived, game.Version, game.Changed.UnixMilli(), game.Class, game.Void, game.Paused || game.Provisional, game.Expired,
		game.AwaitsStart, game.Helped,
	})
}

// scanLobbyGame fills in the number and the code first, so they are known whatever else is wrong.
func scanLobbyGame(rows *sql.Rows) (game lobby.Saved, err error) {
	var row matchRow
	var changed int64
	err = rows.Scan(slices.Concat([]any{&game.Number, &game.ID}, row.targets(), []any{
		&game.Address, &game.Previous, &game.Next, &game.Archived, &game.Version, &changed, &game.Class, &game.Void, &game.Paused, &game.Expired,
		&game.AwaitsStart, &game.Helped,
	})...)
	if err != nil {
		return game, err
	}
	game.Changed = time.UnixMilli(changed)
	game.Match, game.Seats, err = row.decode()
	if game.Forfeit.Reason == model.Awarded {
		game.Paused, game.Provisional = false, game.Paused
	}
	return game, err
}
