package controller

import (
	"slices"

	"pig/ai"
	"pig/internal/desktop/settings"
	"pig/internal/present"
	"pig/model"
)

// Tally is what the players at this table have to show for their games.
type Tally struct {
	// Wins are by seat, since the players or the rules last changed.
	Wins [model.MaxSeats]int
	// Remark is on the game that has just ended. It comes a moment later, and may stay zero.
	Remark present.Line
	// NextLevel is the strategy to offer a person who has just beaten a level, and otherwise empty.
	NextLevel string
}

// Tally is that of the table on the board.
func (p *Play) Tally() Tally { return p.tally }

// PlayNextLevel takes up the offer of Tally.NextLevel, and remembers that level.
func (p *Play) PlayNextLevel() {
	if p.tally.NextLevel == "" || !p.Status().CanPlayAgain {
		return
	}
	beaten := settings.SetupOf(p.opened.Match).Strategies()
	person, _ := p.players.Solo()
	players := slices.Clone(p.players)
	players[person.Other()].Strategy = p.tally.NextLevel
	p.startNext(model.Record{Rules: p.opened.Rules, First: person}, players)
	p.preferences.Change(func(s *settings.Settings) {
		if slices.Equal(s.Setup.Strategies(), beaten) {
			s.Setup = s.Setup.WithStrategies(players[0].Strategy, players[1].Strategy)
		}
	})
}

// tallyFor keeps the wins for a match at the same table as the one on the board.
func (p *Play) tallyFor(match model.Match) Tally {
	if match.Rules == p.opened.Rules && slices.Equal(match.Players, p.opened.Players) {
		return Tally{Wins: p.tally.Wins}
	}
	return Tally{}
}

// countWin also looks for something to say of the game.
func (p *Play) countWin() {
	game := p.Game()
	winner, _ := p.game.Winner()
	p.tally.Wins[winner]++
	if level, beaten := present.Beaten(game.Players, winner); beaten && level < ai.Perfect {
		p.tally.NextLevel = (level + 1).Strategy()
	}
	p.background(func() func() {
		remark := present.Remark(game, p.services.History)
		return func() {
			if p.opened.Key == game.Key {
				p.tally.Remark = remark
				p.view.ShowStatus()
			}
		}
	})
}
