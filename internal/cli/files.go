package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pig/netlog"
)

// readGames reads the games in files, in folders of records, and for "-" on
// standard input. It returns the good files' games together with a joined
// error that names each bad file.
func readGames(cmd *cobra.Command, paths []string) ([]netlog.Game, error) {
	var games []netlog.Game
	var failures []error
	for _, path := range paths {
		more, err := readGamesAt(cmd, path)
		games, failures = append(games, more...), append(failures, err)
	}
	return games, errors.Join(failures...)
}

func readGamesAt(cmd *cobra.Command, path string) ([]netlog.Game, error) {
	if path == "-" {
		return netlog.Read(path, cmd.InOrStdin())
	}
	return netlog.ReadPath(path)
}

// needRecords is the cobra.PositionalArgs of a command that takes FILE...
func needRecords(_ *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return errors.New("name a record file, a folder of records, or - for standard input")
	}
	return nil
}

// placeOfGame is FILE:LINE.
func placeOfGame(game netlog.Game) string {
	return fmt.Sprintf("%s:%d", netlog.Printable(game.Source), game.Line)
}
