package class

import (
	"context"
	"fmt"
	"slices"
	"time"

	"pig/internal/learn/league"
	"pig/internal/words"
)

const (
	// newAtOnce is how many new rules a table takes in at a time, so that it fills as they are worked out.
	newAtOnce = 4
	// tablePatience refuses nothing: each rule has shown in its trial that it is quick enough.
	tablePatience = 24 * time.Hour
	// tableTurn is how long a table is worked on while other classes' tables and reviews wait.
	tableTurn = 50 * time.Millisecond
)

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
	a, err := edit[*contest](d, e.Activity)
	if err == nil {
		a.table, d.everyone = e, true
	}
	return err
}

// rowOf is the index of the row for the pupil's latest rule, or -1 if that is still to come.
func (a *contest) rowOf(pupil int) int {
	return slices.IndexFunc(a.table.Rows, func(row rankedRow) bool { return row.Pupil == pupil && row.Rule == a.entries[pupil].rule })
}

// nextField is the rows that the next table is to have. whole means that no entry is left waiting.
func (a *contest) nextField(s *state) (field []rankedRow, due, whole bool) {
	unranked := 0
	for _, p := range a.entrants(s) {
		if a.rowOf(p.number) < 0 {
			if unranked++; unranked > newAtOnce {
				continue
			}
		}
		field = append(field, rankedRow{Pupil: p.number, Rule: a.entries[p.number].rule})
	}
	return field, unranked > 0 || len(field) != len(a.table.Rows) || a.over && !a.table.Final, unranked <= newAtOnce
}

// tables are the duels that have been worked out, by activity. Only the ranking chore uses them.
type tables map[int]*league.League

// rank brings every league's table up to date. It holds no lock that a move needs.
func (c *Class) rank() {
	for number := range len(c.current().activities) {
		for c.rankMore(number + 1) {
		}
	}
}

// rankMore reports whether it published a table.
func (c *Class) rankMore(number int) bool {
	school, s := c.school, c.current()
	a, isLeague := s.activities[number-1].(*contest)
	if !isLeague {
		return false
	}
	field, due, whole := a.nextField(s)
	if !due || school.background.Acquire(school.open, 1) != nil {
		return false
	}
	rows, err := c.roundRobin(number, a, field)
	school.background.Release(1)
	if school.open.Err() != nil {
		return false
	} else if err != nil {
		school.config.Report(fmt.Errorf("class %s, working out the league: %w", c.id, err))
		return false
	}
	var e event = &ranked{Activity: number, Rows: rows, Final: a.over && whole}
	if a.over && whole {
		delete(c.tables, number)
	} else {
		e = passing{e}
	}
	return c.change(func(*state) (event, error) { return e, nil }) == nil
}

func (c *Class) roundRobin(number int, a *contest, field []rankedRow) (rows []rankedRow, err error) {
	if c.tables[number] == nil {
		if c.tables[number], err = league.New(league.Options{Rules: a.rules(), Patience: tablePatience}); err != nil {
			return nil, err
		}
	}
	entries := make([]league.Entry, len(field))
	for i, row := range field {
		entries[i] = league.Entry{Name: c.current().pupils[row.Pupil-1].Name, Rule: row.Rule}
	}
	turnBegan := time.Now()
	table, err := c.tables[number].Rank(c.school.open, entries, func(float64) {
		if time.Since(turnBegan) > tableTurn {
			c.school.background.Release(1)
			_ = c.school.background.Acquire(context.Background(), 1) // those in front all end or give way
			turnBegan = time.Now()
		}
	})
	if err != nil {
		return nil, err
	}
	rowOf := make([]int, len(field))
	for i, found := range table.Rows {
		row := field[found.Entry]
		row.Place, row.Chance, row.Against = found.Rank, found.Mean, make([]float64, len(table.Rows))
		rows, rowOf[found.Entry] = append(rows, row), i
	}
	for _, duel := range table.Duels {
		a, b := rowOf[duel.A], rowOf[duel.B]
		rows[a].Against[b], rows[b].Against[a] = duel.Mean(), 1-duel.Mean()
	}
	for _, fault := range table.LeftOut {
		row := field[fault.Entry]
		row.Problem = new(words.Of(fault.Err))
		rows = append(rows, row)
	}
	return rows, nil
}
