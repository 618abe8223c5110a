package web

import (
	"fmt"
	"net/http"

	"pig/internal/host/lobby"
	"pig/model"
	"pig/netlog/record"
)

func (s *Server) turns(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	replay, err := state.Match().Replay()
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, struct {
		Turns []turnJSON `json:"turns"`
	}{turnsToJSON(replay.Turns(), state.Turns)})
}

// RecordOf is the game as it is downloaded, and as it goes to the records folder.
func RecordOf(state *lobby.State) record.Game {
	game := record.Game{Match: state.Match(), Hash: state.DiceHash, Code: state.ID(), Helped: state.Helped()}
	if state.NoResult {
		game.Forfeit = model.Forfeit{} // or whoever reads the file would count a loss
	}
	return game
}

func (s *Server) record(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	text, err := record.Export(RecordOf(state))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`inline; filename="pig-%s.txt"`, state.ID()))
	_, _ = w.Write(text) // a client that has gone can be told nothing
	return nil
}
