package learn

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pig/internal/history"
	"pig/model"
)

// finished is a plain game of Kim's against Medium, in which she gave away that share.
func finished(won bool, decisions int, cost float64) history.Summary {
	game := history.Summary{Rules: usual, Players: model.Players{{Name: "Kim"}, {Name: "Computer", Strategy: "hold-at-20"}}}
	game.Over, game.Feats[0].LostATurn, game.Choices[0] = true, true, history.Choices{Decisions: decisions, Stake: 1, Endgame: cost}
	if !won {
		game.Winner = 1
	}
	return game
}

func with(game history.Summary, change func(*history.Summary)) history.Summary {
	game.Players = slices.Clone(game.Players)
	change(&game)
	return game
}

// shelfAfter takes the games oldest first.
func shelfAfter(games ...history.Summary) Shelf {
	for i := range games {
		games[i].Key = history.Key(strconv.Itoa(i))
	}
	slices.Reverse(games)
	return ShelfOf("kim", games)
}

func TestEachTrophyIsWonByTheGameThatEarnsItAndByNoOther(t *testing.T) {
	win, loss, good := finished(true, 20, 0.2), finished(false, 20, 0.2), finished(true, 20, 0.04)
	onDay := func(day int) history.Summary {
		return with(loss, func(g *history.Summary) { g.Started = time.Date(2026, 3, day, 12, 0, 0, 0, time.Local) })
	}
	for i, test := range []struct {
		want  string // by the last game
		games []history.Summary
	}{
		{"", []history.Summary{loss}},
		{"First win", []history.Summary{loss, win}},
		{"", []history.Summary{with(win, func(g *history.Summary) { g.Players[0].Name = "Sam" })}},
		{"", []history.Summary{with(good, func(g *history.Summary) { g.Over = false })}},
		{"Hat trick", []history.Summary{win, win, win}},
		{"", []history.Summary{win, win, loss, win}},
		{"Big turn", []history.Summary{with(loss, func(g *history.Summary) { g.Feats[0] = model.Feats{BestTurn: 40, MostBehind: 60} })}},
		{"Comeback", []history.Summary{win, with(win, func(g *history.Summary) { g.Feats[0].MostBehind = 40 })}},
		{"Lucky pig", []history.Summary{win, with(win, func(g *history.Summary) { g.Feats[0].LostATurn = false })}},
		{"", []history.Summary{win, with(win, func(g *history.Summary) { g.Feats[0].LostATurn, g.Rules.Goal = false, 10 })}},
		{"Good company", []history.Summary{with(loss, func(g *history.Summary) { g.Players[1].Strategy = "" })}},
		{"", []history.Summary{onDay(1), onDay(2), onDay(2), onDay(3), onDay(4)}},
		{"Regular", []history.Summary{onDay(1), onDay(2), onDay(9), onDay(3), onDay(4)}},
		{"Good judge, Head held high", []history.Summary{finished(false, 20, 0.04)}},
		{"Good judge, Sharp mind, Flawless", []history.Summary{win, finished(true, 15, 0)}},
		{"", []history.Summary{finished(false, 14, 0)}},
		{"", []history.Summary{with(finished(false, 20, 0), func(g *history.Summary) { g.Helped = true })}},
		{"Steady hand", []history.Summary{good, good, finished(true, 3, 0.9), good, good, good}},
		{"", []history.Summary{good, good, win, good, good, good}},
	} {
		var got []string
		for _, trophy := range shelfAfter(test.games...).WonIn(history.Key(strconv.Itoa(len(test.games) - 1))) {
			got = append(got, trophy.Name.String())
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("case %d: got %q, want %q", i, got, test.want)
		}
	}
}

func TestTheLadderCountsWinsWithoutAHeadStart(t *testing.T) {
	win := finished(true, 0, 0)
	shelf := shelfAfter(win, win, finished(false, 0, 0),
		with(win, func(g *history.Summary) { g.Players[1].Strategy = "keep-pace" }),
		with(win, func(g *history.Summary) { g.Players[1].Strategy, g.Rules.HeadStarts[0] = "optimal", 50 }))
	if shelf.Wins != [...]int{0, 2, 1, 0} || shelf.Games != 5 || len(shelf.Trophies) != 12 {
		t.Errorf("got %+v", shelf)
	}
}
