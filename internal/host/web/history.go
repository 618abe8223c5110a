package web

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"pig/ai/review"
	"pig/internal/host/lobby"
	"pig/internal/oddsjson"
	"pig/model"
	"pig/netlog"
)

// reviewPatience is how long a review waits for its turn.
const reviewPatience = 10 * time.Second

func (s *Server) turns(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	replay, err := state.Record().Replay()
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, struct {
		Turns []turnJSON `json:"turns"`
	}{turnsToJSON(replay.Turns(), state.Turns)})
}

func (s *Server) record(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	record := state.Record()
	if state.NoResult {
		record.Forfeit = model.Forfeit{} // or whoever reads the file would count a loss
	}
	text, err := netlog.Export(netlog.Game{Record: record, Names: [2]string(state.Names()), Seed: state.Seed(), Hash: state.DiceHash})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`inline; filename="pig-%s.txt"`, state.ID()))
	_, _ = w.Write(text) // a client that has gone can be told nothing
	return nil
}

type reviewJSON struct {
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
	// One at a time, so that a burst of reviews leaves cores for the games.
	ctx, cancel := context.WithTimeout(r.Context(), reviewPatience)
	defer cancel()
	if s.reviews.Acquire(ctx, 1) != nil {
		return fail(http.StatusServiceUnavailable, "refusal.reviews_busy").retryIn(5)
	}
	found, err := review.Of(state.Record())
	s.reviews.Release(1)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, reviewJSON{oddsjson.OfReview(found), [2]string{found.Sentence(0), found.Sentence(1)}})
}
