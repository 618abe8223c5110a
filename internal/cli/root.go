package cli

import "github.com/spf13/cobra"

func (p Program) rootCommand() *cobra.Command {
	root := &cobra.Command{Use: "pig", SilenceUsage: true, SilenceErrors: true}
	root.AddCommand(studyCommands()...)
	root.AddCommand(recordCommands()...)
	root.AddCommand(historyCommands()...)
	root.AddCommand(serverCommands()...)
	return root
}
