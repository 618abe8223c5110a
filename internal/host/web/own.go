package web

import (
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"pig/ai"
	"pig/internal/history"
	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/model"
)

// The server keeps no list of anyone's games, and nobody's practice. A browser
// keeps its tickets and its notebook, and sends them with each request to these routes.
const (
	ownRoutes  = "/api/my/"
	maxOwnBody = 128 << 10
	// maxOwnGames is how many tickets of a request are read. The page sends its latest.
	maxOwnGames = 1000
	// ownTimeout ends a long list's reviews before the request would be cut off. What was solved is kept for the next.
	ownTimeout = 8 * time.Second
)

const ownExample = `{"name":"Pink","tickets":[{"id":"K7M3P","token":"..."}]}`

// ownerJSON is the part of a body that says whose games are meant.
type ownerJSON struct {
	Tickets []ticketJSON `json:"tickets"`
	// Name picks one of the people who share the browser.
	Name string `json:"name"`
}

func (s *Server) gamesOf(who ownerJSON) ([]lobby.Played, error) {
	if len(who.Tickets) > maxOwnGames {
		return nil, fail(http.StatusBadRequest, "refusal.too_many_tickets", room.Most(maxOwnGames))
	}
	tokens := map[string]room.Token{}
	for _, ticket := range who.Tickets {
		tokens[ticket.ID] = ticket.Token
	}
	return s.lobby.GamesOf(tokens)
}

// nameAmong is the latest game's if the body gives none.
func (o ownerJSON) nameAmong(games []lobby.Played) string {
	if o.Name == "" && len(games) > 0 {
		return nameIn(games[0])
	}
	return o.Name
}

func nameIn(game lobby.Played) string { return game.Match().Players[game.Seat].Name }

// owner is the name that a career has its person under. Their opponents may have any name, even theirs.
const owner = "owner"

// career is one person's games as package learn reads them, the latest first.
type career struct {
	games     []history.Game
	summaries []history.Summary
}

// careerOf leaves out the games that were played under another name, or do not count. It waits for the solver.
func careerOf(name string, games []lobby.Played) (c career, err error) {
	deadline := time.Now().Add(ownTimeout)
	for _, played := range games {
		if played.Status == lobby.Waiting || played.NoResult || !history.SamePerson(nameIn(played), name) {
			continue
		}
		if time.Now().After(deadline) {
			return c, errBusy()
		}
		game := historyGame(played)
		summary, err := game.Summary()
		if err == nil && summary.Over && played.Seats() == model.MinSeats {
			summary.Assessment, err = learn.Assess(game.Match)
		}
		if err != nil {
			return c, err
		}
		c.games, c.summaries = append(c.games, game), append(c.summaries, summary)
	}
	return c, nil
}

// historyGame names every other person apart, since a name in the lobby does not say who it is.
func historyGame(played lobby.Played) history.Game {
	game := history.Game{Match: played.Match().Clone(), Key: history.Key(played.ID()), Started: played.Changed(), Helped: played.Helped()}
	for seat := range game.Players {
		player := &game.Players[seat]
		player.Name = played.ID() + " " + strconv.Itoa(seat)
		player.Strategy = ai.InGame(ai.AsTyped(player.Strategy, game.Rules.Variant), game.Rules.Variant)
	}
	game.Players[played.Seat].Name = owner
	return game
}

// Overview and Game make a career a history.Reader.
func (c career) Overview() ([]history.Summary, error) { return c.summaries, nil }

func (c career) Game(key history.Key) (history.Game, error) {
	if at := slices.IndexFunc(c.games, func(game history.Game) bool { return game.Key == key }); at >= 0 {
		return c.games[at], nil
	}
	return history.Game{}, errors.New("there is no such game")
}

// finishedGame is the one of these games that has a code, if it has a result.
func finishedGame(games []lobby.Played, id string) (lobby.Played, error) {
	switch at := slices.IndexFunc(games, func(game lobby.Played) bool { return game.ID() == id }); {
	case at < 0:
		return lobby.Played{}, fail(http.StatusForbidden, "refusal.stranger")
	case games[at].Status != lobby.Over || games[at].NoResult:
		return lobby.Played{}, fail(http.StatusConflict, "refusal.review_early")
	default:
		return games[at], nil
	}
}
