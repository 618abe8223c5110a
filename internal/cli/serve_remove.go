package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pig/internal/host"
)

func serveRemoveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "remove {CODE... | --name NAME | --address IP | --all}",
		Short: "Remove games from the running lobby",
		Long: `Remove games from the lobby that is running from the data folder. The players
are told that the host removed their game. "pig serve games" shows each game's
code, names and address. Only someone who can read the data folder can do this.`,
		Example: `  pig serve remove K7M3P
  pig serve remove --data ./class-7b K7M3P W4CXD
  pig serve remove --name "Hold at 20"
  pig serve remove --address 192.168.1.31`,
	}
	flags := command.Flags()
	flags.String("name", "", "remove the waiting and running games with a player of this `name`")
	flags.String("address", "", "remove the waiting and running games created from this `IP` address")
	flags.Bool("all", false, "remove every waiting and running game")
	data := dataFlag(command)
	command.RunE = func(cmd *cobra.Command, codes []string) error {
		var chosen []string // each flag is named as in the route's query
		for _, flag := range []string{"name", "address", "all"} {
			if value := flags.Lookup(flag); value.Value.String() != value.DefValue {
				chosen = append(chosen, flag)
			}
		}
		if len(chosen)+min(len(codes), 1) != 1 {
			return usagef("say which games to remove: give their codes, or one of --name, --address and --all")
		}
		lobby := host.Remote{DataDir: *data}
		for _, code := range codes {
			if err := lobby.Remove(cmd.Context(), code); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Removed game %s.\n", strings.ToUpper(code))
		}
		for _, flag := range chosen {
			removed, err := lobby.RemoveAll(cmd.Context(), flag, flags.Lookup(flag).Value.String())
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Games removed: %d.\n", removed)
		}
		return nil
	}
	return command
}
