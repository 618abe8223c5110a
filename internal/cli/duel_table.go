package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"pig/ai"
	"pig/ai/review"
)

type roundRobin struct {
	// Strategies are the strongest first.
	Strategies []roundRobinRow `json:"strategies"`
	Duels      []duelResult    `json:"duels"`
}

type roundRobinRow struct {
	Name string  `json:"name"`
	Mean float64 `json:"mean"`

	place   int
	against map[int]float64 // by the other's place
}

func newRoundRobin(duelists []ai.Duelist, duels []duelResult) roundRobin {
	rows := make([]roundRobinRow, len(duelists))
	for i, duelist := range duelists {
		rows[i] = roundRobinRow{Name: duelist.String(), place: i, against: map[int]float64{}}
	}
	score := func(row, other int, chance float64) {
		rows[row].against[other] = chance
		rows[row].Mean += chance / float64(len(rows)-1)
	}
	for _, duel := range duels {
		score(duel.a, duel.b, duel.Mean)
		score(duel.b, duel.a, 1-duel.Mean)
	}
	slices.SortStableFunc(rows, func(a, b roundRobinRow) int { return cmp.Compare(b.Mean, a.Mean) })
	return roundRobin{Strategies: rows, Duels: duels}
}

func (r roundRobin) String() string {
	table := columns{align: "rlr"}
	heading := []string{"#", "Strategy", "Mean"}
	for i := range r.Strategies {
		heading = append(heading, "v "+strconv.Itoa(i+1))
	}
	table.add(heading...)
	for i, row := range r.Strategies {
		cells := []string{strconv.Itoa(i + 1), row.Name, review.Percent(row.Mean)}
		for _, other := range r.Strategies {
			cell := "-"
			if chance, met := row.against[other.place]; met {
				cell = review.Percent(chance)
			}
			cells = append(cells, cell)
		}
		table.add(cells...)
	}
	return fmt.Sprintf("How often each strategy beats the others in games %s, starting half of them\n\n%s", describeRules(r.Duels[0].rules), &table)
}
