package class

import "pig/internal/host/room"

// change makes one of the teacher's changes to a class that has not ended.
func (t Teacher) change(decide decision) error {
	return t.changeEvenIfEnded(func(s *state) (event, error) {
		if s.ended {
			return nil, errEnded
		}
		return decide(s)
	})
}

// changeEvenIfEnded makes one of the teacher's changes, and then updates the lobby's games and wakes the workers.
func (t Teacher) changeEvenIfEnded(decide decision) error {
	c := t.class
	c.collectResults() // so that the change cannot void a game that has just ended
	c.gameSync.underway.Add(1)
	defer c.gameSync.underway.Add(-1)
	err := c.change(decide)
	if err == nil {
		c.syncGames()
		c.wakeWorkers()
	}
	return err
}

// startActivity starts an activity in place of the last.
func (t Teacher) startActivity(decide decision) error {
	return t.change(func(s *state) (event, error) {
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
	d.doorClosed, d.notifyAll = !e.Open, true
	return nil
}

// SetDoor lets new pupils join, or stops them.
func (t Teacher) SetDoor(open bool) error {
	return t.change(func(s *state) (event, error) { return onlyIf(s.doorClosed == open, &doorSet{open}), nil })
}

type pauseSet struct {
	Paused bool `json:"paused"`
}

func (e *pauseSet) apply(d *draft) error {
	if a, err := editLatest[*shared](d); err == nil {
		a.countdown = countdown{}
	}
	d.paused, d.notifyAll = e.Paused, true
	return nil
}

// SetPaused stops or resumes throws, holds, hand-ins, answers and the pairs' games. A new activity resumes them too.
func (t Teacher) SetPaused(paused bool) error {
	return t.change(func(s *state) (event, error) { return onlyIf(s.paused != paused, &pauseSet{paused}), nil })
}

type stopped struct{}

func (*stopped) apply(d *draft) error {
	if len(d.pupils) > 0 && len(d.activities) > 0 {
		d.markTaught()
	}
	d.ifRunning(activity.stop)
	d.paused, d.notifyAll = false, true
	return nil
}

// Stop ends the activity as it stands, if there is one.
func (t Teacher) Stop() error {
	return t.change(func(s *state) (event, error) {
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
	err := t.change(func(*state) (event, error) { return &ended{}, nil })
	if !t.class.current().ended {
		return err
	}
	t.class.export()
	return nil
}
