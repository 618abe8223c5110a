package web

import (
	"net/http"

	"pig/ai"
	"pig/internal/host/lobby"
	"pig/model"
)

// lobbyJSON is what the page would otherwise have to know for itself.
type lobbyJSON struct {
	Page *string `json:"page"`
	Goal struct {
		Min     int `json:"min"`
		Default int `json:"default"`
		Max     int `json:"max"`
	} `json:"goal"`
	Seats struct {
		Min int `json:"min"`
		Max int `json:"max"`
	} `json:"seats"`
	Dice   []diceJSON `json:"dice"`
	Levels []string   `json:"levels"`
	Claims struct {
		Allowed     bool    `json:"allowed"`
		AwaySeconds float64 `json:"away_seconds"`
		IdleSeconds float64 `json:"idle_seconds"`
	} `json:"claims"`
	Limits struct {
		Body    int `json:"body"`
		Name    int `json:"name"`
		Moves   int `json:"moves"`
		Games   int `json:"games"`
		Sockets int `json:"sockets"`
		Rate    int `json:"rate"`
	} `json:"limits"`
}

type diceJSON struct {
	ID      model.Dice `json:"id"`
	MaxGoal int        `json:"max_goal"`
}

func (s *Server) describeLobby(w http.ResponseWriter, r *http.Request) error {
	setDeviceCookie(w, r)
	about := lobbyJSON{Page: orNull(s.config.Page()), Levels: ai.LevelNames()}
	about.Seats.Min, about.Seats.Max = model.MinSeats, model.MaxSeats
	for _, dice := range model.AllDice() {
		about.Dice = append(about.Dice, diceJSON{dice, dice.MaxGoal()})
	}
	about.Goal.Min, about.Goal.Default, about.Goal.Max = model.MinGoal, model.DefaultGoal, model.MaxGoal
	about.Claims.Allowed = s.lobby.ClaimsAllowed()
	about.Claims.AwaySeconds, about.Claims.IdleSeconds = lobby.ClaimAfterAbsence.Seconds(), lobby.ClaimAfterIdling.Seconds()
	games, requests := s.lobby.Limits(), s.config.Limits
	about.Limits.Name, about.Limits.Moves, about.Limits.Games = games.Name, games.Moves, games.Games
	about.Limits.Body, about.Limits.Sockets, about.Limits.Rate = requests.Body, requests.Sockets, requests.Rate
	return reply(w, http.StatusOK, about)
}
