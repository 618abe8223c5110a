package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pig/internal/host"
)

func serveRemoveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "remove CODE...",
		Short: "Remove games from the running lobby",
		Long: `Remove games from the lobby that is running from the data folder. The players
are told that the host removed their game. The lobby's page shows each game's
code. Only someone who can read the data folder can do this.`,
		Example: `  pig serve remove K7M3P
  pig serve remove --data ./class-7b K7M3P W4CXD`,
		Args: cobra.MinimumNArgs(1),
	}
	data := dataFlag(command)
	command.RunE = func(cmd *cobra.Command, codes []string) error {
		for _, code := range codes {
			if err := host.Remove(cmd.Context(), *data, code); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Removed game %s.\n", strings.ToUpper(code))
		}
		return nil
	}
	return command
}
