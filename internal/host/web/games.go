package web

import (
	"net/http"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
)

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

// find takes the code from the query, where a whole link is safe from whatever tidies paths.
func (s *Server) find(w http.ResponseWriter, r *http.Request) error {
	r.SetPathValue("id", r.URL.Query().Get("code"))
	return s.look(w, r)
}

// act is the route of something that a player does to a game.
func (s *Server) act(do func(code string, token room.Token) (*lobby.State, error)) handler {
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
func (s *Server) move(do func(code string, token room.Token, seen int) (*lobby.State, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return s.act(func(code string, token room.Token) (*lobby.State, error) {
			var body struct {
				Move *int `json:"move"`
			}
			if err := read(r, &body, `{"move":0}`); err != nil {
				return nil, err
			}
			if body.Move == nil {
				return nil, fail(http.StatusBadRequest, "refusal.move_needed")
			}
			return do(code, token, *body.Move)
		})(w, r)
	}
}
