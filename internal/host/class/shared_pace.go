package class

import (
	"pig/internal/host/room"
	"pig/internal/words"
)

// The seconds between the throws of a die that throws by itself.
const minPace, maxPace = 3, 60

// paceSet is never stored: after a restart the die waits for the teacher, as the phones have yet to reconnect.
type paceSet struct{ seconds int }

func (e *paceSet) apply(d *draft) error {
	a, err := editLatest[*shared](d)
	if err == nil {
		a.pace, a.countdown, d.notifyAll = e.seconds, countdown{}, true
	}
	return err
}

// SetPace has the die throw by itself, each time after a countdown of so many seconds. 0 stops that.
func (t Teacher) SetPace(seconds int) error {
	if seconds != 0 && (seconds < minPace || seconds > maxPace) {
		return room.Refuse(room.Invalid, "class.bad_pace", words.With{"least": minPace, "most": maxPace})
	}
	return t.class.change(func(s *state) (event, error) {
		switch a, err := running[*shared](s); {
		case err != nil:
			return nil, err
		case a.seed == "":
			return nil, room.Refuse(room.Conflict, "class.pace_real_dice")
		default:
			return onlyIf(a.pace != seconds, transient{&paceSet{seconds}}), nil
		}
	})
}

// dueToCountDown is the game, if its die throws by itself and nothing is being counted down.
func (s *state) dueToCountDown() *shared {
	if a, isShared := s.latest().(*shared); isShared && a.pace > 0 && a.countdown.began == 0 && !a.isOver() && !s.paused {
		return a
	}
	return nil
}

// keepPace starts the next countdown. If that fails, the next change or a later tick tries again.
func (c *Class) keepPace() {
	if a := c.current().dueToCountDown(); a != nil {
		_ = c.countDown(a.game.Rolls(), a.pace)
	}
}
