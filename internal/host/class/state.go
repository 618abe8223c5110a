package class

import (
	"iter"
	"slices"
	"time"

	"pig/internal/host/lobby"
)

// state is a class at one moment. Once published it never changes.
type state struct {
	id string
	opened
	// stored counts the events in storage, and version those of them that can be seen.
	stored, version         int64
	began, changed, endedAt time.Time

	doorClosed, paused, ended bool
	// pupils are in the order of joining, the removed among them. A pupil's number is one more than the index.
	pupils     []*pupil
	activities []activity
	// filed has the checksum of each activity's file, by its number.
	filed map[int]uint32
}

// activity is what a class does together. Pupils are given by number.
type activity interface {
	kind() string
	clone() activity
	isOver() bool
	stop()
	join(pupil int)
	leave(pupil int)
	// show adds the activity to a view.
	show(*View, viewer)
	// results are a heading and a row for each pupil.
	results(*state) [][]any
}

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
		return a, errOtherActivity
	case a.isOver():
		return a, refuse(lobby.Conflict, "class.activity_over")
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

// draft is the next state while events are applied to it. It shares with the last what they leave alone.
type draft struct {
	state
	now   time.Time
	owned map[int]bool // the activities that are its own, by number
	// The teacher hears of every change. These say which phones do.
	everyone bool
	touched  []int
}

func (s *state) draft(now time.Time) *draft {
	d := &draft{state: *s, now: now, owned: map[int]bool{}}
	d.pupils, d.activities = slices.Clone(s.pupils), slices.Clone(s.activities)
	return d
}

// count notes that an event has been applied, and is to be stored.
func (d *draft) count(e event) {
	d.stored++
	if _, unseen := e.(*filed); !unseen {
		d.version, d.changed = d.version+1, d.now
	}
	if d.endedAt.IsZero() && d.ended {
		d.endedAt = d.now
	}
}

// edit gives an activity, by number, that may be changed.
func edit[A activity](d *draft, number int) (a A, err error) {
	if number < 1 || number > len(d.activities) {
		return a, errOtherActivity
	}
	if !d.owned[number] {
		d.activities[number-1], d.owned[number] = d.activities[number-1].clone(), true
	}
	a, ok := d.activities[number-1].(A)
	if !ok {
		return a, errOtherActivity
	}
	return a, nil
}

func editLatest[A activity](d *draft) (A, error) { return edit[A](d, len(d.activities)) }

// ifRunning changes the latest activity, if there is one that is not over.
func (d *draft) ifRunning(change func(activity)) {
	if a, err := editLatest[activity](d); err == nil && !a.isOver() {
		change(a)
	}
}

// start stops the activity before, and puts every pupil in the new one.
func (d *draft) start(a activity) {
	d.ifRunning(activity.stop)
	for _, p := range d.pupils {
		if a.join(p.number); p.removed {
			a.leave(p.number)
		}
	}
	d.activities = append(d.activities, a)
	d.owned[len(d.activities)], d.paused, d.everyone = true, false, true
}
