package store

import (
	"cmp"
	"database/sql"
	"maps"
	"slices"

	"pig/controller"
	"pig/internal/store/database"
	"pig/model"
)

// listing is what the overview needs of one game.
type listing struct {
	controller.GameSummary
	perfectChance float64
	faces         [2][model.Sides]int32
}

// readListings lists the stored games, newest first.
func readListings(db *database.DB) ([]listing, error) {
	var count int
	if err := db.QueryRow(`SELECT count(*) FROM games`).Scan(&count); err != nil {
		return nil, err
	}
	listings := make([]listing, 0, count)
	// Scanning into the driver's own types spares a conversion by way of text.
	var (
		number, started, goal, first, score0, score1, helped int64
		key, name0, name1, opponent, moves                   string
		winner, doneLine                                     sql.NullInt64
		cost, perfectChance                                  sql.NullFloat64
		server, delivery, reason                             sql.NullString
	)
	err := eachRow(db, `
		SELECT number, key, started, name0, name1, opponent, helped, goal, first_seat, moves, score0, score1,
			winner, errors, perfect_chance, server, done_line, outbox.state, reason
		FROM games LEFT JOIN outbox ON game = number ORDER BY number DESC`, nil,
		[]any{
			&number, &key, &started, &name0, &name1, &opponent, &helped, &goal, &first, &moves, &score0, &score1,
			&winner, &cost, &perfectChance, &server, &doneLine, &delivery, &reason,
		},
		func() {
			game := controller.GameSummary{
				Key: controller.GameKey(key), Number: number, Started: fromNanos(started),
				Names: [2]string{name0, name1}, Opponent: opponent, Helped: helped != 0,
				Goal: int(goal), Scores: [2]int{int(score0), int(score1)}, Moves: len(moves),
				Finished: winner.Valid, Winner: model.Seat(winner.Int64),
				Errors: cost.Float64, Assessed: cost.Valid,
			}
			if delivery.Valid {
				game.Delivery = controller.Delivery{
					Key: game.Key, To: controller.Destination{Server: server.String, DoneLine: doneLine.Int64 != 0},
					State: controller.DeliveryState(delivery.String), Reason: reason.String,
				}
			}
			listings = append(listings, listing{game, perfectChance.Float64, countFaces(model.Seat(first), moves)})
		})
	return listings, err
}

func (s *snapshot) listing() listing {
	game, record := s.game, s.game.Record
	return listing{
		GameSummary: controller.GameSummary{
			Key: game.Key, Started: game.Started, Names: game.Names, Opponent: game.Opponent, Helped: game.Helped,
			Goal: record.Rules.Goal, Scores: s.scores, Moves: len(record.Moves),
			Finished: s.winner.Valid, Winner: s.winner.V,
		},
		faces: countFaces(record.First, model.FormatMoves(record.Moves)),
	}
}

// countFaces reads the letters as they are stored: replaying every game would take many times as long.
func countFaces(first model.Seat, letters string) (faces [2][model.Sides]int32) {
	seat := first & 1
	for _, letter := range []byte(letters) {
		if index := letter - '1'; index < model.Sides {
			faces[seat][index]++
		}
		if letter == 'H' || letter == '1' {
			seat = seat.Other()
		}
	}
	return faces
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
				stored[i] = game.listing()
				stored[i].Number = old.Number
			}
		}
	}
	var listings []listing
	for _, game := range slices.Backward(c.oldestFirst()) {
		if !known[game.game.Key] {
			listings = append(listings, game.listing())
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
	for _, game := range listings {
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
