package class

import (
	"cmp"
	"slices"
	"time"
)

// draft is the next state while events are applied to it. It shares with the last what they leave alone.
type draft struct {
	state
	now   time.Time
	owned map[int]bool // the activities that are its own, by number
	// The teacher hears of every change. These say which pupils do.
	notifyAll bool
	notify    []int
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
		return a, errWrongActivity
	}
	if !d.owned[number] {
		d.activities[number-1], d.owned[number] = d.activities[number-1].clone(), true
	}
	a, ok := d.activities[number-1].(A)
	if !ok {
		return a, errWrongActivity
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
	d.owned[len(d.activities)], d.paused, d.notifyAll = true, false, true
	d.syncPupils(a)
}

// syncPupils has the present pupils join the latest activity, and the removed ones leave it.
func (d *draft) syncPupils(a activity) {
	for p := range d.present() {
		a.join(p.number)
	}
	for _, p := range d.pupils {
		if !p.removed {
			continue
		}
		a.leave(p.number)
		if p.keptThrough == len(d.activities) { // the activity had ended, and is running again
			d.changePupil(p.number, func(p *pupil) { p.keptThrough-- })
		}
	}
}
