package cli

import "github.com/spf13/cobra"

// version is the release, which also names the packages.
const version = "1.0.0"

func (p Program) rootCommand() *cobra.Command {
	// Cobra would otherwise refuse a double-click in Windows Explorer.
	cobra.MousetrapHelpText = ""

	root := p.windowCommand()
	root.Version = version
	root.SetVersionTemplate("pig {{.Version}}\n")
	root.SilenceUsage, root.SilenceErrors = true, true
	root.AddCommand(studyCommands()...)
	root.AddCommand(recordCommands()...)
	root.AddCommand(historyCommands()...)
	root.AddCommand(serverCommands()...)
	return root
}
