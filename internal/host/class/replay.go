package class

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// replay is the class that its events leave. If one is missing or makes
// no sense, it is the class up to there, and loss says what went wrong.
func replay(class Summary, events []Stored) (s *state, loss error) {
	d := (&state{id: class.ID}).draft(time.Time{})
	for _, stored := range withoutLost(events) {
		if err := d.replay(stored); err != nil {
			loss = fmt.Errorf("event %d: %w", d.stored+1, err)
			break
		}
	}
	if loss == nil && (d.stored < class.Events || class.Events == Doubtful) {
		loss = fmt.Errorf("events after number %d may be missing", d.stored)
	}
	// A countdown is cancelled, since the pupils' phones have yet to reconnect.
	if a, err := running[*shared](&d.state); err == nil {
		a.countdown = countdown{}
	}
	return &d.state, loss
}

func (d *draft) replay(stored Stored) error {
	e, err := stored.decode()
	follows := stored.Number - 1
	if gap, isGap := e.(*damaged); isGap {
		follows = gap.After
	}
	if follows != d.stored {
		return errors.New("it is missing")
	}
	d.now = stored.At
	if err == nil {
		err = e.apply(d)
	}
	// A bad filed event is harmless: Pig then treats that file as one that the teacher has edited.
	if _, isNote := e.(*filed); err != nil && !isNote {
		return err
	}
	d.count(e)
	return nil
}

// damaged marks the events after one number and up to another as lost. They stay in the storage, for someone to repair.
type damaged struct {
	After   int64 `json:"after"`
	Through int64 `json:"through"`
}

func (e *damaged) apply(d *draft) error {
	// The version too must pass any that a page has seen.
	d.damaged, d.stored, d.version, d.notifyAll = true, e.Through, e.Through, true
	d.freezeFiles()
	return nil
}

// withoutLost leaves out the events that a later one marks as lost.
func withoutLost(events []Stored) (kept []Stored) {
	for _, stored := range events {
		if _, isGap := kinds[stored.Kind].(*damaged); isGap {
			if gap, err := stored.decode(); err == nil {
				kept = slices.DeleteFunc(kept, func(s Stored) bool { return s.Number > gap.(*damaged).After })
			}
		}
		kept = append(kept, stored)
	}
	return kept
}
