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
		files := recordFiles{cmd: cmd, paths: paths}
		var err error
		if *asJSON {
			err = printEachAsJSON(cmd.OutOrStdout(), files.games, checkedJSON)
		} else {
			err = printEach(cmd.OutOrStdout(), files.games, writeChecked, "")
		}
		return errors.Join(files.failure, err)
	}
	return command
}

type checkedGame struct {
	Scores [2]int      `json:"scores"`
	Moves  int         `json:"moves"`
	Winner *model.Seat `json:"winner"`
}

func checkedJSON(game netlog.Game) (checkedGame, error) {
	replay, err := game.Record.Replay()
	checked := checkedGame{Scores: [2]int{replay.End.Score(0), replay.End.Score(1)}, Moves: len(replay.Events)}
	if winner, over := replay.Winner(); over {
		checked.Winner = &winner
	}
	return checked, err
}

func writeChecked(out io.Writer, game netlog.Game, _ bool) error {
	replay, err := game.Record.Replay()
	if err == nil {
		_, err = fmt.Fprintf(out, "%s: %s\n", placeOfGame(game), describeChecked(game, replay))
	}
	return err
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
