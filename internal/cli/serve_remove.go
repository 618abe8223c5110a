package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pig/internal/host"
)

func serveRemoveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "remove {CODE... | --name NAME | --address IP | --all | --before DATE}",
		Short: "Delete games and classes from the running lobby",
		Long: `Delete games and classes, for good, from the lobby that is running from the data
folder. A class goes with its pupils' names, its games and the files of results
that nobody has changed. "pig serve games" and "pig serve classes" show the
codes. Only someone who can read the data folder can do this.`,
		Example: `  pig serve remove K7M3P
  pig serve remove --data ./class-7b K7M3P W4CXD
  pig serve remove --name "Hold at 20"
  pig serve remove --address 192.168.1.31
  pig serve remove --before 2026-08-01`,
	}
	flags := command.Flags()
	flags.String("name", "", "remove the waiting and running games with a player of this `name`")
	flags.String("address", "", "remove the waiting and running games created from this `IP` address")
	flags.Bool("all", false, "remove every waiting and running game")
	before := flags.String("before", "", "remove the classes and the expired games that have not changed since before this `date`, as YYYY-MM-DD")
	data := dataFlag(command)
	command.RunE = func(cmd *cobra.Command, codes []string) error {
		var chosen []string // each flag is named as in the route's query
		for _, flag := range []string{"name", "address", "all", "before"} {
			if value := flags.Lookup(flag); value.Value.String() != value.DefValue {
				chosen = append(chosen, flag)
			}
		}
		lobby := host.Remote{DataDir: *data}
		switch {
		case len(chosen)+min(len(codes), 1) != 1:
			return usagef("say what to remove: give codes, or one of --name, --address, --all and --before")
		case len(codes) > 0:
			return removeCodes(cmd, lobby, codes)
		case *before != "":
			return removeBefore(cmd, lobby, *before)
		}
		removed, err := lobby.RemoveAll(cmd.Context(), chosen[0], flags.Lookup(chosen[0]).Value.String())
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Games removed: %d.\n", removed)
		}
		return err
	}
	return command
}

func removeCodes(cmd *cobra.Command, lobby host.Remote, codes []string) error {
	for _, code := range codes {
		removed, err := lobby.Remove(cmd.Context(), code)
		if err != nil {
			return err
		}
		what := "game"
		if removed.IsClass {
			what = "class"
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Removed %s %s.\n", what, strings.ToUpper(code))
		if removed.Kept != "" {
			fmt.Fprintf(cmd.OutOrStdout(), "Files that someone had changed or added are still in %s.\n", filepath.Join(lobby.DataDir, removed.Kept))
		}
	}
	return nil
}

func removeBefore(cmd *cobra.Command, lobby host.Remote, day string) error {
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return usagef("--before takes a date as YYYY-MM-DD, such as 2026-08-01, not %q", day)
	}
	classes, err := lobby.Classes(cmd.Context())
	if err != nil {
		return err
	}
	var codes []string
	for _, c := range classes {
		if c.Changed < day {
			codes = append(codes, c.ID)
		}
	}
	if err := removeCodes(cmd, lobby, codes); err != nil {
		return err
	}
	for total := 0; ; {
		removed, err := lobby.RemoveAll(cmd.Context(), "before", day)
		if err != nil || removed == 0 {
			fmt.Fprintf(cmd.OutOrStdout(), "Games removed: %d.\n", total)
			return err
		}
		total += removed
	}
}
