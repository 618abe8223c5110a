package web

import (
	"net/http"

	"pig/ai"
	"pig/internal/host/lobby"
	"pig/internal/rulebook"
	"pig/internal/words"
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
	Dice  []diceJSON `json:"dice"`
	Sets  []setJSON  `json:"rule_sets"`
	Sides struct {
		Min int `json:"min"`
		Max int `json:"max"`
	} `json:"sides"`
	MaxSafe int      `json:"max_safe"`
	Levels  []string `json:"levels"`
	Claims  struct {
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
	ID      string        `json:"id"`
	Name    words.Message `json:"name"`
	Count   int           `json:"count"`
	MaxGoal int           `json:"max_goal"`
}

type setJSON struct {
	ID   string        `json:"id"`
	Name words.Message `json:"name"`
	Goal int           `json:"goal"`
	describedJSON
}

func (s *Server) describeLobby(w http.ResponseWriter, r *http.Request) error {
	setDeviceCookie(w, r)
	about := lobbyJSON{Page: orNull(s.config.Page()), Levels: ai.LevelNames()}
	about.Seats.Min, about.Seats.Max = model.MinSeats, model.MaxSeats
	for _, variant := range model.Kinds() {
		kind := variant.Kind()
		about.Dice = append(about.Dice, diceJSON{kind.Name, words.New(kind.Title), kind.Count, kind.MaxGoal})
	}
	for _, set := range rulebook.Sets() {
		about.Sets = append(about.Sets, setJSON{set.ID, set.Name, set.Goal, describe(set.Variant)})
	}
	about.Sides.Min, about.Sides.Max, about.MaxSafe = model.MinSides, model.MaxSides, model.MaxSafe
	about.Goal.Min, about.Goal.Default, about.Goal.Max = model.MinGoal, model.DefaultGoal, model.MaxGoal
	about.Claims.Allowed = s.lobby.ClaimsAllowed()
	about.Claims.AwaySeconds, about.Claims.IdleSeconds = lobby.ClaimAfterAbsence.Seconds(), lobby.ClaimAfterIdling.Seconds()
	games, requests := s.lobby.Limits(), s.config.Limits
	about.Limits.Name, about.Limits.Moves, about.Limits.Games = games.Name, games.Moves, games.Games
	about.Limits.Body, about.Limits.Sockets, about.Limits.Rate = requests.Body, requests.Sockets, requests.Rate
	return reply(w, http.StatusOK, about)
}
