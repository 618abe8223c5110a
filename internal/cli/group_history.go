package cli

import "github.com/spf13/cobra"

func historyCommands() []*cobra.Command {
	return []*cobra.Command{historyCommand(), exportCommand()}
}
