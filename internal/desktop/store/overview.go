package store

import (
	"cmp"
	"database/sql"
	"maps"
	"slices"

	"pig/controller"
	"pig/internal/sqlite"
)

// readListings lists the stored games, newest first.
func readListings(db *sqlite.DB) ([]listing, error) {
	var count int
	if err := db.QueryRow(`SELECT count(*) FROM games`).Scan(&count); err != nil {
		return nil, err
	}
	listings := make([]listing, 0, count)
	var (
		number                   int64
		packed                   sql.RawBytes
		cost, perfectChance      sql.NullFloat64
		server, delivery, reason sql.NullString
		doneLine                 sql.NullBool
		damage                   error
	)
	err := eachRow(db, `SELECT number, listing, errors, perfect_chance, server, done_line, outbox.state, reason
		FROM games LEFT JOIN outbox ON game = number ORDER BY number DESC`, nil,
		[]any{&number, &packed, &cost, &perfectChance, &server, &doneLine, &delivery, &reason},
		func() {
			var game listing
			if !game.unpack(packed) {
				damage = &sqlite.Fault{Kind: sqlite.Damaged}
			}
			game.Number, game.Errors, game.Assessed, game.perfectChance = number, cost.Float64, cost.Valid, perfectChance.Float64
			if delivery.Valid {
				game.Delivery = controller.Delivery{
					Key: game.Key, To: controller.Destination{Server: server.String, DoneLine: doneLine.Bool},
					State: controller.DeliveryState(delivery.String), Reason: reason.String,
				}
			}
			listings = append(listings, game)
		})
	return listings, cmp.Or(err, damage)
}

// layOver brings a list of the stored games up to date.
func (c changes) layOver(stored []listing) []listing {
	if c.empty() {
		return stored
	}
	known := map[controller.GameKey]bool{}
	for i, old := range stored {
		if game := c.games[old.Key]; game != nil {
			known[old.Key] = true
			if !old.Finished {
				stored[i] = game.listing
				stored[i].Number = old.Number
			}
		}
	}
	var listings []listing
	for _, game := range slices.Backward(c.oldestFirst()) {
		if !known[game.game.Key] {
			listings = append(listings, game.listing)
		}
	}
	listings = append(listings, stored...)
	for i := range listings {
		game := &listings[i]
		game.Delivery = c.delivery(game.Key, game.Delivery)
		if a, ok := c.assessments[game.Key]; ok {
			game.Errors, game.perfectChance, game.Assessed = a.errors, a.perfectChance, true
		}
	}
	return listings
}

func sumUp(listings []listing) controller.Overview {
	overview := controller.Overview{Games: make([]controller.GameSummary, 0, len(listings))}
	levels := map[string]controller.LevelTally{}
	for i := range listings {
		game := &listings[i]
		if game.Moves == 0 {
			continue
		}
		overview.Games = append(overview.Games, game.GameSummary)
		if game.Opponent == controller.Friend {
			continue
		}
		for seat, counts := range game.faces {
			for index, count := range counts {
				overview.Faces[seat][index] += int(count)
			}
		}
		if game.Finished {
			level := levels[game.Opponent]
			level.Opponent = game.Opponent
			level.Played++
			level.PerfectWins += game.perfectChance
			if game.Winner == 0 {
				level.Won++
			}
			levels[game.Opponent] = level
		}
	}
	overview.Levels = slices.SortedFunc(maps.Values(levels), func(a, b controller.LevelTally) int {
		return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(a.Opponent, b.Opponent))
	})
	return overview
}
