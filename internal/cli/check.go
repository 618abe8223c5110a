package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"pig/model"
	"pig/netlog"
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
		games, failure := readGames(cmd, paths)
		if len(games) == 0 {
			return failure
		}
		return errors.Join(failure, printChecked(cmd.OutOrStdout(), games, *asJSON))
	}
	return command
}

type checkedGame struct {
	Scores [2]int      `json:"scores"`
	Moves  int         `json:"moves"`
	Winner *model.Seat `json:"winner"`
}

func printChecked(out io.Writer, games []netlog.Game, asJSON bool) error {
	checked := make([]checkedGame, len(games))
	for i, game := range games {
		replay, err := game.Record.Replay()
		if err != nil {
			return err
		}
		checked[i] = checkedGame{Scores: [2]int{replay.End.Score(0), replay.End.Score(1)}, Moves: len(replay.Events)}
		if winner, over := replay.Winner(); over {
			checked[i].Winner = &winner
		}
		if !asJSON {
			if _, err := fmt.Fprintf(out, "%s: %s\n", placeOfGame(game), describeChecked(game, replay)); err != nil {
				return err
			}
		}
	}
	if asJSON {
		return printJSON(out, checked)
	}
	return nil
}

func describeChecked(game netlog.Game, replay model.Replay) string {
	var facts []string
	if game.Names != [2]string{} {
		facts = append(facts, netlog.Printable(cmp.Or(game.Names[0], "player 0")+" vs "+cmp.Or(game.Names[1], "player 1")))
	}
	if goal := game.Record.Rules.Goal; goal != model.DefaultGoal {
		facts = append(facts, fmt.Sprintf("goal %d", goal))
	}
	facts = append(facts, netlog.Describe(replay))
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
