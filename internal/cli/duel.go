package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pig/ai"
	"pig/internal/learn"
	"pig/internal/textfile"
	"pig/model"
)

// maxDuelists is more than a class brings: their round robin is 4,950 duels.
const maxDuelists = 100

var errStopped = errors.New("stopped before the end")

func duelCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "duel A B [C...]",
		Short: "Work out exactly how often one strategy beats another",
		Long: `Work out A's exact chance against B, by equations and not by simulation.
Three or more strategies give a round-robin table. A strategy is one of:

  a level      easy, medium, hard or perfect
  hold-at-N    rolls until the turn total is N or more
  keep-pace    holds near 21, later when behind, and races at the end
  optimal      perfect play
  best-reply   whatever beats the other side most often (one side only)
  a rule       when to hold, over me, opp, turn, rolls and goal; put it in quotes

A strategy is asked only after a roll, once no throw is safe. It holds when that
wins, and in a last turn it rolls until then. A rule may use
+ - * / // % **, comparisons, and, or, not, A if TEST else B, and abs, min, max,
floor, ceil and round. A comment starts with #.`,
		Example: `  pig duel optimal hold-at-20
  pig duel best-reply hold-at-20 --json
  pig duel "turn >= 21 + (opp - me) / 8" keep-pace
  pig duel "rolls >= 4" easy --dice big-pig
  pig duel hold-at-7 optimal --bad 1,6
  pig duel hold-at-15 hold-at-20 hold-at-25 optimal --goal 50`,
		ValidArgsFunction: cobra.FixedCompletions(
			append(strategyNames(), "best-reply"), cobra.ShellCompDirectiveNoFileComp),
	}
	chosen, asJSON := rulesFlags(command), jsonFlag(command)
	command.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) < 2 || len(args) > maxDuelists {
			return usagef("give from 2 to %d strategies, not %d", maxDuelists, len(args))
		}
		rules, err := chosen()
		if err != nil {
			return err
		}
		entries, err := entriesOf(args)
		if err != nil {
			return usagef("%w", err)
		}
		table, err := playLeague(cmd, rules, entries)
		if err != nil {
			return err
		}
		switch result := newRoundRobin(rules, entries, table); {
		case len(entries) > 2 && len(table.Rows) > 0:
			err = printResult(cmd, result, *asJSON)
		case len(result.Duels) > 0:
			err = printResult(cmd, result.Duels[0], *asJSON)
		}
		return errors.Join(err, leftOut(cmd, entries, table))
	}
	return command
}

// entriesOf refuses what leaves no duel to play. Among three or more, a slip costs only its own strategy.
func entriesOf(strategies []string) (entries []entry, err error) {
	var slips []error
	replies := 0
	for i, text := range strategies {
		place := fmt.Sprint("strategy ", i+1)
		entries = append(entries, entry{textfile.Printable(ai.OneLine(text)), text, place})
		if ai.IsBestReply(text) {
			replies++
		} else if _, slip := ai.ParsePolicy(text); slip != nil {
			slips = append(slips, fmt.Errorf("%s: %w", place, slip))
		}
	}
	switch {
	case replies > 1:
		return nil, errors.New("only one side can be best-reply: it needs a strategy to reply to")
	case len(strategies)-len(slips) < 2:
		return nil, errors.Join(slips...)
	default:
		return entries, nil
	}
}

type duelResult struct {
	First  float64 `json:"first"`
	Second float64 `json:"second"`
	Mean   float64 `json:"mean"`
	A      string  `json:"a"`
	B      string  `json:"b"`
	Goal   int     `json:"goal"`
	model.Spec

	rules model.Rules
}

func (d duelResult) String() string {
	table := columns{align: "lr"}
	table.add("", "Chance", "Exactly")
	for i, chance := range []float64{d.First, d.Second, d.Mean} {
		table.add([]string{"Going first", "Going second", "Mean"}[i], learn.Percent(chance), fmt.Sprintf("%.10f", chance))
	}
	return fmt.Sprintf("How often %s beats %s in a game %s\n\n%s", d.A, d.B, describeRules(d.rules), &table)
}
