package web

import (
	"net/http"

	"pig/ai/solver"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
)

type hintJSON struct {
	learn.OddsJSON
	// Moves is that of the state which the hint is for.
	Moves   int            `json:"moves"`
	Summary words.Message  `json:"summary"`
	Reason  words.Message  `json:"reason"`
	Lesson  learn.LessonID `json:"lesson,omitempty"`
	Warning words.Message  `json:"warning,omitzero"`
}

// hint solves the game first, so that a request which fails marks no game as helped.
func (s *Server) hint(w http.ResponseWriter, r *http.Request) error {
	token, err := needToken(r)
	if err != nil {
		return err
	}
	state, err := s.stateOf(r)
	if err == nil {
		err = state.CheckHint(token)
	}
	if err != nil {
		return err
	}
	table, err := inTurn(s, r, func() (*solver.Table, error) { return solver.ForRules(state.Position.Rules()) })
	if err != nil {
		return err
	}
	state, err = s.lobby.TakeHint(state.ID(), token)
	if err != nil {
		return err
	}
	situation := state.Position.Situation()
	odds := table.Odds(situation)
	reason := learn.ReasonFor(situation, odds)
	return reply(w, http.StatusOK, hintJSON{
		OddsJSON: learn.OddsToJSON(odds), Moves: len(state.Match().Moves),
		Summary: present.BestMove(odds), Reason: reason.Message(), Lesson: reason.Lesson, Warning: present.Warning(odds),
	})
}
