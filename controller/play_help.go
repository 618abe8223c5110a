package controller

import (
	"pig/internal/history"
	"pig/internal/learn"
	"pig/model"
)

// Coach knows the odds of the game on the board, a moment after it is turned on.
func (p *Play) Coach() *learn.Coach { return &p.coach }

// coached is false for three or more, where there is no best move to advise.
func (p *Play) coached() bool {
	return p.preferences.current.Coach && len(p.opened.Players) == model.MinSeats
}

func (p *Play) prepareCoach() {
	if p.coached() {
		p.coach.Study(p.opened.Rules, p.background, p.view.ShowStatus)
	}
}

// CanHint reports whether a hint is on offer.
func (p *Play) CanHint() bool { return p.coached() && p.Status().Phase == PersonsTurn }

// TakeHint reports whether a hint may be shown, which then counts as help.
func (p *Play) TakeHint() bool {
	if !p.CanHint() {
		return false
	}
	p.markHelped()
	return true
}

// ConsultMap gives the position for the strategy map, and the seat that looks. Once a game has begun, that is help.
func (p *Play) ConsultMap() (model.Position, model.Seat) {
	if p.Underway() {
		p.markHelped()
	}
	position := p.game.Position()
	if seat, alone := p.opened.Players.SolePerson(); alone {
		return position, seat
	}
	return position, position.Current()
}

// markHelped notes that the player had advice in this game.
func (p *Play) markHelped() {
	if !p.opened.Helped && !p.over() {
		p.opened.Helped = true
		p.save()
	}
}

// markReviewed stores the mark, for which this window must own the game for a moment.
// If another window has it, the mark waits in p.reviewed for a Continue here.
func (p *Play) markReviewed(key history.Key) {
	if key == p.opened.Key {
		p.markHelped()
		return
	}
	p.reviewed[key] = true
	saver := p.services.Saver
	p.background(func() func() {
		game, err := saver.Claim(key)
		return func() {
			if err == nil && key != p.opened.Key {
				game.Helped = true
				saver.Save(game)
				saver.Shelve(key)
			}
		}
	})
}
