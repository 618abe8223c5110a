package web

import (
	"net/http"

	"pig/internal/host/lobby"
	"pig/model"
)

// seatJSON is the one reply that holds a token.
type seatJSON struct {
	ID    string      `json:"id"`
	Token lobby.Token `json:"token"`
	Seat  model.Seat  `json:"seat"`
}

type goneJSON struct {
	ID      string `json:"id"`
	Removed bool   `json:"removed"`
}

func (s *Server) create(w http.ResponseWriter, r *http.Request) error {
	body := struct {
		Name string `json:"name"`
		Goal int    `json:"goal"`
	}{Goal: model.DefaultGoal}
	if err := read(r, &body, `{"name":"Pink","goal":100}`); err != nil {
		return err
	}
	id, token, err := s.lobby.Create(body.Name, model.Rules{Goal: body.Goal}, addressOf(r))
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/games/"+id)
	return reply(w, http.StatusCreated, seatJSON{ID: id, Token: token, Seat: 0})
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
	token, err := s.lobby.Join(state.ID(), body.Name, tokenOf(r))
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, seatJSON{ID: state.ID(), Token: token, Seat: 1})
}

func (s *Server) stateOf(r *http.Request) (*lobby.State, error) {
	return s.lobby.Look(r.PathValue("id"), tokenOf(r))
}

func (s *Server) look(w http.ResponseWriter, r *http.Request) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	return s.replyState(w, state)
}

// act is the route of something that a player does to a game.
func (s *Server) act(do func(id string, token lobby.Token) (*lobby.State, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		token, err := needToken(r)
		if err != nil {
			return err
		}
		state, err := do(r.PathValue("id"), token)
		if err != nil {
			return err
		}
		return s.replyState(w, state)
	}
}

// move is act for a request that says how many moves its player has seen.
func (s *Server) move(do func(id string, token lobby.Token, seen int) (*lobby.State, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return s.act(func(id string, token lobby.Token) (*lobby.State, error) {
			var body struct {
				Move *int `json:"move"`
			}
			if err := read(r, &body, `{"move":0}`); err != nil {
				return nil, err
			}
			if body.Move == nil {
				return nil, fail(http.StatusBadRequest, `The body needs "move": the "moves" of the state that you last saw.`)
			}
			return do(id, token, *body.Move)
		})(w, r)
	}
}

func (s *Server) cancel(w http.ResponseWriter, r *http.Request) error {
	return s.takeAway(w, r, s.lobby.Cancel)
}

func (s *Server) remove(w http.ResponseWriter, r *http.Request) error {
	if !tokenOf(r).Matches(s.config.HostKey.Hash()) {
		return fail(http.StatusForbidden, "Only the host can remove a game.")
	}
	return s.takeAway(w, r, func(id string, _ lobby.Token) error { return s.lobby.Remove(id) })
}

func (s *Server) takeAway(w http.ResponseWriter, r *http.Request, do func(id string, token lobby.Token) error) error {
	state, err := s.stateOf(r)
	if err != nil {
		return err
	}
	token, err := needToken(r)
	if err != nil {
		return err
	}
	if err := do(state.ID(), token); err != nil {
		return err
	}
	return reply(w, http.StatusOK, goneJSON{ID: state.ID(), Removed: true})
}
