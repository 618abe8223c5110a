package controller

import (
	"slices"

	"pig/ai"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
)

// Tally is what the players at this table have to show for their games. It is read from History, and so comes a moment late.
type Tally struct {
	// Wins are by seat, in all the games that just these players have finished.
	Wins [model.MaxSeats]int
	// Welcome greets one person who has played before, and may stay zero.
	Welcome words.Message
	// Remark is on the game that has just ended, and may stay zero.
	Remark present.Line
	// Trophies are by seat: those that this game has won.
	Trophies [model.MaxSeats][]learn.Trophy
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
	person, _ := p.opened.Players.Solo()
	players := slices.Clone(p.opened.Players)
	players[person.Other()].Strategy = ai.InGame(p.tally.NextLevel, p.opened.Rules.Variant)
	p.startNext(model.Record{Rules: p.opened.Rules, First: person}, players)
	p.preferences.Change(func(s *settings.Settings) {
		if slices.Equal(s.Setup.Strategies(), beaten) {
			s.Setup = s.Setup.WithStrategies(ai.InSetup(players[0].Strategy), ai.InSetup(players[1].Strategy))
		}
	})
}

// meetTable looks up the players who have just sat down. A trial has no tally.
func (p *Play) meetTable() {
	players := p.opened.Players
	p.tally = Tally{}
	p.people.enrolAll(players)
	if p.opened.IsTrial() {
		return
	}
	now := p.services.Clock.Now()
	p.background(func() func() {
		games, _ := p.services.History.Overview() // History says why, when it is opened
		wins, welcome := history.WinsAt(players, games), words.Message{}
		if seat, alone := players.SolePerson(); alone {
			misses, _ := p.services.Notebook.Misses(players[seat].Name)
			welcome = present.Welcome(learn.ShelfOf(players[seat].Name, games), learn.DueCount(misses, now))
		}
		return func() {
			isNews := wins != p.tally.Wins || welcome.ID != ""
			if isNews && slices.Equal(players, p.opened.Players) && !p.over() && !p.opened.IsTrial() {
				p.tally.Wins, p.tally.Welcome = wins, welcome
				p.view.ShowStatus()
			}
		}
	})
}

// countWin also looks for trophies, and for something to say of the game.
func (p *Play) countWin() {
	game := p.Game()
	winner, _ := p.game.Winner()
	p.tally.Wins[winner]++
	if level, beaten := learn.Beaten(game.Players, winner); beaten && level < ai.Perfect {
		p.tally.NextLevel = (level + 1).Strategy()
	}
	tally := p.tally
	p.background(func() func() {
		games, err := p.gamesUpTo(game)
		if err == nil {
			tally.Wins = history.WinsAt(game.Players, games)
			for seat, player := range game.Players {
				if !player.IsComputer() && !history.IsGuest(player.Name) {
					tally.Trophies[seat] = learn.ShelfOf(player.Name, games).WonIn(game.Key)
				}
			}
		}
		tally.Remark = present.Remark(game, games)
		return func() {
			if p.opened.Key == game.Key {
				p.tally = tally
				p.view.ShowStatus()
			}
		}
	})
}

// gamesUpTo is History with a game that has just ended at its head. It does not wait for that game's assessment.
func (p *Play) gamesUpTo(game history.Game) ([]history.Summary, error) {
	games, err := p.services.History.Overview()
	if err != nil {
		return nil, err
	}
	latest, err := game.Summary()
	if review, err := learn.ReviewOf(game.Record); err == nil { // three or more have none
		latest.Choices = learn.ChoicesIn(review)
	}
	earlier := slices.DeleteFunc(games, func(other history.Summary) bool { return other.Key == game.Key })
	return slices.Insert(earlier, 0, latest), err
}
