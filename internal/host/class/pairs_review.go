package class

import (
	"context"
	"fmt"

	"pig/internal/learn"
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
		if m := &a.matches[e.Match]; m.review == nil && !m.isAgainstSelf() {
			m.review = e
			a.countReview(*m)
		}
	})
}

func (a *pairs) countReview(m match) {
	for seat, pupil := range m.Pupils {
		if pupil != computer {
			t, r := &a.tallies[pupil-1], m.review
			t.skill = t.skill.Plus(learn.Skill{Decisions: r.Decisions[seat], Stake: r.Stake[seat], Cost: r.Cost[seat]})
			t.reviews, t.luck = t.reviews+1, t.luck+r.Luck[seat]
		}
	}
}

// review judges the finished games. It holds no lock that a move needs.
func (c *Class) review() {
	school, s := c.school, c.current()
	for id, m := range s.matches() {
		if !m.awaitsReview() {
			continue
		}
		e := &reviewed{matchID: id} // which stays empty after an error, as trying again would not help
		err := c.tableScheduler.run(school.ctx, 0, func(context.Context, func(float64)) error {
			return e.judge(s.activities[id.Activity-1].(*pairs).rules(), m.result)
		})
		if school.ctx.Err() != nil {
			return
		}
		if err != nil {
			school.config.Report(fmt.Errorf("class %s, reviewing game %s: %w", c.id, m.Game, err))
		}
		if c.change(func(*state) (event, error) { return e, nil }) != nil {
			return // a later tick tries again
		}
	}
}

func (e *reviewed) judge(rules model.Rules, r *result) error {
	moves, err := rules.Variant.ParseMoves(r.Moves)
	if err != nil {
		return err
	}
	found, err := learn.ReviewOf(model.Record{Rules: rules, First: r.First, Moves: moves})
	if err != nil {
		return err
	}
	for seat := range model.Seat(2) {
		skill := found.Skill(seat)
		e.Decisions[seat], e.Stake[seat], e.Cost[seat], e.Luck[seat] = skill.Decisions, skill.Stake, skill.Cost, found.Dice(seat)
	}
	return nil
}
