package class

import "pig/internal/host/room"

// steer makes one of the teacher's changes to a class that has not ended.
func (t Teacher) steer(decide decision) error {
	return t.correct(func(s *state) (event, error) {
		if s.ended {
			return nil, errEnded
		}
		return decide(s)
	})
}

// correct makes one of the teacher's changes, and then has everything that hangs on the class follow it.
func (t Teacher) correct(decide decision) error {
	c := t.class
	c.collect() // a game that has just ended counts, whatever comes next
	c.steering.underway.Add(1)
	defer c.steering.underway.Add(-1)
	err := c.change(decide)
	if err == nil {
		c.steerGames()
		c.wakeChores()
	}
	return err
}

// begin starts an activity in place of the last.
func (t Teacher) begin(decide decision) error {
	return t.steer(func(s *state) (event, error) {
		if limit := t.class.school.config.Limits.Activities; len(s.activities) >= limit {
			return nil, room.Refuse(room.Conflict, "class.too_many_activities", room.Most(limit))
		}
		return decide(s)
	})
}

type doorSet struct {
	Open bool `json:"open"`
}

func (e *doorSet) apply(d *draft) error {
	d.doorClosed, d.everyone = !e.Open, true
	return nil
}

// SetDoor lets new pupils join, or stops them.
func (t Teacher) SetDoor(open bool) error {
	return t.steer(func(s *state) (event, error) { return onlyIf(s.doorClosed == open, &doorSet{open}), nil })
}

type pauseSet struct {
	Paused bool `json:"paused"`
}

func (e *pauseSet) apply(d *draft) error {
	if a, err := editLatest[*shared](d); err == nil {
		a.countdown = countdown{}
	}
	d.paused, d.everyone = e.Paused, true
	return nil
}

// SetPaused stops or resumes throws, holds, hand-ins and the pairs' games. A new activity resumes them too.
func (t Teacher) SetPaused(paused bool) error {
	return t.steer(func(s *state) (event, error) { return onlyIf(s.paused != paused, &pauseSet{paused}), nil })
}

type stopped struct{}

func (*stopped) apply(d *draft) error {
	if len(d.pupils) > 0 && len(d.activities) > 0 {
		d.markTaught()
	}
	d.ifRunning(activity.stop)
	d.paused, d.everyone = false, true
	return nil
}

// Stop ends the activity as it stands, if there is one.
func (t Teacher) Stop() error {
	return t.steer(func(s *state) (event, error) {
		_, none := running[activity](s)
		return onlyIf(none == nil, &stopped{}), nil
	})
}

type ended struct{}

func (*ended) apply(d *draft) error {
	d.ended, d.doorClosed = true, true
	return new(stopped).apply(d)
}

// End ends the activity and the class, and files the results. Asking again does no harm.
func (t Teacher) End() error {
	err := t.steer(func(*state) (event, error) { return &ended{}, nil })
	if !t.class.current().ended {
		return err
	}
	t.class.file()
	return nil
}

func onlyIf(needed bool, e event) event {
	if needed {
		return e
	}
	return nil
}
