package learn

import (
	"pig/ai/solver"
	"pig/model"
)

// Coach knows the odds for one set of rules at a time. It belongs to the game's
// goroutine, and its zero value knows none.
type Coach struct {
	rules model.Rules
	table *solver.Table // nil until they are solved, and for good if they cannot be
}

// Study has the coach learn the odds under rules, unless it knows them or is
// learning them. background must run work on another goroutine, and then what
// work returns on the game's. ready is called once there is something new to say.
func (c *Coach) Study(rules model.Rules, background func(work func() (then func())), ready func()) {
	if c.rules == rules {
		return
	}
	c.rules, c.table = rules, nil
	background(func() func() {
		table, err := solver.ForRules(rules)
		return func() {
			if err == nil && c.rules == rules {
				c.table = table
				ready()
			}
		}
	})
}

// Odds are the mover's chances, if the coach knows them yet. A game that is over has none.
func (c *Coach) Odds(situation model.Situation) (odds solver.Odds, known bool) {
	if c.table == nil || !c.table.Serves(situation.Rules()) || situation.Me >= situation.Goal || situation.Opp >= situation.Goal && !situation.IsLastTurn() {
		return solver.Odds{}, false
	}
	return c.table.Odds(situation), true
}

// Chance is seat's chance of winning from position, if the coach knows it yet.
func (c *Coach) Chance(position model.Position, seat model.Seat) (chance float64, known bool) {
	if c.table == nil || !c.table.Serves(position.Rules()) {
		return 0, false
	}
	return c.table.Chance(position, seat), true
}

// Objects reports whether holding, or else rolling, would be a mistake or a blunder.
// Until the coach knows the odds, it objects to nothing.
func (c *Coach) Objects(situation model.Situation, hold bool) bool {
	odds, _ := c.Odds(situation)
	return GradeOf(odds.Cost(hold)) >= Mistake
}
