package storage

import (
	"database/sql"
	"slices"

	"pig/internal/history"
	"pig/internal/storage/sqlite"
)

// assessmentColumns hold a history.Assessment. The first two are null until the game is assessed.
const assessmentColumns = `errors, perfect_chance, decisions0, stake0, held_early0, rolled_long0, endgame0, decisions1, stake1, held_early1, rolled_long1, endgame1`

// choiceFields point to the values of all but those two.
func choiceFields(a *history.Assessment) (fields []any) {
	for seat := range a.Choices {
		c := &a.Choices[seat]
		fields = append(fields, &c.Decisions, &c.Stake, &c.HeldEarly, &c.RolledLong, &c.Endgame)
	}
	return fields
}

// summaryRow is a game with its assessment and its place in the outbox.
type summaryRow struct {
	game                gameRow
	cost, perfectChance sql.NullFloat64
	assessment          history.Assessment
	delivery            history.Delivery
}

// readSummaries lists up to most of the stored games, newest first. A damaged one is left out, with an error in skipped.
func readSummaries(db *sqlite.DB, most int) (summaries []history.Summary, skipped []error, err error) {
	var count int
	if err := db.QueryRow(`SELECT count(*) FROM games`).Scan(&count); err != nil {
		return nil, nil, err
	}
	summaries = make([]history.Summary, 0, min(count, most))
	// Replaying the games takes as long as reading them, so it runs on another core meanwhile.
	rows, decoded := make(chan summaryRow, 1000), make(chan struct{})
	go func() {
		defer close(decoded)
		for row := range rows {
			if summary, err := row.decode(); err != nil {
				skipped = append(skipped, err)
			} else {
				summaries = append(summaries, summary)
			}
		}
	}()
	var row summaryRow
	d := &row.delivery
	err = eachRow(db, `SELECT `+gameColumns+`, `+assessmentColumns+`, coalesce(server, ''), done_line IS TRUE, coalesce(outbox.state, ''), coalesce(`+reasonColumn+`, '')
		FROM games LEFT JOIN outbox ON game = number ORDER BY number DESC LIMIT ?`, []any{most},
		slices.Concat(row.game.targets(), []any{&row.cost, &row.perfectChance}, choiceFields(&row.assessment), []any{&d.To.Server, &d.To.DoneLine, (*string)(&d.State), &d.Reason}),
		func() { rows <- row })
	close(rows)
	<-decoded
	return summaries, skipped, err
}

func (r *summaryRow) decode() (history.Summary, error) {
	_, summary, err := r.game.decode()
	summary.Assessment = history.Assessment{Assessed: r.cost.Valid, Errors: r.cost.Float64, PerfectChance: r.perfectChance.Float64, Choices: r.assessment.Choices}
	if r.delivery.State != history.NotSent {
		summary.Delivery = history.Delivery{Key: summary.Key, To: r.delivery.To, State: r.delivery.State, Reason: reasonInWords(r.delivery.Reason)}
	}
	return summary, err
}

// applyTo brings a list of the stored games up to date, and leaves out those without a move.
func (c changes) applyTo(stored []history.Summary) []history.Summary {
	known := map[history.Key]bool{}
	for i := range stored {
		if game := c.games[stored[i].Key]; game != nil {
			known[game.game.Key] = true
			if number := stored[i].Number; !stored[i].Over {
				stored[i] = game.summary
				stored[i].Number = number
			}
		}
	}
	for _, game := range c.oldestFirst() {
		if !known[game.game.Key] {
			stored = slices.Insert(stored, 0, game.summary)
		}
	}
	for i := range stored {
		game := &stored[i]
		game.Delivery = c.delivery(game.Key, game.Delivery)
		if assessment, ok := c.assessments[game.Key]; ok {
			game.Assessment = assessment
		}
	}
	return slices.DeleteFunc(stored, func(game history.Summary) bool { return game.Moves == 0 })
}
