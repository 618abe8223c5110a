package web

import (
	"fmt"
	"net/http"

	"pig/model"
	"pig/netlog"
)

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
