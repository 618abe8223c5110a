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
	people      *People
	launch      settings.Launch

	game          *model.Game
	computer      *ai.Computer
	coach         learn.Coach
	stopObserving func()
	stopPause     func() // set during a pause
	// landing is how long the latest move takes to show, if that was a throw that lost the turn.
	landing time.Duration

	// opened is the game as it was put on the board, so its moves are out of date.
	opened      history.Game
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
			p.view.ShowWarning(func() {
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
	p.landing = 0
	if event.LosesTurn {
		p.landing = p.ThrowTime()
	}
	p.playSound(event)
	pace, players := p.preferences.current.Pace, p.opened.Players
	if p.over() {
		p.finish()
		p.pause(pace) // so that a late press of Enter does not start another game
		return
	}
	p.save()
	switch _, alone := players.SolePerson(); {
	case !event.EndsTurn():
	case players[event.After.Current()].IsComputer():
		p.computer.TakeTurn()
	case p.launch.Pace != nil && *p.launch.Pace == 0:
	case !alone:
		p.pause(p.landing + HandoverRest)
	case event.LosesTurn: // so that the computer's 1 is seen
		p.pause(p.landing + pace)
	}
}

// HandoverRest is how long a table rests before a person's turn, however quick the computer is set to be, so that nobody rolls for the next player.
const HandoverRest = 1500 * time.Millisecond

// ThrowTime is how long the dice tumble, and 0 if nothing is to move.
func (p *Play) ThrowTime() time.Duration {
	current := p.preferences.current
	if current.ReduceMotion || p.services.ReduceMotion {
		return 0
	}
	return min(current.Pace, ai.DefaultPace) / 2
}

// computersPace leaves time after a lost turn for the die to land, and then for a clean one to be seen.
func (p *Play) computersPace() time.Duration { return p.preferences.current.Pace + 2*p.landing }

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
