package cli

import "github.com/spf13/cobra"

func studyCommands() []*cobra.Command {
	return []*cobra.Command{oddsCommand(), solveCommand(), duelCommand(), reviewCommand()}
}
