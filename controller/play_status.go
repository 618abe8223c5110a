package controller

import (
	"strings"

	"pig/internal/history"
)

// Phase is whom the game is waiting for.
type Phase int

// The phases of a game.
const (
	PersonsTurn Phase = iota
	ComputersTurn
	Handover // the die is changing hands
	Over
)

// Status is what the player may do now.
type Status struct {
	Phase                          Phase
	CanRoll, CanHold, CanPlayAgain bool
	// Delivery is what has become of the record, once the game is over.
	Delivery history.Delivery
	// Unsaved means that the game is over, and that saving fails for now.
	Unsaved bool
}

// Status is worked out from the game each time, so it cannot fall behind it.
func (p *Play) Status() Status {
	position, paused := p.game.Position(), p.stopPause != nil
	switch {
	case p.over():
		return Status{Phase: Over, CanPlayAgain: !paused, Delivery: p.delivery, Unsaved: p.savingFails}
	case paused:
		return Status{Phase: Handover}
	case p.opened.Players[position.Current()].IsComputer():
		return Status{Phase: ComputersTurn}
	default:
		return Status{Phase: PersonsTurn, CanRoll: !position.Situation().HoldWins(), CanHold: position.OffersHold()}
	}
}

// Game is the game on the board, as it stands.
func (p *Play) Game() history.Game {
	game := p.opened
	game.Record = p.game.Record()
	return game
}

// Underway reports whether a new game would break off one that has begun, which then waits in History. A trial is never kept.
func (p *Play) Underway() bool {
	return !p.over() && !p.opened.IsTrial() && len(p.game.Record().Moves) > 0
}

func (p *Play) over() bool {
	_, over := p.game.Winner()
	return over
}

// SavingFails tells the controller that the Saver's writes have begun to fail, or work again.
func (p *Play) SavingFails(fails bool) {
	p.savingFails = fails
	p.view.ShowStatus()
}

// Unsaved counts the games that quitting now would lose, and gives their records as the text of one file.
func (p *Play) Unsaved() (count int, records string) {
	games := p.services.Saver.Unsaved()
	var text strings.Builder
	for _, game := range games {
		exported, _ := game.Export() // which the Saver has found legal
		text.Write(exported)
	}
	return len(games), text.String()
}

func (p *Play) onDelivery(delivery history.Delivery) {
	if delivery.Key == p.opened.Key {
		p.delivery = delivery
		p.view.ShowStatus()
	}
}
