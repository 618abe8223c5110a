package league

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pig/ai"
)

// Entry is a rule, or any other strategy, with whose it is.
type Entry struct{ Name, Rule string }

// Table is a round robin's result. Entries go by their index in the list that was ranked.
type Table struct {
	// Rows are the strongest first.
	Rows []Row
	// Duels are between the entries of the rows.
	Duels []ai.Duel
	// LeftOut are the entries that cannot play, in order.
	LeftOut []Fault
}

// Row is one entry's result.
type Row struct {
	Entry int
	// Rank counts from 1; rules that play alike share one.
	Rank int
	// Mean is its chance against the others, starting half of the games. Alone, it is an even chance.
	Mean float64
}

// Fault is why an entry is left out.
type Fault struct {
	Entry int
	Err   error
}

// alike is a difference of means that is only rounding.
const alike = 1e-12

func (l *League) table(entries []Entry, field []*entrant) Table {
	var table Table
	faults, sums := l.faults(entries, field), make([]float64, len(field))
	for pair := range pairsOf(field) {
		if a, b := pair[0], pair[1]; faults[a] == nil && faults[b] == nil {
			duel := ai.Duel{A: a, B: b, Chances: l.duels[[2]*entrant{field[a], field[b]}].chances}
			table.Duels = append(table.Duels, duel)
			sums[a], sums[b] = sums[a]+duel.Mean(), sums[b]+1-duel.Mean()
		}
	}
	for i, fault := range faults {
		if fault != nil {
			table.LeftOut = append(table.LeftOut, Fault{i, fault})
		} else {
			table.Rows = append(table.Rows, Row{Entry: i, Mean: 0.5})
		}
	}
	if others := len(table.Rows) - 1; others > 0 {
		for i, row := range table.Rows {
			table.Rows[i].Mean = sums[row.Entry] / float64(others)
		}
	}
	order := func(a, b Row) int {
		if max(a.Mean-b.Mean, b.Mean-a.Mean) < alike {
			return 0
		}
		return cmp.Compare(b.Mean, a.Mean)
	}
	slices.SortStableFunc(table.Rows, order)
	for i := range table.Rows {
		if table.Rows[i].Rank = i + 1; i > 0 && order(table.Rows[i-1], table.Rows[i]) == 0 {
			table.Rows[i].Rank = table.Rows[i-1].Rank
		}
	}
	return table
}

// faults blames a rule that fails in any of its duels, and then both sides of one that could never finish.
func (l *League) faults(entries []Entry, field []*entrant) []error {
	faults := make([]error, len(field))
	for i, e := range field {
		faults[i] = e.fault
	}
	var endless [][2]int
	for pair := range pairsOf(field) {
		err := l.duels[[2]*entrant{field[pair[0]], field[pair[1]]}].err
		if failed, ok := errors.AsType[ruleError](err); ok {
			for _, i := range pair {
				if field[i] == failed.entrant {
					faults[i] = cmp.Or(faults[i], failed.error)
				}
			}
		} else if err != nil {
			endless = append(endless, pair)
		}
	}
	endless = slices.DeleteFunc(endless, func(pair [2]int) bool { return faults[pair[0]] != nil || faults[pair[1]] != nil })
	for _, pair := range endless {
		err := l.duels[[2]*entrant{field[pair[0]], field[pair[1]]}].err
		for side, i := range pair {
			faults[i] = cmp.Or(faults[i], fmt.Errorf("against %q: %w", entries[pair[1-side]].Name, err))
		}
	}
	return faults
}
