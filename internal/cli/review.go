package cli

import (
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"pig/ai/solver"
	"pig/internal/league"
	"pig/internal/learn"
	"pig/netlog/record"
)

func reviewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "review FILE...",
		Short: "Separate luck from skill in recorded games",
		Long: `Measure each move of a game against perfect play: what the choice cost, and
what the dice gave. A choice that gives up 0.5% of win chance is an inaccuracy,
1.5% a mistake and 4% a blunder.

One game gets its errors, its totals and a verdict on each player. A folder, or
several games, gets the ranking by accuracy that pig rank gives.
A game of three or more players has no chances, and gets its standings instead.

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
		files := recordFiles{cmd: cmd, paths: paths}
		var err error
		switch out := cmd.OutOrStdout(); {
		case *asJSON:
			err = printEachAsJSON(out, files.withSpinner(!onTerminal(out)), reviewOrStandingsJSON)
		case *everyMove:
			err = printEach(out, files.withSpinner(!onTerminal(out)), reviewText{everyMove: true}.write, "")
		default:
			err = reviewOrRank(out, files.withSpinner(true), slices.ContainsFunc(paths, isFolder))
		}
		return files.outcome(err)
	}
	return command
}

// withSpinner shows that work goes on while the games are gone through. Output
// to the terminal shows that by itself, and would run through a spinner.
func (f *recordFiles) withSpinner(wanted bool) iter.Seq[record.Game] {
	return func(yield func(record.Game) bool) {
		if typed := slices.Contains(f.paths, "-") && inTerminal(f.cmd.InOrStdin()); wanted && !typed {
			defer startProgress(f.cmd.ErrOrStderr(), "Reviewing", unmeasured).stop()
		}
		f.games(yield)
	}
}

func inTerminal(in io.Reader) bool {
	file, ok := in.(*os.File)
	return ok && onTerminal(file)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// reviewOrRank reviews a lone game, and ranks the players of several.
func reviewOrRank(out io.Writer, games iter.Seq[record.Game], alwaysRank bool) error {
	var (
		all   league.Ranking
		last  record.Game
		count int
	)
	for last = range games {
		if err := addToRanking(&all, last); err != nil {
			return err
		}
		count++
	}
	switch {
	case count == 0:
		return nil
	case count == 1 && !alwaysRank:
		return reviewText{}.write(out, last, true)
	default:
		tables, leftOut := all.Tables()
		return writeRanking(out, tables, leftOut)
	}
}

func hasChances(game record.Game) bool { return solver.Check(game.Rules) == nil }

func reviewOf(game record.Game) (learn.Review, error) {
	r, err := learn.ReviewOf(game.Record)
	if err != nil {
		return r, fmt.Errorf("%s: %w", placeOfGame(game), err)
	}
	return r, nil
}
