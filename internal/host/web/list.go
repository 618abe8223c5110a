package web

import (
	"cmp"
	"net/http"
	"strconv"

	"pig/internal/host/lobby"
	"pig/model"
)

const (
	usualPage   = 50
	longestPage = 200
)

type listJSON struct {
	Games []summaryJSON `json:"games"`
	Total int           `json:"total"`
	Next  *string       `json:"next"`
}

func (s *Server) list(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), strconv.Itoa(usualPage)))
	if err != nil || limit < 1 {
		return fail(http.StatusBadRequest, `"limit" must be a number from 1 to %d.`, longestPage)
	}
	after, err := strconv.ParseInt(cmp.Or(query.Get("after"), "0"), 10, 64)
	if err != nil {
		return fail(http.StatusBadRequest, `"after" must be the "next" of an earlier page.`)
	}
	statuses := []lobby.Status{lobby.Waiting, lobby.Playing}
	if status := lobby.Status(query.Get("status")); status == lobby.Waiting || status == lobby.Playing {
		statuses = []lobby.Status{status}
	} else if status != "" {
		return fail(http.StatusBadRequest, `"status" must be waiting or playing.`)
	}

	page := s.lobby.List(after, min(limit, longestPage), statuses...)
	list := listJSON{Games: make([]summaryJSON, len(page.Games)), Total: page.Total}
	for i, state := range page.Games {
		list.Games[i] = summaryToJSON(state)
	}
	if page.Next != 0 {
		list.Next = new(strconv.FormatInt(page.Next, 10))
	}
	return reply(w, http.StatusOK, list)
}

// lobbyJSON is what the page would otherwise have to know for itself.
type lobbyJSON struct {
	Page *string `json:"page"`
	Goal struct {
		Min     int `json:"min"`
		Default int `json:"default"`
		Max     int `json:"max"`
	} `json:"goal"`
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

func (s *Server) describeLobby(w http.ResponseWriter, _ *http.Request) error {
	about := lobbyJSON{Page: orNull(s.config.Page())}
	about.Goal.Min, about.Goal.Default, about.Goal.Max = model.MinGoal, model.DefaultGoal, model.MaxGoal
	about.Claims.Allowed = s.lobby.ClaimsAllowed()
	about.Claims.AwaySeconds, about.Claims.IdleSeconds = lobby.ClaimAfterAbsence.Seconds(), lobby.ClaimAfterIdling.Seconds()
	games, own := s.lobby.Limits(), s.config.Limits
	about.Limits.Name, about.Limits.Moves, about.Limits.Games = games.Name, games.Moves, games.Games
	about.Limits.Body, about.Limits.Sockets, about.Limits.Rate = own.Body, own.Sockets, own.Rate
	return reply(w, http.StatusOK, about)
}
