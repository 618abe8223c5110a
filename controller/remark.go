package controller

import (
	"cmp"
	"slices"

	"pig/internal/words"
	"pig/model"
)

// ending is a finished game, to be remarked on. Its methods may wait for the disk or a solve.
type ending struct {
	game         SavedGame
	players      []Player
	replay       model.Replay
	winner       model.Seat
	history      History
	lowestChance func(model.Record, model.Seat) (float64, error)
}

const (
	comebackChance = 0.15
	// A best turn is news only after some games, and from a size that a good player seldom banks.
	gamesBeforeABest = 3
	leastBestTurn    = 20
)

// remark is the rarest thing that happened.
func (e ending) remark() string {
	earlier := e.earlierGames()
	if remark := e.firstWin(earlier); remark != "" {
		return remark
	}
	if remark := e.comeback(); remark != "" {
		return remark
	}
	return cmp.Or(e.personalBest(earlier), e.plainFact())
}

// earlierGames is nil, and not merely empty, if they cannot be read. History says why when it is opened.
func (e ending) earlierGames() []GameSummary {
	if e.history == nil {
		return nil
	}
	overview, err := e.history.Overview()
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(append([]GameSummary{}, overview.Games...), func(game GameSummary) bool { return game.Key == e.game.Key })
}

// beaten is the strategy that a person beat in a game of two, and otherwise empty.
func (e ending) beaten() string {
	if len(e.players) > model.MinSeats || e.players[e.winner].IsComputer() {
		return ""
	}
	return e.players[e.winner.Other()].Strategy
}

func (e ending) firstWin(earlier []GameSummary) string {
	strategy := e.beaten()
	isLevel := slices.ContainsFunc(Levels(), func(level Level) bool { return level.Strategy == strategy })
	if earlier == nil || !isLevel || e.game.Record.Rules.HeadStarts[e.winner] > 0 {
		return ""
	}
	for _, game := range earlier {
		if players := game.Players(); game.Finished && len(players) == model.MinSeats &&
			mayBe(players[game.Winner], e.players[e.winner]) && players[game.Winner.Other()].Strategy == strategy {
			return ""
		}
	}
	return words.Say("window.remark.first_win", words.With{"level": LevelName(strategy)})
}

// mayBe reports whether an earlier player may be this person, who perhaps had typed no name yet.
func mayBe(earlier, person Player) bool {
	return !earlier.IsComputer() && (model.FoldName(earlier.Name) == model.FoldName(person.Name) || earlier.Name == unnamedPlayer)
}

// comeback goes by the chance of winning, or by points where there is no such chance.
func (e ending) comeback() string {
	if len(e.players) == model.MinSeats && e.lowestChance != nil {
		if chance, err := e.lowestChance(e.game.Record, e.winner); err == nil && chance < comebackChance {
			var shown any = words.WholePercent(chance)
			if chance < 0.01 {
				shown = words.Percent(max(chance, 0.001))
			}
			return e.say(e.winner, "window.remark.comeback", "window.remark.comeback_you", words.With{"chance": shown})
		}
		return ""
	}
	behind := 0
	for _, event := range e.replay.Events {
		behind = max(behind, slices.Max(event.After.Scores())-event.After.Score(e.winner))
	}
	if behind < max(leastBestTurn, e.game.Record.Rules.Goal*2/5) {
		return ""
	}
	return e.say(e.winner, "window.remark.caught_up", "window.remark.caught_up_you", words.With{"points": behind})
}

func (e ending) personalBest(earlier []GameSummary) string {
	for _, standing := range e.replay.Standings() {
		if person := e.players[standing.Seat]; !person.IsComputer() && standing.BestTurn >= leastBestTurn && e.beatsAll(person, standing.BestTurn, earlier) {
			return e.say(standing.Seat, "window.remark.personal_best", "window.remark.personal_best_you", words.With{"points": standing.BestTurn})
		}
	}
	return ""
}

// beatsAll reads the person's games with these dice only until one has as good a turn, which is mostly soon.
func (e ending) beatsAll(person Player, turn int, earlier []GameSummary) bool {
	played := 0
	for _, summary := range earlier {
		seat := slices.IndexFunc(summary.Players(), func(player Player) bool { return mayBe(player, person) })
		if seat < 0 || summary.Rules.Dice != e.game.Record.Rules.Dice {
			continue
		}
		game, err := e.history.Game(summary.Key)
		if err != nil {
			return false
		}
		if replay, err := game.Record.Replay(); err != nil || standingOf(replay, model.Seat(seat)).BestTurn >= turn {
			return false
		}
		played++
	}
	return played >= gamesBeforeABest
}

// plainFact is about the person in a game of two. With more, the standings say it all.
func (e ending) plainFact() string {
	switch {
	case len(e.players) > model.MinSeats:
		return ""
	case !e.players[e.winner].IsComputer():
		return e.say(e.winner, "window.remark.best_turn", "window.remark.best_turn_you", words.With{"points": standingOf(e.replay, e.winner).BestTurn})
	}
	if loser := standingOf(e.replay, e.winner.Other()); loser.LostToOnes > 0 {
		return e.say(loser.Seat, "window.remark.ones", "window.remark.ones_you", words.With{"points": loser.LostToOnes})
	}
	return ""
}

func standingOf(replay model.Replay, seat model.Seat) model.Standing {
	standings := replay.Standings()
	return standings[slices.IndexFunc(standings, func(standing model.Standing) bool { return standing.Seat == seat })]
}

// say is yours for the only person at the table, and otherwise theirs, with the name.
func (e ending) say(seat model.Seat, theirs, yours string, with words.With) string {
	if !e.players[seat].IsComputer() && countPeople(seatsOf(e.players)) == 1 {
		return words.Say(yours, with)
	}
	return words.Say(theirs, with, words.With{"name": ShownName(e.players[seat].Name)})
}
