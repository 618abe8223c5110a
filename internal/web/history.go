package web

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"pig/ai/review"
	"pig/internal/lobby"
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
	text, err := netlog.Export(netlog.Game{Record: state.Record(), Names: state.Names(), Seed: state.Seed(), Hash: state.DiceHash})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`inline; filename="pig-%s.txt"`, state.ID()))
	_, _ = w.Write(text) // a client that has gone can be told nothing
	return nil
}

type reviewJSON struct {
	Start     float64       `json:"start"`
	End       float64       `json:"end"`
	Luck      [2]float64    `json:"luck"`
	Errors    [2]float64    `json:"errors"`
	Sentences [2]string     `json:"sentences"`
	Moves     []verdictJSON `json:"moves"`
}

// verdictJSON has the keys of a move in "pig review --json".
type verdictJSON struct {
	Seat      model.Seat `json:"player"`
	Scores    [2]int     `json:"scores"`
	TurnTotal int        `json:"turn"`
	Move      string     `json:"move"`
	Face      model.Face `json:"face,omitempty"`
	Roll      float64    `json:"roll"`
	Hold      float64    `json:"hold"`
	Best      string     `json:"best"`
	Cost      float64    `json:"cost"`
	Luck      float64    `json:"luck"`
	Chance    float64    `json:"chance"`
	Grade     string     `json:"grade"`
}

func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	if state.Status != lobby.Over {
		return fail(http.StatusConflict, "A game is reviewed once it is over: there is no advice during play.")
	}
	// One at a time, since a high goal's first solve takes every core from the games.
	ctx, cancel := context.WithTimeout(r.Context(), reviewPatience)
	defer cancel()
	if s.reviews.Acquire(ctx, 1) != nil {
		return fail(http.StatusServiceUnavailable, "The server is busy with other reviews. Try again soon.").retryIn(5)
	}
	found, err := review.Of(state.Record())
	s.reviews.Release(1)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, reviewToJSON(found))
}

func reviewToJSON(found review.Review) reviewJSON {
	name := map[bool]string{false: "roll", true: "hold"}
	verdicts := make([]verdictJSON, len(found.Moves))
	for i, m := range found.Moves {
		verdicts[i] = verdictJSON{
			Seat: m.Seat, Scores: [2]int{m.Before.Score(0), m.Before.Score(1)}, TurnTotal: m.Before.TurnTotal(),
			Move: name[m.Move.IsHold()], Face: m.Move.Face(), Roll: m.Odds.Roll, Hold: m.Odds.Hold, Best: name[m.Odds.HoldIsBest()],
			Cost: m.Cost, Luck: m.Luck, Chance: m.Chance, Grade: m.Grade.String(),
		}
	}
	return reviewJSON{
		Start: found.Start, End: found.End, Luck: found.Luck, Errors: found.Errors,
		Sentences: [2]string{found.Sentence(0), found.Sentence(1)}, Moves: verdicts,
	}
}
