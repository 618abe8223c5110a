package class

import (
	"fmt"

	"pig/ai/review"
	"pig/model"
)

// reviewed is what a game showed of its players. The arrays are by seat.
type reviewed struct {
	matchID
	Decisions [2]int     `json:"decisions"`
	Stake     [2]float64 `json:"stake"`
	Cost      [2]float64 `json:"cost"`
	Luck      [2]float64 `json:"luck"`
}

func (e *reviewed) apply(d *draft) error {
	return e.edit(d, func(a *pairs) {
		m := &a.matches[e.Match]
		m.reviewed = true
		for seat, pupil := range m.Pupils {
			if pupil != computer {
				t := &a.tallies[pupil-1]
				t.skill = t.skill.Plus(review.Skill{Decisions: e.Decisions[seat], Stake: e.Stake[seat], Cost: e.Cost[seat]})
				t.reviews, t.luck = t.reviews+1, t.luck+e.Luck[seat]
			}
		}
	})
}

// review judges the finished games. It holds no lock that a move needs.
func (c *Class) review() {
	school, s := c.school, c.current()
	for id, m := range s.matches() {
		if !m.awaitsReview() {
			continue
		}
		if school.background.Acquire(school.open, 1) != nil {
			return
		}
		e, err := reviewOf(id, s.activities[id.Activity-1].(*pairs).rules(), m.result)
		school.background.Release(1)
		if err != nil {
			school.config.Report(fmt.Errorf("class %s, reviewing game %s: %w", c.id, m.Game, err))
		}
		if c.change(func(*state) (event, error) { return e, nil }) != nil {
			return // catchUp tries again
		}
	}
}

// reviewOf gives an empty review with its error, as trying again would not help.
func reviewOf(id matchID, rules model.Rules, r *result) (*reviewed, error) {
	e := &reviewed{matchID: id}
	moves, err := rules.Dice.ParseMoves(r.Moves)
	if err != nil {
		return e, err
	}
	found, err := review.Of(model.Record{Rules: rules, First: r.First, Moves: moves})
	if err != nil {
		return e, err
	}
	for seat := range model.Seat(2) {
		skill := found.Skill(seat)
		e.Decisions[seat], e.Stake[seat], e.Cost[seat], e.Luck[seat] = skill.Decisions, skill.Stake, skill.Cost, found.Dice(seat)
	}
	return e, nil
}
