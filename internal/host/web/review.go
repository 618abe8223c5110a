package web

import (
	"context"
	"net/http"
	"time"

	"pig/ai/review"
	"pig/internal/host/lobby"
	"pig/internal/oddsjson"
	"pig/model"
)

// reviewPatience is how long a review waits for its turn.
const reviewPatience = 10 * time.Second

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
	oddsjson.Review
	Sentences [2]string `json:"sentences"`
}

func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	if state.Status != lobby.Over {
		return fail(http.StatusConflict, "refusal.review_early")
	}
	standings, err := standingsOf(state.Record())
	if err != nil {
		return err
	}
	if state.Seats() > 2 {
		return reply(w, http.StatusOK, standings)
	}
	found, err := s.reviewOf(r.Context(), state.Record())
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, reviewJSON{standings, oddsjson.OfReview(found), [2]string{found.Sentence(0), found.Sentence(1)}})
}

// reviewOf works out one at a time, so that a burst of reviews leaves cores for the games.
func (s *Server) reviewOf(ctx context.Context, record model.Record) (review.Review, error) {
	ctx, cancel := context.WithTimeout(ctx, reviewPatience)
	defer cancel()
	if s.reviews.Acquire(ctx, 1) != nil {
		return review.Review{}, fail(http.StatusServiceUnavailable, "refusal.reviews_busy").retryIn(5)
	}
	defer s.reviews.Release(1)
	return review.Of(record)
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
