package class

import (
	"cmp"
	"slices"

	"pig/internal/host/room"
	"pig/model"
)

// removedFromClass removes pupils. They stay in the results of the activities that are over.
type removedFromClass struct {
	Pupils []int `json:"pupils"`
}

func (e *removedFromClass) apply(d *draft) error {
	finished := len(d.activities)
	if a := d.latest(); a != nil && !a.isOver() {
		finished--
	}
	return d.remove(e.Pupils, finished)
}

// removedFromResults is how releases up to 1.1.0 removed a pupil: from the results of finished activities too.
type removedFromResults struct {
	Pupil int `json:"pupil"`
}

func (e *removedFromResults) apply(d *draft) error { return d.remove([]int{e.Pupil}, 0) }

func (d *draft) remove(pupils []int, keptThrough int) error {
	if slices.ContainsFunc(pupils, func(number int) bool { return d.pupil(number) == nil }) {
		return errNoPupil
	}
	for _, number := range pupils {
		d.changePupil(number, func(p *pupil) { p.removed, p.removal, p.keptThrough = true, d.version+1, keptThrough })
	}
	d.ifRunning(func(a activity) {
		for _, number := range pupils {
			a.leave(number)
		}
	})
	return nil
}

// Remove takes a pupil out of the class. Their token is good for nothing until Restore.
func (t Teacher) Remove(number int) error {
	return t.removeAll(number, func(chosen, p *pupil) bool { return p == chosen })
}

// RemoveDevice removes a pupil, and all who joined from the same device.
func (t Teacher) RemoveDevice(number int) error {
	return t.removeAll(number, func(chosen, p *pupil) bool { return p.device() == chosen.device() })
}

// RemoveAfter removes all who joined after a pupil.
func (t Teacher) RemoveAfter(number int) error {
	return t.removeAll(number, func(chosen, p *pupil) bool { return p.number > chosen.number })
}

func (p *pupil) device() string { return cmp.Or(p.Device, p.Address) }

func (t Teacher) removeAll(number int, goes func(chosen, p *pupil) bool) error {
	return t.change(func(s *state) (event, error) {
		chosen, e := s.pupil(number), &removedFromClass{}
		if chosen == nil {
			return nil, errNoPupil
		}
		for p := range s.present() {
			if goes(chosen, p) {
				e.Pupils = append(e.Pupils, p.number)
			}
		}
		return onlyIf(len(e.Pupils) > 0, e), nil
	})
}

type restored struct {
	Pupils []int `json:"pupils"`
	// LongestName is for a name that someone else has taken meanwhile.
	LongestName int `json:"longest_name"`
}

var errNotRemoved = room.Refuse(room.Conflict, "class.not_removed")

func (e *restored) apply(d *draft) error {
	cannot := func(number int) bool { return number < 1 || number > len(d.pupils) || d.pupils[number-1].removal == 0 }
	if len(e.Pupils) == 0 || slices.ContainsFunc(e.Pupils, cannot) {
		return errNotRemoved
	}
	for _, number := range e.Pupils {
		d.changePupil(number, func(p *pupil) { p.removed, p.removal = false, 0 })
		d.resolveNameClash(number, e.LongestName)
	}
	// Their removal may have been what ended the last round, and the game then goes on.
	if a, err := editLatest[*shared](d); err == nil && !d.ended {
		for _, number := range e.Pupils {
			if a.has(number) {
				a.join(number)
			}
		}
	}
	d.ifRunning(d.syncPupils)
	return nil
}

// resolveNameClash adds a number to one of two names, if a restored pupil's has been taken meanwhile. The later
// joiner gets the number, unless the teacher chose the other pupil's name: then the restored one does.
func (d *draft) resolveNameClash(restored, longest int) {
	folded := d.pupil(restored).folded
	for other := range d.present() {
		if other.number == restored || other.folded != folded {
			continue
		}
		numbered := max(restored, other.number)
		if other.renamed {
			numbered = restored
		}
		d.changePupil(numbered, func(p *pupil) {
			p.Name = d.uniqueName(p.Name, numbered, longest)
			p.folded = model.FoldName(p.Name)
		})
		return
	}
}

// Restore brings a removed pupil back, with their token and their results. A game that their removal ended goes on.
func (t Teacher) Restore(number int) error {
	return t.restoreAll(func(p *pupil) bool { return p.number == number })
}

// UndoRemoval restores all who were removed together.
func (t Teacher) UndoRemoval(removal int64) error {
	return t.restoreAll(func(p *pupil) bool { return p.removal == removal })
}

func (t Teacher) restoreAll(chosen func(*pupil) bool) error {
	return t.changeEvenIfEnded(func(s *state) (event, error) {
		e := &restored{LongestName: t.class.school.config.Limits.Name}
		for _, p := range s.pupils {
			if chosen(p) {
				e.Pupils = append(e.Pupils, p.number)
			}
		}
		return e, nil
	})
}

// maxNamed keeps the teacher's views small after a removal of hundreds.
const maxNamed = 3

// Removal is the pupils who were removed together, and are still out. Only the first few are named.
type Removal struct {
	Removal int64   `json:"removal"`
	Count   int     `json:"count"`
	Pupils  []Named `json:"pupils"`
}

// removals are the latest first.
func (s *state) removals() []Removal {
	all, at := []Removal{}, map[int64]int{}
	for _, p := range s.pupils {
		if p.removal == 0 {
			continue
		}
		if _, listed := at[p.removal]; !listed {
			at[p.removal], all = len(all), append(all, Removal{Removal: p.removal})
		}
		r := &all[at[p.removal]]
		r.Count++
		if r.Count <= maxNamed {
			r.Pupils = append(r.Pupils, p.named())
		}
	}
	slices.SortFunc(all, func(a, b Removal) int { return cmp.Compare(b.Removal, a.Removal) })
	return all
}
