package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"pig/ai/solver"
	"pig/internal/learn"
	"pig/model"
)

// maxTurnTotal is far past any goal, and any lead that a last turn could make up.
const maxTurnTotal = 1_000_000

func oddsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "odds ME OPP TURN",
		Short: "Show the exact chance of winning after Roll and after Hold",
		Long: `Show your exact chance of winning if you roll and if you hold, with perfect play
by both sides afterwards. ME and OPP are your banked score and your opponent's,
and TURN is the points at stake in this turn.

A TURN of 0 is the start of a turn; with any other, no safe throw is left. With
--last-turn, an OPP at the goal or past it means that this is your last turn.`,
		Example: `  pig odds 0 0 20
  pig odds 41 49 27 --json
  pig odds 10 30 12 --goal 50 --dice two-dice
  pig odds 80 104 0 --last-turn`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	chosen, asJSON := rulesFlags(command), jsonFlag(command)
	command.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := chosen()
		if err != nil {
			return err
		}
		s, err := parseSituation(args, rules)
		if err != nil {
			return err
		}
		table, err := solveFor(cmd, rules)
		if err != nil {
			return err
		}
		odds := table.Odds(s)
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), learn.OddsToJSON(odds))
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), describeOdds(s, odds))
		return err
	}
	return command
}

func parseSituation(args []string, rules model.Rules) (model.Situation, error) {
	if len(args) != 3 {
		return model.Situation{}, usagef("give three numbers: your score, your opponent's and the turn total")
	}
	var numbers [3]int
	limits := [...]int{rules.Goal - 1, rules.Goal - 1, maxTurnTotal}
	if rules.Variant.LastTurn() {
		limits[1] = maxTurnTotal
	}
	for i, name := range []string{"ME", "OPP", "TURN"} {
		most := limits[i]
		n, err := strconv.Atoi(args[i])
		if err != nil || n < 0 || n > most {
			return model.Situation{}, usagef("%s must be a whole number from 0 to %d, not %q", name, most, args[i])
		}
		numbers[i] = n
	}
	return model.Situation{Me: numbers[0], Opp: numbers[1], Turn: numbers[2], Goal: rules.Goal, Variant: rules.Variant}, nil
}

func describeOdds(s model.Situation, odds solver.Odds) string {
	better := map[bool]string{odds.HoldIsBest(): "best"}
	table := columns{align: "lrrl"}
	table.add("Move", "Chance", "Exactly")
	table.add("Roll", learn.Percent(odds.Roll), fmt.Sprintf("%.12f", odds.Roll), better[false])
	table.add("Hold", learn.Percent(odds.Hold), fmt.Sprintf("%.12f", odds.Hold), better[true])
	return fmt.Sprintf("You have %d and your opponent %d, with %d at stake, in a game %s.\n\n%s\n%s\n",
		s.Me, s.Opp, s.Turn, describeRules(s.Rules()), &table, learn.ReasonFor(s, odds).String())
}
