package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pig/internal/host"
	"pig/internal/textfile"
)

func serveGamesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "games",
		Short: "List the running lobby's games, and where each came from",
		Long: `List the waiting and running games of the lobby that is running from the data
folder, each with the address that created it.`,
		Example: `  pig serve games --data ./class-7b`,
		Args:    cobra.NoArgs,
	}
	data := dataFlag(command)
	command.RunE = func(cmd *cobra.Command, _ []string) error {
		games, err := host.Remote{DataDir: *data}.Games(cmd.Context())
		if err != nil {
			return err
		}
		out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		if len(games) == 0 {
			fmt.Fprintln(out, "No game is waiting or running.")
		}
		for _, game := range games {
			fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", game.ID, game.Status, cmp.Or(game.Address, "-"), textfile.Printable(strings.Join(game.Names, ", ")))
		}
		return out.Flush()
	}
	return command
}
