package web

import (
	"context"
	"net/http"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/model"
)

// turnTimeout is how long a review, a hint or a quiz waits for its turn.
const turnTimeout = 10 * time.Second

// inTurn runs one calculation at a time, so that a burst of them leaves cores for the games.
func inTurn[T any](s *Server, r *http.Request, calculate func() (T, error)) (result T, err error) {
	ctx, cancel := context.WithTimeout(r.Context(), turnTimeout)
	defer cancel()
	if s.reviews.Acquire(ctx, 1) != nil {
		return result, errBusy()
	}
	defer s.reviews.Release(1)
	return calculate()
}

func errBusy() error { return fail(http.StatusServiceUnavailable, "refusal.reviews_busy").retryIn(5) }

type standingsJSON struct {
	Standings []standingJSON `json:"standings"`
}

type standingJSON struct {
	Seat       model.Seat `json:"seat"`
	Place      int        `json:"place"`
	Score      int        `json:"score"`
	BestTurn   int        `json:"best_turn"`
	LostToOnes int        `json:"lost_to_ones"`
}

// reviewJSON is for two seats, as only their chances are known.
type reviewJSON struct {
	standingsJSON
	learn.ReviewJSON
	// Sentences are in English, for programs; screens show the reports.
	Sentences [2]string `json:"sentences"`
	// Reports speak of each seat by name, and OwnReports speak to it.
	Reports    [2]reportJSON `json:"reports"`
	OwnReports [2]reportJSON `json:"own_reports"`
	// Reasons are by move, and null for one that cost nothing.
	Reasons []*learn.Reason `json:"reasons"`
}

type reportJSON struct {
	learn.Report
	learn.Praise
}

func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	if state.Status != lobby.Over {
		return fail(http.StatusConflict, "refusal.review_early")
	}
	record := RecordOf(state).Record
	standings, err := standingsOf(record)
	if err != nil {
		return err
	}
	if state.Seats() > 2 {
		return reply(w, http.StatusOK, standings)
	}
	found, err := inTurn(s, r, func() (reviewJSON, error) { return reviewOf(record, state.Match().Players) })
	if err != nil {
		return err
	}
	found.standingsJSON = standings
	return reply(w, http.StatusOK, found)
}

func reviewOf(record model.Record, players model.Players) (reviewJSON, error) {
	r, err := learn.ReviewOf(record)
	if err != nil {
		return reviewJSON{}, err
	}
	out := reviewJSON{ReviewJSON: learn.ReviewToJSON(r), Reasons: make([]*learn.Reason, len(r.Moves))}
	for seat := range model.Seat(len(out.Reports)) {
		out.Sentences[seat] = r.Sentence(seat)
		subject := learn.Subject{Seat: seat, Name: players[seat].Name}
		if players[seat].IsComputer() {
			subject.Character = present.Computer(players[seat].Strategy)
		}
		out.Reports[seat] = reportJSON{learn.ReportOf(record, r, subject), learn.PraiseOf(r, subject)}
		subject.IsReader = true
		out.OwnReports[seat] = reportJSON{learn.ReportOf(record, r, subject), learn.PraiseOf(r, subject)}
	}
	for i, move := range r.Moves {
		if move.Cost > 0 {
			out.Reasons[i] = new(learn.ReasonFor(move.Before.Situation(), move.Odds))
		}
	}
	return out, nil
}

func standingsOf(record model.Record) (all standingsJSON, err error) {
	replay, err := record.Replay()
	if err != nil {
		return all, err
	}
	for _, s := range replay.Standings() {
		all.Standings = append(all.Standings, standingJSON{s.Seat, s.Place, s.Score, s.BestTurn, s.LostToOnes})
	}
	return all, nil
}
