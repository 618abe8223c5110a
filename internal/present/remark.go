package present

import (
	"slices"

	"pig/ai"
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
	past   history.Reader
	// earlier is nil, and not merely empty, if History cannot be read. It says why when it is opened.
	earlier []history.Summary
}

// Remark is the rarest thing that happened in a finished game, or the zero Line. It may wait for the disk or a solve.
func Remark(game history.Game, past history.Reader) Line {
	e := ending{Game: game, past: past}
	e.replay, _ = game.Replay() // a game's own record is legal
	e.winner, _ = e.replay.Winner()
	if games, err := past.Overview(); err == nil {
		e.earlier = slices.DeleteFunc(append([]history.Summary{}, games...), func(other history.Summary) bool { return other.Key == game.Key })
	}
	for _, find := range []func() Line{e.firstWin, e.comeback, e.personalBest} {
		if line := find(); line.Code != "" {
			return line
		}
	}
	return e.plainFact()
}

// Beaten is the level that the winner beat, if that was a person against one computer.
func Beaten(players model.Players, winner model.Seat) (level ai.Level, found bool) {
	if seat, isSolo := players.Solo(); !isSolo || seat != winner {
		return 0, false
	}
	return ai.LevelOf(players[winner.Other()].Strategy)
}

func (e ending) firstWin() Line {
	level, beaten := Beaten(e.Players, e.winner)
	sameWin := func(game history.Summary) bool {
		earlier, beaten := Beaten(game.Players, game.Winner)
		return game.Over && beaten && earlier == level && couldBeSamePerson(game.Players[game.Winner], e.Players[e.winner])
	}
	if e.earlier == nil || !beaten || e.Rules.HeadStarts[e.winner] > 0 || slices.ContainsFunc(e.earlier, sameWin) {
		return Line{}
	}
	name, _ := Level(level)
	return About(e.winner, "window.remark.first_win", "", words.With{"level": name})
}

// couldBeSamePerson reports whether an earlier player may be this person, who perhaps had typed no name yet.
func couldBeSamePerson(earlier, person model.Player) bool {
	return !earlier.IsComputer() && (model.FoldName(earlier.Name) == model.FoldName(person.Name) || earlier.Name == model.UnnamedPerson)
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

// beatsAll reads the person's games with these dice only until one has as good a turn, which is mostly soon.
func (e ending) beatsAll(person model.Player, turn int) bool {
	played := 0
	for _, summary := range e.earlier {
		seat := slices.IndexFunc(summary.Players, func(player model.Player) bool { return couldBeSamePerson(player, person) })
		if seat < 0 || summary.Rules.Dice != e.Rules.Dice {
			continue
		}
		game, err := e.past.Game(summary.Key)
		if err != nil {
			return false
		}
		if replay, err := game.Replay(); err != nil || standingOf(replay, model.Seat(seat)).BestTurn >= turn {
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
		return About(loser.Seat, "window.remark.ones", "window.remark.ones_you", words.With{"points": loser.LostToOnes})
	}
	return Line{}
}

func standingOf(replay model.Replay, seat model.Seat) model.Standing {
	standings := replay.Standings()
	return standings[slices.IndexFunc(standings, func(standing model.Standing) bool { return standing.Seat == seat })]
}
