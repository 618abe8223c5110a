package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"pig/internal/history"
)

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export [ID...]",
		Short: "Print games from the history as records",
		Long: `Print the games with these IDs, which pig history lists, as records that pig check
and pig review read. With no ID, print every game, oldest first.

A finished game carries its seed, so that its dice can be checked. An unfinished
one carries only the seed's hash, since the seed would give away the rolls to come.`,
		Example: `  pig export > all-games.txt
  pig export 12 | pig review -
  pig export 3 4 | pig check -`,
	}
	dataDir := dataFlag(command)
	command.RunE = func(cmd *cobra.Command, args []string) error {
		ids, err := parseGameIDs(args)
		if err != nil {
			return err
		}
		reader, games, err := openHistory(*dataDir)
		if err != nil {
			return err
		}
		defer reader.Close()
		if len(ids) > 0 {
			games, err = pickGames(games, ids)
			if err != nil {
				return errors.Join(err, reader.Skipped())
			}
		}
		// One damaged game must not keep the others in.
		var damaged []error
		if len(ids) == 0 {
			damaged = append(damaged, reader.Skipped())
		}
		for _, game := range games {
			if err := cmd.Context().Err(); err != nil {
				return errStopped
			}
			if text, err := exportGame(reader, game); err != nil {
				damaged = append(damaged, err)
			} else if _, err := cmd.OutOrStdout().Write(text); err != nil {
				return err
			}
		}
		return errors.Join(damaged...)
	}
	return command
}

func parseGameIDs(args []string) ([]int64, error) {
	ids := make([]int64, len(args))
	for i, arg := range args {
		id, err := strconv.ParseInt(arg, 10, 64)
		if err != nil || id < 1 {
			return nil, usagef("%q is not a game's ID: use a number from the first column of pig history", arg)
		}
		ids[i] = id
	}
	return ids, nil
}

func pickGames(games []history.Summary, ids []int64) ([]history.Summary, error) {
	picked := make([]history.Summary, len(ids))
	for i, id := range ids {
		at := slices.IndexFunc(games, func(game history.Summary) bool { return game.Number == id })
		if at < 0 {
			return nil, fmt.Errorf("there is no game %d; pig history lists the IDs", id)
		}
		picked[i] = games[at]
	}
	return picked, nil
}

func exportGame(reader history.Reader, summary history.Summary) ([]byte, error) {
	saved, err := reader.Game(summary.Key)
	if err != nil {
		return nil, err
	}
	text, err := saved.Export()
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", summary.Number, err)
	}
	return text, nil
}
