package cli

import "github.com/spf13/cobra"

func serverCommands() []*cobra.Command {
	return []*cobra.Command{serveCommand()}
}
