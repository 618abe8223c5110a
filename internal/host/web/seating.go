package web

import (
	"net/http"
	"strings"

	"pig/internal/host/lobby"
	"pig/internal/words"
	"pig/model"
)

const longestRetryKey = 255

// ticketJSON is the one reply that holds a token.
type ticketJSON struct {
	ID    string      `json:"id"`
	Seat  model.Seat  `json:"seat"`
	Token lobby.Token `json:"token"`
}

func applicant(r *http.Request, name string) (lobby.Applicant, error) {
	key := strings.Trim(r.Header.Get("Idempotency-Key"), `"`) // the header's standard quotes it, and most clients do not
	if len(key) > longestRetryKey {
		return lobby.Applicant{}, fail(http.StatusBadRequest, "refusal.key_too_long", words.With{"most": longestRetryKey})
	}
	return lobby.Applicant{Name: name, Key: lobby.RetryKey(key), Address: addressOf(r)}, nil
}

func (s *Server) create(w http.ResponseWriter, r *http.Request) error {
	body := struct {
		Name string `json:"name"`
		Goal int    `json:"goal"`
	}{Goal: model.DefaultGoal}
	if err := read(r, &body, `{"name":"Pink","goal":100}`); err != nil {
		return err
	}
	who, err := applicant(r, body.Name)
	if err != nil {
		return err
	}
	ticket, err := s.lobby.Create(who, model.Rules{Goal: body.Goal})
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/games/"+ticket.ID)
	return reply(w, http.StatusCreated, ticketJSON(ticket))
}

func (s *Server) join(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	var body struct {
		Name string `json:"name"`
	}
	if err := read(r, &body, `{"name":"Teal"}`); err != nil {
		return err
	}
	who, err := applicant(r, body.Name)
	if err != nil {
		return err
	}
	ticket, err := s.lobby.Join(state.ID(), who, tokenOf(r))
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, ticketJSON(ticket))
}

func (s *Server) cancel(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	token, err := needToken(r)
	if err != nil {
		return err
	}
	if err := s.lobby.Cancel(state.ID(), token); err != nil {
		return err
	}
	return reply(w, http.StatusOK, goneJSON{ID: state.ID(), Removed: true})
}
