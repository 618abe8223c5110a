package present

import (
	"slices"

	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
)

const (
	comebackChance = 0.15
	// A best turn is news only after some games, and from a size that a good player seldom banks.
	gamesBeforeABest = 3
	leastBestTurn    = 20
)

// ending is a finished game, with the games before it.
type ending struct {
	history.Game
	replay model.Replay
	winner model.Seat
	// games are History, with this one first.
	games []history.Summary
}

// Remark is the rarest thing that happened in a finished game, or the zero Line. It may wait for a solve.
// games are History with this one first, or nil if that cannot be read.
func Remark(game history.Game, games []history.Summary) Line {
	e := ending{Game: game, games: games}
	e.replay, _ = game.Replay() // a game's own record is legal
	e.winner, _ = e.replay.Winner()
	for _, find := range []func() Line{e.firstWin, e.comeback, e.personalBest} {
		if line := find(); line.Code != "" {
			return line
		}
	}
	return e.plainFact()
}

func (e ending) firstWin() Line {
	level, beaten := learn.Beaten(e.Players, e.winner)
	if !beaten || e.Rules.HeadStarts[e.winner] > 0 || learn.ShelfOf(e.Players[e.winner].Name, e.games).Wins[level] != 1 {
		return Line{}
	}
	return About(e.winner, "window.remark.first_win", "", words.With{"level": characterAndLevel(level)})
}

// comeback goes by the chance of winning, or with three or more by points.
func (e ending) comeback() Line {
	if len(e.Players) == model.MinSeats {
		review, err := learn.ReviewOf(e.Record)
		chance := review.LowestChance(e.winner)
		if err != nil || chance >= comebackChance {
			return Line{}
		}
		var shown any = words.WholePercent(chance)
		if chance < 0.01 {
			shown = words.Percent(max(chance, 0.001))
		}
		return About(e.winner, "window.remark.comeback", "window.remark.comeback_you", words.With{"chance": shown})
	}
	behind := 0
	for _, event := range e.replay.Events {
		behind = max(behind, slices.Max(event.After.Scores())-event.After.Score(e.winner))
	}
	if behind < max(leastBestTurn, e.Rules.Goal*2/5) {
		return Line{}
	}
	return About(e.winner, "window.remark.caught_up", "window.remark.caught_up_you", words.With{"points": behind})
}

func (e ending) personalBest() Line {
	for _, standing := range e.replay.Standings() {
		if person := e.Players[standing.Seat]; !person.IsComputer() && standing.BestTurn >= leastBestTurn && e.beatsAll(person, standing.BestTurn) {
			return About(standing.Seat, "window.remark.personal_best", "window.remark.personal_best_you", words.With{"points": standing.BestTurn})
		}
	}
	return Line{}
}

// beatsAll compares a turn with the person's earlier games with these dice.
func (e ending) beatsAll(person model.Player, turn int) bool {
	played, seatIn := 0, history.Finder(person.Name)
	for i := 1; i < len(e.games); i++ {
		seat, found := seatIn(e.games[i].Players)
		if !found || e.games[i].Rules.Variant != e.Rules.Variant {
			continue
		}
		if int(e.games[i].Feats[seat].BestTurn) >= turn {
			return false
		}
		played++
	}
	return played >= gamesBeforeABest
}

// plainFact is about the person in a game of two. With more, the standings say it all.
func (e ending) plainFact() Line {
	switch {
	case len(e.Players) > model.MinSeats:
		return Line{}
	case !e.Players[e.winner].IsComputer():
		return About(e.winner, "window.remark.best_turn", "window.remark.best_turn_you", words.With{"points": standingOf(e.replay, e.winner).BestTurn})
	}
	if loser := standingOf(e.replay, e.winner.Other()); loser.LostToOnes > 0 {
		lost := words.With{"points": loser.LostToOnes}
		if e.Rules.Variant.HasHouseRules() {
			return About(loser.Seat, "window.remark.lost_turns", "window.remark.lost_turns_you", lost)
		}
		return About(loser.Seat, "window.remark.ones", "window.remark.ones_you", lost)
	}
	return Line{}
}

func standingOf(replay model.Replay, seat model.Seat) model.Standing {
	standings := replay.Standings()
	return standings[slices.IndexFunc(standings, func(standing model.Standing) bool { return standing.Seat == seat })]
}

// Welcome is for a person who sits down to play alone, with so many practice questions due. It is zero for a newcomer.
func Welcome(shelf learn.Shelf, due int) words.Message {
	switch {
	case due > 0:
		return words.New("window.stage.welcome_due", words.With{"count": due})
	case shelf.Games > 0:
		return words.New("window.stage.welcome", words.With{"won": len(shelf.WonIn("")), "trophies": len(shelf.Trophies)})
	default:
		return words.Message{}
	}
}

// Help says who had it, in a game that is marked so. Between two people the mark does not tell which.
func (t Table) Help() string {
	if _, alone := t.Players.SolePerson(); alone {
		return words.Say("window.stage.helped_you")
	}
	return words.Say("window.stage.helped_one")
}
