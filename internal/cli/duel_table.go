package cli

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"pig/ai"
	"pig/internal/league"
	"pig/internal/learn"
	"pig/model"
)

// longestWork is the longest that a command may be expected to work.
const longestWork = 45 * time.Minute

// entry is a strategy in a round robin. place says where it was given.
type entry struct{ name, rule, place string }

func playLeague(cmd *cobra.Command, rules model.Rules, entries []entry) (league.Table, error) {
	bar := startProgress(cmd.ErrOrStderr(), "Dueling", progressSteps)
	defer bar.stop()
	field, entered := make([]*league.Entrant, len(entries)), map[string]*league.Entrant{}
	for i, e := range entries {
		switch {
		case entered[e.rule] != nil:
		case ai.IsBestReply(e.rule):
			entered[e.rule] = league.BestReply(rules)
		default:
			entered[e.rule] = league.Enter(e.rule, rules, longestWork)
		}
		field[i] = entered[e.rule]
	}
	everyCore := league.League{Limit: longestWork, Helpers: runtime.GOMAXPROCS(0) - 1}
	table, err := everyCore.Rank(cmd.Context(), field, bar.set)
	if cmd.Context().Err() != nil {
		return table, errStopped
	}
	return table, err
}

// leftOut names the entries that could not play, and prints a note on those that look like slips.
func leftOut(cmd *cobra.Command, entries []entry, table league.Table) (err error) {
	for _, e := range entries {
		if note := ai.Note(e.rule); note != nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "pig: note on %s: %v\n", e.place, note)
		}
	}
	for _, fault := range table.LeftOut {
		err = errors.Join(err, fmt.Errorf("%s: %w", entries[fault.Entry].place, fault.Err))
	}
	return err
}

func printResult(cmd *cobra.Command, result fmt.Stringer, asJSON bool) error {
	if asJSON {
		return printJSON(cmd.OutOrStdout(), result)
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), result)
	return err
}

type roundRobin struct {
	// Strategies are the strongest first.
	Strategies []roundRobinRow `json:"strategies"`
	Duels      []duelResult    `json:"duels"`

	rules   model.Rules
	against map[[2]int]float64 // by the two entries
}

type roundRobinRow struct {
	Name string  `json:"name"`
	Mean float64 `json:"mean"`
	Rank int     `json:"rank"`
	Rule string  `json:"rule"`

	entry int
}

func newRoundRobin(rules model.Rules, entries []entry, table league.Table) roundRobin {
	r := roundRobin{Duels: []duelResult{}, rules: rules, against: map[[2]int]float64{}}
	for _, row := range table.Rows {
		r.Strategies = append(r.Strategies, roundRobinRow{entries[row.Entry].name, row.Mean, row.Rank, ai.OneLine(entries[row.Entry].rule), row.Entry})
	}
	for _, d := range table.Duels {
		r.against[[2]int{d.A, d.B}], r.against[[2]int{d.B, d.A}] = d.Mean(), 1-d.Mean()
		r.Duels = append(r.Duels, duelResult{
			First: d.First, Second: d.Second, Mean: d.Mean(), A: entries[d.A].name, B: entries[d.B].name, Goal: rules.Goal, Spec: specJSON(rules.Variant), rules: rules,
		})
	}
	return r
}

func (r roundRobin) cellsAgainst(row roundRobinRow, format func(float64) string, itself string) (cells []string) {
	for _, other := range r.Strategies {
		if chance, met := r.against[[2]int{row.entry, other.entry}]; met {
			cells = append(cells, format(chance))
		} else {
			cells = append(cells, itself)
		}
	}
	return cells
}

func (r roundRobin) String() string {
	table := columns{align: "rlr"}
	if slices.ContainsFunc(r.Strategies, func(row roundRobinRow) bool { return ai.OneLine(row.Name) != row.Rule }) {
		// A class's table is too wide for every duel; --csv has those.
		table.align = "rlrl"
		table.add("#", "Name", "Mean", "Rule")
		for _, row := range r.Strategies {
			table.add(strconv.Itoa(row.Rank), row.Name, learn.Percent(row.Mean), row.Rule)
		}
	} else {
		heading := []string{"#", "Strategy", "Mean"}
		for i := range r.Strategies {
			heading = append(heading, "v "+strconv.Itoa(i+1))
		}
		table.add(heading...)
		for i, row := range r.Strategies {
			table.add(append([]string{strconv.Itoa(i + 1), row.Name, learn.Percent(row.Mean)}, r.cellsAgainst(row, learn.Percent, "-")...)...)
		}
	}
	return fmt.Sprintf("How often each strategy beats the others in games %s, starting half of them\n\n%s", describeRules(r.rules), &table)
}
