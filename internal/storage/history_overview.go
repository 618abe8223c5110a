package storage

import (
	"database/sql"
	"errors"
	"slices"

	"pig/controller"
	"pig/internal/storage/sqlite"
)

// readListings lists the stored games, newest first. A damaged listing is made
// again from its game. If the game is damaged too, it is left out, with an error in skipped.
func readListings(db *sqlite.DB) (listings []listing, skipped []error, err error) {
	var count int
	if err := db.QueryRow(`SELECT count(*) FROM games`).Scan(&count); err != nil {
		return nil, nil, err
	}
	listings = make([]listing, 0, count)
	var (
		number                   int64
		packed, choices          sql.RawBytes
		cost, perfectChance      sql.NullFloat64
		server, delivery, reason sql.NullString
		doneLine                 sql.NullBool
		damaged                  []int
	)
	err = eachRow(db, `SELECT number, listing, choices, errors, perfect_chance, server, done_line != 0, outbox.state, `+reasonColumn+`
		FROM games LEFT JOIN outbox ON game = number ORDER BY number DESC`, nil,
		[]any{&number, &packed, &choices, &cost, &perfectChance, &server, &doneLine, &delivery, &reason},
		func() {
			listings = append(listings, listing{})
			game := &listings[len(listings)-1]
			if !game.unpack(packed) {
				damaged = append(damaged, len(listings)-1)
			}
			game.Number, game.Errors, game.Assessed, game.PerfectChance = number, cost.Float64, cost.Valid, perfectChance.Float64
			game.Choices = unpackChoices(choices)
			if delivery.Valid {
				game.Delivery = controller.Delivery{
					Key: game.Key, To: controller.Destination{Server: server.String, DoneLine: doneLine.Bool},
					State: controller.DeliveryState(delivery.String), Reason: reasonInWords(reason.String),
				}
			}
		})
	if err != nil {
		return nil, nil, err
	}
	for _, i := range slices.Backward(damaged) {
		switch err := listings[i].rebuild(db); {
		case errors.Is(err, errDamagedGame):
			listings, skipped = slices.Delete(listings, i, i+1), append(skipped, err)
		case errors.Is(err, errNoGame): // another window has just dropped it
			listings = slices.Delete(listings, i, i+1)
		case err != nil:
			return nil, nil, err
		}
	}
	return listings, skipped, nil
}

// rebuild replaces all that was unpacked, and keeps what came from other columns.
func (l *listing) rebuild(db *sqlite.DB) error {
	stored, err := readGame(db, "number", l.Number)
	if err != nil {
		return err
	}
	sound := stored.listing
	sound.Number, sound.Errors, sound.Assessed, sound.PerfectChance = l.Number, l.Errors, l.Assessed, l.PerfectChance
	sound.Choices = l.Choices
	sound.Delivery = l.Delivery
	if sound.Delivery.State != controller.NotSent {
		sound.Delivery.Key = sound.Key
	}
	*l = sound
	return nil
}

// applyTo brings a list of the stored games up to date.
func (c changes) applyTo(stored []listing) []listing {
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
			game.Errors, game.PerfectChance, game.Choices, game.Assessed = a.errors, a.perfectChance, a.choices, true
		}
	}
	return listings
}

// overviewOf leaves out the games without a move.
func overviewOf(listings []listing) controller.Overview {
	games := make([]controller.GameSummary, 0, len(listings))
	for i := range listings {
		if listings[i].Moves > 0 {
			games = append(games, listings[i].GameSummary)
		}
	}
	return controller.Overview{Games: games}
}
