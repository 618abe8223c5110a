package class

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pig/ai"
	"pig/internal/league"
	"pig/internal/words"
)

// newRulesPerTable is how many new rules a table takes in at a time, so that it fills as they are worked out.
const newRulesPerTable = 4

// ranked is a league's table. It is stored only once the league is over: until then a restart works it out again.
type ranked struct {
	Activity int `json:"activity"`
	// Rows are the best first, and those with a problem last.
	Rows []rankedRow `json:"rows"`
	// Final means that it is stored.
	Final bool `json:"final"`
}

type rankedRow struct {
	Pupil  int     `json:"pupil"`
	Rule   string  `json:"rule"`
	Place  int     `json:"place"`
	Chance float64 `json:"chance"`
	// Against goes by row, for those with a place.
	Against []float64      `json:"against"`
	Problem *words.Message `json:"problem"`
}

func (e *ranked) apply(d *draft) error {
	a, err := edit[*ruleLeague](d, e.Activity)
	if err == nil {
		a.table, d.notifyAll = e, true
	}
	return err
}

// rowOf is the index of the row for the pupil's latest rule, or -1 if that is still to come.
func (a *ruleLeague) rowOf(pupil int) int {
	return slices.IndexFunc(a.table.Rows, func(row rankedRow) bool { return row.Pupil == pupil && row.Rule == a.entries[pupil].rule })
}

// isRanked reports whether the table has each pupil's latest rule, and no other.
func (a *ruleLeague) isRanked(s *state) bool {
	entrants := a.entrants(s)
	return len(a.table.Rows) == len(entrants) && !slices.ContainsFunc(entrants, func(p *pupil) bool { return a.rowOf(p.number) < 0 })
}

// isSettled reports whether the league is over, and its stored table has just the pupils who are there.
func (a *ruleLeague) isSettled(s *state) bool {
	return a.table.Final && a.isRanked(s)
}

func (a *ruleLeague) trialKey(pupil int) trialKey { return trialKey{a.rules(), a.entries[pupil].rule} }

// nextTable is the entries that the next table will rank: those whose trial is over.
type nextTable struct {
	// rows and entrants go together. leftOut have a problem.
	rows, leftOut []rankedRow
	entrants      []*league.Entrant
	// due means that the table would change, and whole that no entry is left waiting.
	due, whole bool
}

// planTable also starts the trials that the league's hand-ins still need.
func (c *Class) planTable(s *state, a *ruleLeague) nextTable {
	c.trials.mu.Lock()
	defer c.trials.mu.Unlock()
	f, newcomers := nextTable{whole: true}, 0
	entrants := a.entrants(s)
	for _, p := range entrants {
		row, shown := rankedRow{Pupil: p.number, Rule: a.entries[p.number].rule}, a.rowOf(p.number)
		t := c.startTrial(a.trialKey(p.number))
		if !t.isDone() || errors.Is(t.err, context.Canceled) || shown < 0 && newcomers == newRulesPerTable {
			if shown >= 0 {
				return nextTable{} // a stored table is being worked out again, and stays on show until then
			}
			f.whole = false
			continue
		}
		if shown < 0 {
			newcomers++
		}
		row.Problem = problemOf(row.Rule, t, len(entrants) == 1)
		if row.Problem != nil {
			f.leftOut = append(f.leftOut, row)
		} else {
			f.rows, f.entrants = append(f.rows, row), append(f.entrants, t.entrant)
		}
	}
	f.due = newcomers > 0 || len(f.rows)+len(f.leftOut) != len(a.table.Rows) || a.over && f.whole
	return f
}

// problemOf is nil for a rule that can be ranked. A rule that fails in some position is ranked all the same, as in
// pig league, unless it is alone. The rule is checked again because older releases accepted more.
func problemOf(rule string, t *trial, alone bool) *words.Message {
	switch problem := ai.CheckHandIn(rule); {
	case problem != nil:
		return new(words.Of(problem))
	case errors.Is(t.err, errPanicked):
		return new(words.New("refusal.server_failed"))
	case t.entrant == nil || t.err != nil && alone:
		return new(words.Of(t.err))
	default:
		return nil
	}
}

// tables are the duels that have been worked out, by activity. Only the ranking worker uses them.
type tables map[int]*league.League

// rank brings every league's table up to date. It holds no lock that a move needs.
func (c *Class) rank() {
	for number := range len(c.current().activities) {
		for c.rankMore(number + 1) {
		}
	}
	c.trials.mu.Lock()
	defer c.trials.mu.Unlock()
	c.dropUnwantedTrials()
}

// rankMore reports whether it published a table.
func (c *Class) rankMore(number int) bool {
	s := c.current().during(number)
	a, isLeague := s.activities[number-1].(*ruleLeague)
	if !isLeague || a.isSettled(s) {
		return false
	}
	f := c.planTable(s, a)
	if !f.due {
		return false
	}
	if c.tables[number] == nil {
		c.tables[number] = new(league.League)
	}
	var table league.Table
	err := c.tableScheduler.run(c.school.ctx, 0, func(ctx context.Context, yield func(float64)) (err error) {
		table, err = c.tables[number].Rank(ctx, f.entrants, yield)
		return err
	})
	if err != nil {
		if c.school.ctx.Err() == nil {
			c.school.config.Report(fmt.Errorf("class %s, working out the league: %w", c.id, err))
		}
		return false
	}
	var e event = &ranked{Activity: number, Rows: f.rowsOf(table), Final: a.over && f.whole}
	if a.over && f.whole {
		delete(c.tables, number)
	} else {
		e = transient{e}
	}
	return c.change(func(*state) (event, error) { return e, nil }) == nil
}

func (f nextTable) rowsOf(table league.Table) (rows []rankedRow) {
	rowOf := make([]int, len(f.rows))
	for i, found := range table.Rows {
		row := f.rows[found.Entry]
		row.Place, row.Chance, row.Against = found.Rank, found.Mean, make([]float64, len(table.Rows))
		rows, rowOf[found.Entry] = append(rows, row), i
	}
	for _, duel := range table.Duels {
		a, b := rowOf[duel.A], rowOf[duel.B]
		rows[a].Against[b], rows[b].Against[a] = duel.Mean(), 1-duel.Mean()
	}
	for _, fault := range table.LeftOut {
		row := f.rows[fault.Entry]
		row.Problem = new(words.Of(fault.Err))
		rows = append(rows, row)
	}
	return append(rows, f.leftOut...)
}
