package class

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"pig/internal/host/room"
)

// state is a class at one moment. Once published it never changes.
type state struct {
	id string
	opened
	hostTokenHash room.Hash
	// stored is the number of the last stored event, and version counts the events that change a view.
	stored, version int64
	// taught is when something was first played, and zero until then.
	began, taught, changed time.Time

	doorClosed, paused, ended bool
	// damaged means that some events may have been lost.
	damaged bool
	// pupils are in the order of joining, the removed among them. A pupil's number is one more than the index.
	pupils     []*pupil
	activities []activity
	// filed goes by activity's number.
	filed map[int]fileNote
}

// activity is what a class does together. Pupils are given by number.
type activity interface {
	kind() string
	clone() activity
	isOver() bool
	stop()
	// join also undoes a leave. Either may be repeated.
	join(pupil int)
	leave(pupil int)
	// merge gives one pupil's part to another, who is the same person.
	merge(from, into int)
	// show adds the activity to a view.
	show(*View, viewer)
	// results are a heading and a row for each pupil.
	results(*state) [][]any
}

func (s *state) day() time.Time { return cmp.Or(s.taught, s.began) }

// latest is nil before the first activity.
func (s *state) latest() activity {
	if len(s.activities) == 0 {
		return nil
	}
	return s.activities[len(s.activities)-1]
}

// running is the latest activity, if it is an A that is not over.
func running[A activity](s *state) (A, error) {
	a, ok := s.latest().(A)
	switch {
	case s.ended:
		return a, errEnded
	case !ok:
		return a, errWrongActivity
	case a.isOver():
		return a, room.Refuse(room.Conflict, "class.activity_over")
	default:
		return a, nil
	}
}

// playing is running, for what a pause stops.
func playing[A activity](s *state) (A, error) {
	a, err := running[A](s)
	if err == nil && s.paused {
		err = errPaused
	}
	return a, err
}

// pupil is nil if there is none of that number, or they have been removed.
func (s *state) pupil(number int) *pupil {
	if number < 1 || number > len(s.pupils) || s.pupils[number-1].removed {
		return nil
	}
	return s.pupils[number-1]
}

// present yields the pupils who have not been removed.
func (s *state) present() iter.Seq[*pupil] {
	return func(yield func(*pupil) bool) {
		for _, p := range s.pupils {
			if !p.removed && !yield(p) {
				return
			}
		}
	}
}

// during is the state for an activity's results. It includes the pupils who were removed after that activity ended.
func (s *state) during(activity int) *state {
	counts := func(p *pupil) bool { return p.removed && p.keptThrough >= activity }
	if !slices.ContainsFunc(s.pupils, counts) {
		return s
	}
	then := *s
	then.pupils = slices.Clone(s.pupils)
	for i, p := range s.pupils {
		if counts(p) {
			then.pupils[i] = new(*p)
			then.pupils[i].removed = false
		}
	}
	return &then
}
