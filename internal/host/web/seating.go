package web

import (
	"net/http"
	"strings"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

const maxRetryKeyLength = 255

// ticketJSON is the one reply that holds a token.
type ticketJSON struct {
	ID    string     `json:"id"`
	Seat  model.Seat `json:"seat"`
	Token room.Token `json:"token"`
}

func applicant(r *http.Request, name string) (room.Applicant, error) {
	key := strings.Trim(r.Header.Get("Idempotency-Key"), `"`) // the header's standard quotes it, and most clients do not
	if len(key) > maxRetryKeyLength {
		return room.Applicant{}, fail(http.StatusBadRequest, "refusal.key_too_long", words.With{"most": maxRetryKeyLength})
	}
	return room.Applicant{Name: name, Key: room.RetryKey(key), Address: addressOf(r), Device: deviceOf(r)}, nil
}

type newGameJSON struct {
	Name string `json:"name"`
	rulesJSON
	Seats            *int     `json:"seats"`
	Computers        []string `json:"computers"`
	HeadStarts       []int    `json:"head_starts"`
	AssignHeadStarts bool     `json:"assign_head_starts"`
}

func (g newGameJSON) setup() (lobby.Setup, error) {
	rules, err := g.rules()
	if err != nil {
		return lobby.Setup{}, err
	}
	seats := max(model.MinSeats, 1+len(g.Computers))
	if g.Seats != nil {
		seats = *g.Seats
	}
	if seats >= model.MinSeats && len(g.HeadStarts) > seats { // too few seats is the lobby's to refuse
		return lobby.Setup{}, fail(http.StatusBadRequest, "setup.head_start_without_seat", words.With{"seats": seats})
	}
	rules = rules.WithSeats(seats)
	copy(rules.HeadStarts[:], g.HeadStarts)
	return lobby.Setup{Rules: rules, Computers: g.Computers, AssignHeadStarts: g.AssignHeadStarts}, nil
}

func (s *Server) create(w http.ResponseWriter, r *http.Request) error {
	body := newGameJSON{rulesJSON: usualRules}
	if err := read(r, &body, `{"name":"Pink","goal":100,"dice":"classic","bad":[1],"seats":3,"computers":["easy"],"head_starts":[10,0,0]}`); err != nil {
		return err
	}
	setup, err := body.setup()
	if err != nil {
		return err
	}
	who, err := applicant(r, body.Name)
	if err != nil {
		return err
	}
	ticket, err := s.lobby.Create(who, setup)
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

func (s *Server) start(w http.ResponseWriter, r *http.Request) error {
	return s.act(func(code string, token room.Token) (*lobby.State, error) {
		var body struct {
			Fill string `json:"fill"`
		}
		if err := readOptional(r, &body, `{"fill":"easy"}`); err != nil {
			return nil, err
		}
		return s.lobby.Start(code, token, body.Fill)
	})(w, r)
}

func (s *Server) setHeadStarts(w http.ResponseWriter, r *http.Request) error {
	return s.act(func(code string, token room.Token) (*lobby.State, error) {
		var body struct {
			HeadStarts *[]int `json:"head_starts"`
		}
		if err := readRequired(r, &body, "head_starts", &body.HeadStarts, `{"head_starts":[0,0,20]}`); err != nil {
			return nil, err
		}
		return s.lobby.SetHeadStarts(code, token, *body.HeadStarts)
	})(w, r)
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
