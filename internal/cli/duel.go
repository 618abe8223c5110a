package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pig/ai"
	"pig/ai/review"
	"pig/ai/solver"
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

Every strategy holds when that wins. A rule may use + - * / // % **, comparisons,
and, or, not, A if TEST else B, and abs, min, max, floor, ceil and round.`,
		Example: `  pig duel optimal hold-at-20
  pig duel best-reply hold-at-20 --json
  pig duel "turn >= 21 + (opp - me) / 8" keep-pace
  pig duel "rolls >= 4" easy --dice big-pig
  pig duel hold-at-15 hold-at-20 hold-at-25 optimal --goal 50`,
		ValidArgsFunction: cobra.FixedCompletions(
			[]string{"easy", "medium", "hard", "perfect", "hold-at-20", "keep-pace", "optimal", "best-reply"}, cobra.ShellCompDirectiveNoFileComp),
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
		duelists, err := ai.ParseDuelists(args...)
		if err != nil {
			return usagef("%w", err)
		}
		for i, text := range args {
			if note := ai.Note(text); note != nil {
				fmt.Fprintf(cmd.ErrOrStderr(), "pig: note on strategy %d: %v\n", i+1, note)
			}
		}
		duels, err := playDuels(cmd, duelists, rules)
		if err != nil {
			return err
		}
		var result fmt.Stringer = duels[0]
		if len(duelists) > 2 {
			result = newRoundRobin(duelists, duels)
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), result)
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), result)
		return err
	}
	return command
}

type duelResult struct {
	First  float64    `json:"first"`
	Second float64    `json:"second"`
	Mean   float64    `json:"mean"`
	A      string     `json:"a"`
	B      string     `json:"b"`
	Goal   int        `json:"goal"`
	Dice   model.Dice `json:"dice,omitzero"`

	rules model.Rules
	a, b  int // places among the duelists
}

func playDuels(cmd *cobra.Command, duelists []ai.Duelist, rules model.Rules) ([]duelResult, error) {
	bar := startProgress(cmd.ErrOrStderr(), "Dueling", progressSteps)
	defer bar.stop()
	duels, err := ai.RoundRobin(cmd.Context(), solver.Match{Rules: rules, Progress: bar.set}, duelists)
	if cmd.Context().Err() != nil {
		return nil, errStopped
	}
	results := make([]duelResult, len(duels))
	for i, d := range duels {
		results[i] = duelResult{
			First: d.First, Second: d.Second, Mean: d.Mean(),
			A: duelists[d.A].String(), B: duelists[d.B].String(), Goal: rules.Goal, Dice: rules.Dice, rules: rules, a: d.A, b: d.B,
		}
	}
	return results, err
}

func (d duelResult) String() string {
	table := columns{align: "lr"}
	table.add("", "Chance", "Exactly")
	for i, chance := range []float64{d.First, d.Second, d.Mean} {
		table.add([]string{"Going first", "Going second", "Mean"}[i], review.Percent(chance), fmt.Sprintf("%.10f", chance))
	}
	return fmt.Sprintf("How often %s beats %s in a game %s\n\n%s", d.A, d.B, describeRules(d.rules), &table)
}
