package league

import (
	"cmp"
	"slices"

	"pig/ai/solver"
)

// Table is a round robin's result. Entries go by their index in the field.
type Table struct {
	// Rows are the strongest first.
	Rows []Row
	// Duels are between the entries of the rows.
	Duels []Duel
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

// Duel is the result of one pairing. The chances are A's.
type Duel struct {
	A, B int
	solver.Chances
}

// Fault is why an entry is left out.
type Fault struct {
	Entry int
	Err   error
}

// alike is a difference of means that is only rounding.
const alike = 1e-12

func (l *League) table(field []*Entrant) Table {
	var table Table
	faults, sums := l.faults(field), make([]float64, len(field))
	for a, b := range pairsOf(field) {
		if faults[a] == nil && faults[b] == nil {
			duel := Duel{a, b, l.duels[pairing{field[a], field[b]}].chances}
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
		table.Rows[i].Rank = i + 1
		if i > 0 && order(table.Rows[i-1], table.Rows[i]) == 0 {
			table.Rows[i].Rank = table.Rows[i-1].Rank
		}
	}
	return table
}

// faults blames a rule that fails in any of its duels.
func (l *League) faults(field []*Entrant) []error {
	failures := map[*solver.Player]error{}
	for a, b := range pairsOf(field) {
		if failure := l.duels[pairing{field[a], field[b]}].failure; failure != nil && failures[failure.Player] == nil {
			failures[failure.Player] = failure.Cause
		}
	}
	faults := make([]error, len(field))
	for i, e := range field {
		faults[i] = cmp.Or(e.fault, failures[e.player])
	}
	return faults
}
