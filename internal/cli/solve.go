package cli

import (
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"pig/ai/solver"
	"pig/internal/learn"
	"pig/model"
)

func solveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "solve",
		Short: "Solve the game and sum up perfect play",
		Long: `Solve the game exactly and sum up perfect play.

With --csv, write the chance after Roll and after Hold for every position
short of the goal: 505,000 lines at goal 100, and 500 million
(23 GB) at goal 1000.`,
		Example: `  pig solve
  pig solve --goal 50 --json
  pig solve --dice big-pig
  pig solve --bad 2 --safe 2
  pig solve --csv > odds.csv`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	chosen, asJSON := rulesFlags(command), jsonFlag(command)
	asCSV := command.Flags().Bool("csv", false, "write me,opp,turn,roll,hold for every position")
	command.RunE = func(cmd *cobra.Command, _ []string) error {
		if *asCSV && *asJSON {
			return usagef("choose --csv or --json, not both")
		}
		rules, err := chosen()
		if err != nil {
			return err
		}
		table, err := solveFor(cmd, rules)
		if err != nil {
			return err
		}
		if *asCSV {
			return writeEveryOdds(cmd, table, rules.Goal)
		}
		summary := summarizeSolution(cmd.ErrOrStderr(), table, rules)
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), summary)
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s", summary, describeFirstHolds(table, rules.Goal))
		return err
	}
	return command
}

func solveFor(cmd *cobra.Command, rules model.Rules) (*solver.Table, error) {
	defer startProgress(cmd.ErrOrStderr(), "Solving", unmeasured).stop()
	return solver.ForRules(rules)
}

type solutionSummary struct {
	Goal           int     `json:"goal"`
	First          float64 `json:"first"`
	Second         float64 `json:"second"`
	Positions      int     `json:"positions"`
	Rolls          int     `json:"rolls"`
	Holds          int     `json:"holds"`
	RollAgainPairs int     `json:"roll_again_pairs"`
	HoldAt         int     `json:"hold_at"`
	Points         float64 `json:"points"`
	model.Spec

	rules model.Rules
}

func summarizeSolution(stderr io.Writer, table *solver.Table, rules model.Rules) solutionSummary {
	goal := rules.Goal
	bar := startProgress(stderr, "Counting", progressSteps)
	defer bar.stop()
	first := table.Odds(model.Situation{Goal: goal, Variant: rules.Variant}).Best()
	curve := learn.CurveOf(rules.Variant)
	s := solutionSummary{HoldAt: curve.Best()[0], Goal: goal, Spec: specJSON(rules.Variant), First: first, Second: 1 - first, rules: rules}
	s.Points = curve.Expected(s.HoldAt)
	for opp := range goal {
		for me := range goal {
			s.Positions += goal - me
			spans := table.Holds(me, opp)
			for _, span := range spans {
				s.Holds += max(0, min(span.To+1, goal-me)-span.From)
			}
			if len(spans) > 0 && !spans[0].Final {
				s.RollAgainPairs++
			}
		}
		bar.set(float64(opp+1) / float64(goal))
	}
	s.Rolls = s.Positions - s.Holds
	return s
}

func (s solutionSummary) String() string {
	table := columns{align: "lrl"}
	table.add("Chance going first", learn.Percent(s.First), fmt.Sprintf("(%.12f)", s.First))
	table.add("Chance going second", learn.Percent(s.Second), fmt.Sprintf("(%.12f)", s.Second))
	table.add("Total to hold at for most points in a turn", strconv.Itoa(s.HoldAt))
	table.add("  which earns on average", fmt.Sprintf("%.2f", s.Points), fmt.Sprintf("(%.10f)", s.Points))
	table.add("Positions", strconv.Itoa(s.Positions))
	table.add("  where rolling is better", strconv.Itoa(s.Rolls))
	table.add("  where holding is better", strconv.Itoa(s.Holds))
	table.add("Score pairs that hold, but roll on a higher total", strconv.Itoa(s.RollAgainPairs))
	return fmt.Sprintf("Perfect play in a game %s\n\n%s", describeRules(s.rules), &table)
}

// describeFirstHolds is a strategy map of at most ten scores a side.
func describeFirstHolds(table *solver.Table, goal int) string {
	step := (goal + 9) / 10
	grid := columns{align: "r"}
	heading := []string{`me \ opp`}
	for opp := 0; opp < goal; opp += step {
		heading = append(heading, strconv.Itoa(opp))
	}
	grid.add(heading...)
	for me := 0; me < goal; me += step {
		row := []string{strconv.Itoa(me)}
		for opp := 0; opp < goal; opp += step {
			cell := "-"
			if spans := table.Holds(me, opp); len(spans) > 0 {
				cell = strconv.Itoa(spans[0].From)
			}
			row = append(row, cell)
		}
		grid.add(row...)
	}
	return "The turn total at which it first holds (- is rolling for the goal):\n\n" + grid.String()
}
