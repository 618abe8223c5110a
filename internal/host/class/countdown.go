package class

import (
	"time"

	"pig/internal/host/room"
)

// The length of a countdown, in seconds.
const (
	UsualCountdown = 3
	maxCountdown   = 10
)

// lateHoldGrace is how long a throw waits after the countdown, for holds that were tapped in time.
const lateHoldGrace = 300 * time.Millisecond

// countdown is the wait before a throw. Its zero value is none.
type countdown struct {
	// began is the class's version when the countdown started, which tells it from any later one.
	began int64
	ends  time.Time
}

func (a *shared) cancelCountdown() { a.countdown, a.holdsClosed = countdown{}, false }

type countdownStarted struct {
	Seconds int `json:"seconds"`
}

func (e *countdownStarted) apply(d *draft) error {
	a, err := editLatest[*shared](d)
	if err == nil {
		a.countdown, d.notifyAll = countdown{d.version + 1, d.now.Add(time.Duration(e.Seconds) * time.Second)}, true
	}
	return err
}

// CountDown tells every phone that a throw is coming, and then makes it. With real
// dice it closes the holds instead, or pupils could hold on seeing the die. seen is as for Roll.
func (t Teacher) CountDown(seen, seconds int) error {
	if seconds < 1 || seconds > maxCountdown {
		return room.Refuse(room.Invalid, "class.bad_countdown", room.Most(maxCountdown))
	}
	return t.class.countDown(seen, seconds)
}

func (c *Class) countDown(seen, seconds int) error {
	var began int64
	err := c.change(func(s *state) (event, error) {
		a, err := c.readyToThrow(s, seen)
		if err != nil {
			return nil, err
		}
		if a.countdown.began != 0 || a.holdsClosed {
			return nil, errStale
		}
		began = s.version + 1
		return &countdownStarted{seconds}, nil
	})
	if err == nil {
		// The wait starts once the phones have been told, however slow the disk was.
		c.school.config.After(time.Duration(seconds)*time.Second+lateHoldGrace, func() {
			c.school.spawn(func() { c.finishCountdown(began) })
		})
	}
	return err
}

func (c *Class) finishCountdown(began int64) {
	ifStillOn := func(decide func(*shared) (event, error)) error {
		return c.change(func(s *state) (event, error) {
			if a, _ := s.latest().(*shared); a != nil && a.countdown.began == began {
				return decide(a)
			}
			return nil, nil
		})
	}
	err := ifStillOn(func(a *shared) (event, error) {
		if a.seed == "" {
			return &holdsSet{Closed: true}, nil
		}
		return a.throw(nil)
	})
	if err != nil { // the teacher can then try again, and hear why
		_ = ifStillOn(func(*shared) (event, error) { return transient{&holdsSet{}}, nil })
	}
}

// holdsSet ends a countdown without a throw, and with it any pace.
type holdsSet struct {
	Closed bool `json:"closed"`
}

func (e *holdsSet) apply(d *draft) error {
	a, err := editLatest[*shared](d)
	if err == nil {
		a.countdown, a.holdsClosed, a.pace, d.notifyAll = countdown{}, e.Closed, 0, true
	}
	return err
}

// Wait calls a countdown off, and lets pupils hold again.
func (t Teacher) Wait() error {
	return t.class.change(func(s *state) (event, error) {
		a, err := running[*shared](s)
		if err != nil {
			return nil, err
		}
		return onlyIf(a.countdown.began != 0 || a.holdsClosed || a.pace > 0, &holdsSet{}), nil
	})
}
