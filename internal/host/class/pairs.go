package class

import (
	"slices"

	"pig/internal/learn"
	"pig/model"
)

// computer stands for a pupil's number in the seat of the computer.
const computer = 0

// pairs are rounds of games of two, which the lobby plays.
type pairs struct {
	pairsStarted
	round int
	over  bool
	// matches are those of all rounds, in order.
	matches []match
	// tallies go by pupil's number less one.
	tallies []tally
	playing int
}

// table is who sits at a game of the lobby's.
type table struct {
	Game   string `json:"game"`
	Pupils [2]int `json:"pupils"`
	// First is the seat that starts. Releases up to 1.1.0 stored none.
	First *model.Seat `json:"first,omitzero"`
}

type match struct {
	table
	round int
	// result is nil during play.
	result *result
	review *reviewed
	// leftBy is the pupil whose removal decided it, if that did.
	leftBy int
	// reopened means that such a result has been taken back.
	reopened bool
}

// result is how a game ended. It has no winner if it counts for nobody.
type result struct {
	Winner *model.Seat `json:"winner"`
	Scores [2]int      `json:"scores"`
	// First and Moves are for the review.
	First model.Seat `json:"first"`
	Moves string     `json:"moves"`
}

func (m match) awaitsReview() bool { return m.result != nil && m.result.Moves != "" && m.review == nil }

// tally is a pupil's sums over all rounds.
type tally struct {
	joined               bool
	games, wins, reviews int
	skill                learn.Skill
	luck                 float64
}

func (a *pairs) kind() string { return "pairs" }
func (a *pairs) isOver() bool { return a.over }

func (a *pairs) rules() model.Rules { return model.Rules{Goal: a.Goal, Variant: a.Variant} }

func (a *pairs) clone() activity {
	clone := *a
	clone.matches, clone.tallies = slices.Clone(a.matches), slices.Clone(a.tallies)
	return &clone
}

func (a *pairs) stop() {
	a.abandonRound()
	a.over = true
}

func (a *pairs) abandonRound() {
	for i := range a.matches {
		a.decide(i, result{})
	}
}

// thisRound yields the indexes of its matches, the last first.
func (a *pairs) thisRound(yield func(int) bool) {
	for i, m := range slices.Backward(a.matches) {
		if m.round != a.round || !yield(i) {
			return
		}
	}
}

func (a *pairs) join(pupil int) {
	a.enrol(pupil)
	for i := range a.thisRound {
		if m := &a.matches[i]; m.leftBy == pupil {
			m.result, m.leftBy, m.reopened = nil, 0, true
			a.recount()
		}
	}
}

func (a *pairs) enrol(pupil int) {
	for len(a.tallies) < pupil {
		a.tallies = append(a.tallies, tally{})
	}
	a.tallies[pupil-1].joined = true
}

func (a *pairs) leave(pupil int) {
	for i := range a.thisRound {
		m := &a.matches[i]
		if seat := slices.Index(m.Pupils[:], pupil); seat >= 0 && m.result == nil {
			m.leftBy = pupil
			a.decide(i, result{Winner: new(model.Seat(seat).Other())})
		}
	}
}

// merge leaves a game between the two without a result.
func (a *pairs) merge(from, into int) {
	if !a.tallyOf(from).joined {
		return
	}
	a.enrol(into)
	for i := range a.matches {
		m := &a.matches[i]
		for seat, pupil := range m.Pupils {
			if pupil == from {
				m.Pupils[seat] = into
			}
		}
		if m.isAgainstSelf() {
			m.result, m.review = &result{}, nil
		}
	}
	a.recount()
}

func (m match) isAgainstSelf() bool { return m.Pupils[0] == m.Pupils[1] }

// decide does nothing to a match that has its result.
func (a *pairs) decide(index int, r result) {
	if m := &a.matches[index]; m.result == nil {
		m.result = &r
		a.playing--
		a.countResult(*m)
	}
}

func (a *pairs) countResult(m match) {
	for seat, pupil := range m.Pupils {
		if m.result.Winner == nil || pupil == computer {
			continue
		}
		a.tallies[pupil-1].games++
		if *m.result.Winner == model.Seat(seat) {
			a.tallies[pupil-1].wins++
		}
	}
}

// recount works the tallies out afresh.
func (a *pairs) recount() {
	a.playing = 0
	for i, t := range a.tallies {
		a.tallies[i] = tally{joined: t.joined}
	}
	for _, m := range a.matches {
		if m.result == nil {
			a.playing++
		} else {
			a.countResult(m)
		}
		if m.review != nil {
			a.countReview(m)
		}
	}
}
