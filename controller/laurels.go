package controller

import (
	"slices"

	"pig/model"
)

// Laurels are what the players at this table have to show for their games.
type Laurels struct {
	// Wins are by seat, since the players or the rules last changed.
	Wins [model.MaxSeats]int
	// Remark is a sentence on the game that has just ended. It comes a moment later, and may stay empty.
	Remark string
	// NextLevel is the strategy to offer a person who has just beaten a level, and otherwise empty.
	NextLevel string
}

// Laurels are those of the table on the board.
func (c *Controller) Laurels() Laurels { return c.laurels }

// PlayNextLevel takes up the offer of Laurels.NextLevel, and remembers that level.
func (c *Controller) PlayNextLevel() {
	next := c.laurels.NextLevel
	if next == "" || !c.Status().CanPlayAgain {
		return
	}
	person, _ := c.solePerson()
	players := slices.Clone(c.players)
	beaten := seatsOf(players)
	players[person.Other()].Strategy = next
	c.playOn(players, person)
	c.ChangeSettings(func(s *Settings) {
		if slices.Equal(s.Setup.Seats(), beaten) {
			s.Setup = s.Setup.WithSeats(seatsOf(players))
		}
	})
}

// laurelsFor keeps the wins for a game at the same table as the one on the board.
func (c *Controller) laurelsFor(game SavedGame) Laurels {
	if game.Record.Rules == c.saved.Record.Rules && slices.Equal(game.Players(), c.saved.Players()) {
		return Laurels{Wins: c.laurels.Wins}
	}
	return Laurels{}
}

// ending is that of the game on the board, which is over.
func (c *Controller) ending() ending {
	game := c.Game()
	replay, _ := game.Record.Replay() // a game's own record is legal
	end := ending{game: game, players: game.Players(), replay: replay, history: c.services.History, lowestChance: c.services.LowestChance}
	end.winner, _ = replay.Winner()
	return end
}

// celebrate counts the win, and looks for something to say of it.
func (c *Controller) celebrate() {
	end := c.ending()
	c.laurels.Wins[end.winner]++
	levels := Levels()
	if i := slices.IndexFunc(levels[:len(levels)-1], func(level Level) bool { return level.Strategy == end.beaten() }); i >= 0 {
		c.laurels.NextLevel = levels[i+1].Strategy
	}
	c.findRemark(end)
}

func (c *Controller) findRemark(end ending) {
	c.background(func() func() {
		remark := end.remark()
		return func() {
			if c.saved.Key == end.game.Key {
				c.laurels.Remark = remark
				c.view.ShowStatus()
			}
		}
	})
}
