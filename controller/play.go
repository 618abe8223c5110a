package controller

import (
	"time"

	"pig/ai"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/model"
)

// Play is the game on the board. It turns presses into moves, and tells the computer when its turn has come.
type Play struct {
	*shared
	preferences *Preferences
	launch      settings.Launch

	game          *model.Game
	computer      *ai.Computer
	coach         learn.Coach
	stopObserving func()
	stopPause     func() // set during a pause

	// opened is the game as it was put on the board, so its moves are out of date.
	opened history.Game
	// players have the latest names. A finished game keeps its old ones, in opened.
	players     model.Players
	tally       Tally
	delivery    history.Delivery
	savingFails bool
	// reviewed are the unfinished games that were reviewed from History in this run.
	reviewed map[history.Key]bool
}

// Roll is a press of the Roll button. A press that Status does not offer does nothing.
func (p *Play) Roll() {
	if p.Status().CanRoll {
		p.moveUnlessWarned(false)
	}
}

// Hold is a press of the Hold button. A press that Status does not offer does nothing.
func (p *Play) Hold() {
	if p.Status().CanHold {
		p.moveUnlessWarned(true)
	}
}

// moveUnlessWarned makes the move, unless the coach warns against it.
func (p *Play) moveUnlessWarned(hold bool) {
	game, position := p.game, p.game.Position()
	if p.coached() {
		p.markHelped()
		if p.preferences.current.Warn && p.coach.Objects(position.Situation(), hold) {
			p.view.ShowWarning(hold, func() {
				if p.game == game && game.Position() == position {
					p.move(hold)
				}
			})
			return
		}
	}
	p.move(hold)
}

func (p *Play) move(hold bool) {
	play := p.game.Roll
	if hold {
		play = p.game.Hold
	}
	p.report("window.notice.move_failed", play(p.game.Position().Current()))
}

// onMove is the controller's observer. It registers before the view does, so
// Status is up to date by the time the view learns of the same move.
func (p *Play) onMove(event model.Event) {
	p.playSound(event)
	pace := p.preferences.current.Pace
	if p.over() {
		p.finish()
		p.pause(pace) // so that a late click on Roll or Hold does not land on Play again
		return
	}
	p.save()
	switch {
	case !event.Move.EndsTurn():
	case p.players[event.After.Current()].IsComputer():
		p.computer.TakeTurn()
	case p.players[event.Seat].IsComputer():
		if event.Move.LosesTurn() { // so that its 1 is seen
			p.pause(pace)
		}
	case p.launch.Pace != nil:
		p.pause(*p.launch.Pace)
	default: // so that nobody rolls for a friend, however quick the computer is set to be
		p.pause(max(pace, ai.DefaultPace))
	}
}

// pause takes no presses for a while.
func (p *Play) pause(length time.Duration) {
	if length == 0 {
		return
	}
	clock, stopped := p.services.Clock, false
	stopTimer := clock.After(length, func() {
		clock.Post(func() {
			if !stopped {
				p.endPause()
				p.view.ShowStatus()
			}
		})
	})
	p.stopPause = func() {
		stopped = true
		stopTimer()
	}
}

func (p *Play) endPause() {
	if p.stopPause != nil {
		p.stopPause()
		p.stopPause = nil
	}
}

// Sound is a short noise that goes with a move.
type Sound int

// The sounds.
const (
	RollSound Sound = iota
	LostTurnSound
	BankSound
	WinSound
)

func (p *Play) playSound(event model.Event) {
	if p.preferences.current.Mute {
		return
	}
	sound := RollSound
	switch winner, won := event.After.Winner(); {
	case won && !p.players[winner].IsComputer():
		sound = WinSound
	case event.Move.IsHold():
		sound = BankSound
	case event.Move.LosesTurn():
		sound = LostTurnSound
	}
	p.services.PlaySound(sound)
}
