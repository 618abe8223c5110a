package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"pig/ai/review"
	"pig/netlog"
)

func reviewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "review FILE...",
		Short: "Separate luck from skill in recorded games",
		Long: `Measure each move of a game against perfect play: what the choice cost, and
what the dice gave. A choice that gives up 0.5% of win chance is an inaccuracy,
1.5% a mistake and 4% a blunder.

One game gets its totals and its errors. A folder, or several games, gets a
table that ranks the players by their errors, fewest first. Where people have
played more than once, a second table gives each one's errors a game.

FILE may be a folder of records, or - for standard input. A bad file is reported
as FILE:LINE: cause and makes the exit code 1; the others are still reviewed.`,
		Example: `  pig review game.txt
  pig review --moves game.txt
  pig review records/
  pig export | pig review --json -`,
		Args: needRecords,
	}
	asJSON := jsonFlag(command)
	everyMove := command.Flags().Bool("moves", false, "list every move of every game")
	command.RunE = func(cmd *cobra.Command, paths []string) error {
		games, failure := readWithSpinner(cmd, paths)
		switch {
		case len(games) == 0:
			return failure
		case *asJSON:
			return errors.Join(failure, printEachReview(cmd, games, writeReviewJSON))
		case *everyMove || len(games) == 1 && !slices.ContainsFunc(paths, isFolder):
			return errors.Join(failure, printEachReview(cmd, games, reviewText{*everyMove}.write))
		default:
			return errors.Join(failure, printRanking(cmd, games))
		}
	}
	return command
}

func readWithSpinner(cmd *cobra.Command, paths []string) ([]netlog.Game, error) {
	if !slices.Contains(paths, "-") { // someone may be typing
		defer startProgress(cmd.ErrOrStderr(), "Reading", unmeasured).stop()
	}
	return readGames(cmd, paths)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// reviewed is one game in a list of them.
type reviewed struct {
	netlog.Game
	review.Review
	first, last bool
}

// printEachReview streams, since the moves of thousands of games are too many to keep.
func printEachReview(cmd *cobra.Command, games []netlog.Game, write func(io.Writer, reviewed) error) error {
	bar := startProgressBeside(cmd, "Reviewing")
	defer bar.stop()
	out := bufio.NewWriter(cmd.OutOrStdout())
	for i, game := range games {
		if cmd.Context().Err() != nil {
			return errStopped
		}
		r, err := review.Of(game.Record)
		if err != nil {
			return fmt.Errorf("%s: %w", placeOfGame(game), err)
		}
		if err := write(out, reviewed{game, r, i == 0, i == len(games)-1}); err != nil {
			return err
		}
		bar.set(float64(i+1) / float64(len(games)))
	}
	return out.Flush()
}
