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
	spareKey room.Hash
	// stored is the number of the last event in storage, and version counts those that can be seen.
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
	// join also takes a leave back. Either may be repeated.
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
		return a, errOtherActivity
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

// during is the class for an activity's results: with the pupils who were removed only once it was over.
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
}

func (d *draft) markTaught() { d.taught = cmp.Or(d.taught, d.now) }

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
	d.activities = append(d.activities, a)
	d.owned[len(d.activities)], d.paused, d.everyone = true, false, true
	d.callRoll(a)
}

// callRoll has the latest activity take in the pupils who are there, and let go of the others.
func (d *draft) callRoll(a activity) {
	for p := range d.present() {
		a.join(p.number)
	}
	for _, p := range d.pupils {
		if !p.removed {
			continue
		}
		a.leave(p.number)
		if p.keptThrough == len(d.activities) { // it was over, and goes on after all
			d.changePupil(p.number, func(p *pupil) { p.keptThrough-- })
		}
	}
}
