package class

import (
	"slices"

	"pig/internal/host/room"
)

// merged makes one pupil of two entries.
type merged struct {
	Pupil int `json:"pupil"`
	Into  int `json:"into"`
}

func (e *merged) apply(d *draft) error {
	from, into := d.pupil(e.Pupil), d.pupil(e.Into)
	switch {
	case from == nil || into == nil:
		return errNoPupil
	case from == into:
		return room.Refuse(room.Invalid, "class.same_pupil")
	}
	d.changePupil(e.Into, func(p *pupil) {
		p.Token, p.Device, p.oldTokens = from.Token, from.device(), slices.Concat(p.oldTokens, from.oldTokens, []room.Hash{p.Token})
	})
	d.changePupil(e.Pupil, func(p *pupil) { p.removed, p.keptThrough, p.Token, p.oldTokens = true, 0, room.Hash{}, nil })
	for number := range len(d.activities) {
		a, _ := edit[activity](d, number+1) // any number in range will do
		a.merge(e.Pupil, e.Into)
	}
	return nil
}

// Merge gives a pupil who has joined again their first place back. The token of pupil is then
// that of into, who has the results of both entries. The token that into had is good for nothing.
func (t Teacher) Merge(pupil, into int) error {
	return t.changeEvenIfEnded(func(*state) (event, error) { return &merged{pupil, into}, nil })
}

// likelyRejoins maps each pupil to an earlier one who may be the same person, because they typed that pupil's
// name. Of several it picks the first who is away. A pupil whom the teacher has renamed is left out.
func (s *state) likelyRejoins(away map[int]bool) map[int]int {
	returns, byName := map[int]int{}, make(map[string]int, len(s.pupils))
	for p := range s.present() {
		if earlier := byName[p.foldedTyped]; earlier != 0 && !p.renamed {
			returns[p.number] = earlier
		}
		for _, name := range []string{p.folded, p.foldedTyped} {
			if first := byName[name]; first == 0 || away[p.number] && !away[first] {
				byName[name] = p.number
			}
		}
	}
	return returns
}
