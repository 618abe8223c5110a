package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"pig/internal/textfile"
	"pig/model"
	"pig/netlog/record"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: "Check records against the rules, and their dice against the seed",
		Long: `Check that every game in the files follows the rules, and print how each stands.
Where a game has a "# seed:" line its rolls are checked too, and so is its hash.

FILE may be a folder of records, or - for standard input. A bad file is reported
as FILE:LINE: cause and makes the exit code 1; the other files are still checked.`,
		Example: `  pig check game.txt
  pig check --json records/
  pig export | pig check -`,
		Args: needRecords,
	}
	asJSON := jsonFlag(command)
	command.RunE = func(cmd *cobra.Command, paths []string) error {
		files := recordFiles{cmd: cmd, paths: paths}
		var err error
		if *asJSON {
			err = printEachAsJSON(cmd.OutOrStdout(), files.games, checkedJSON)
		} else {
			err = printEach(cmd.OutOrStdout(), files.games, writeChecked, "")
		}
		return files.outcome(err)
	}
	return command
}

type checkedGame struct {
	Scores []int       `json:"scores"`
	Moves  int         `json:"moves"`
	Winner *model.Seat `json:"winner"`
	otherRules
}

// otherRules are the keys that only a game with other dice, house rules or head starts has.
type otherRules struct {
	model.Spec
	HeadStarts []int `json:"head_starts,omitempty"`
}

func otherRulesOf(rules model.Rules) otherRules {
	other := otherRules{Spec: specJSON(rules.Variant)}
	if rules.HeadStarts != [model.MaxSeats]int{} {
		other.HeadStarts = rules.HeadStarts[:rules.Seats()]
	}
	return other
}

// usualRules go without saying.
var usualRules = model.Rules{Goal: model.DefaultGoal}

func checkedJSON(game record.Game) (checkedGame, error) {
	result, err := game.Result()
	return checkedOf(game.Rules, result), err
}

func checkedOf(rules model.Rules, result model.Result) checkedGame {
	checked := checkedGame{Scores: result.Scores, Moves: result.Moves, otherRules: otherRulesOf(rules)}
	if result.Over {
		checked.Winner = &result.Winner
	}
	return checked
}

func writeChecked(out io.Writer, game record.Game, _ bool) error {
	replay, err := game.Replay()
	if err == nil {
		_, err = fmt.Fprintf(out, "%s: %s\n", placeOfGame(game), describeChecked(game, replay))
	}
	return err
}

func describeChecked(game record.Game, replay model.Replay) string {
	var facts []string
	if names := game.Players.Names(); strings.Join(names, "") != "" {
		facts = append(facts, textfile.Printable(strings.Join(playerNames(names), " vs ")))
	}
	if rules := game.Rules; rules != usualRules {
		facts = append(facts, "goal "+record.DescribeRules(rules))
	}
	facts = append(facts, record.Describe(replay))
	switch {
	case game.Seed != "" && game.Hash != "":
		facts = append(facts, "the dice match the seed and its hash")
	case game.Seed != "":
		facts = append(facts, "the dice match the seed")
	case game.Hash != "":
		facts = append(facts, "the dice cannot be checked without the seed")
	}
	return strings.Join(facts, "; ")
}
