package cli

import "github.com/spf13/cobra"

// version is the release, which also names the packages.
const version = "1.2.0"

func (p Program) rootCommand() *cobra.Command {
	// Cobra would otherwise refuse a double-click in Windows Explorer.
	cobra.MousetrapHelpText = ""

	root := p.windowCommand()
	root.Version = version
	root.SetVersionTemplate("pig {{.Version}}\n")
	root.SetFlagErrorFunc(plainFlagError)
	root.SilenceUsage, root.SilenceErrors = true, true
	addGroup(root, "Play with others:", p.serveCommand())
	addGroup(root, "Get better:", oddsCommand(), solveCommand(), duelCommand(), leagueCommand(), reviewCommand(), rankCommand())
	addGroup(root, "Games and records:", historyCommand(), exportCommand(), checkCommand(), sendCommand())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}
