package web

import (
	"context"
	"net/http"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/learn"
	"pig/model"
)

// reviewTimeout is how long a review waits for its turn.
const reviewTimeout = 10 * time.Second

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
	Reports    [2]learn.Report `json:"reports"`
	OwnReports [2]learn.Report `json:"own_reports"`
	// Reasons are by move, and null for one that cost nothing.
	Reasons []*learn.Reason `json:"reasons"`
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
	found, err := s.reviewOf(r.Context(), record, state.Match().Players.Names())
	if err != nil {
		return err
	}
	found.standingsJSON = standings
	return reply(w, http.StatusOK, found)
}

// reviewOf works out one at a time, so that a burst of reviews leaves cores for the games.
func (s *Server) reviewOf(ctx context.Context, record model.Record, names []string) (reviewJSON, error) {
	ctx, cancel := context.WithTimeout(ctx, reviewTimeout)
	defer cancel()
	if s.reviews.Acquire(ctx, 1) != nil {
		return reviewJSON{}, fail(http.StatusServiceUnavailable, "refusal.reviews_busy").retryIn(5)
	}
	defer s.reviews.Release(1)
	r, err := learn.ReviewOf(record)
	if err != nil {
		return reviewJSON{}, err
	}
	out := reviewJSON{ReviewJSON: learn.ReviewToJSON(r), Reasons: make([]*learn.Reason, len(r.Moves))}
	for seat := range model.Seat(len(out.Reports)) {
		out.Sentences[seat] = r.Sentence(seat)
		out.Reports[seat] = learn.ReportOf(record, r, learn.Subject{Seat: seat, Name: names[seat]})
		out.OwnReports[seat] = learn.ReportOf(record, r, learn.Subject{Seat: seat, Name: names[seat], IsReader: true})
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
