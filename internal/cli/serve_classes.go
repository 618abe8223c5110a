package cli

import (
	"cmp"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pig/internal/host"
)

func serveClassesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "classes",
		Short: "List the running lobby's classes, past ones too",
		Long: `List the classes of the lobby that is running from the data folder, the latest
first, each with the day on which it was taught and the address that started it.`,
		Example: `  pig serve classes --data ./class-7b`,
		Args:    cobra.NoArgs,
	}
	data := dataFlag(command)
	command.RunE = func(cmd *cobra.Command, _ []string) error {
		classes, err := host.Remote{DataDir: *data}.Classes(cmd.Context())
		if err != nil {
			return err
		}
		out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		if len(classes) == 0 {
			fmt.Fprintln(out, "There is no class.")
		} else {
			fmt.Fprintln(out, "Code\tDay\tPupils\tActivities\tStatus\tAddress")
		}
		for _, c := range classes {
			status := "open"
			if c.Ended {
				status = "ended"
			}
			fmt.Fprintf(out, "%s\t%s\t%d\t%d\t%s\t%s\n", c.ID, c.Day, c.Pupils, c.Activities, status, cmp.Or(c.Address, "-"))
		}
		return out.Flush()
	}
	return command
}

func (p Program) serveTeachCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "teach CODE",
		Short: "Open a class as its teacher",
		Long: `Open a class of the running lobby in this computer's browser, as its teacher,
and print an address that does the same in any other browser. Use it when the
teacher's browser or the lobby's address has changed. "pig serve classes" shows
the codes. Only someone who can read the data folder can do this.`,
		Example: `  pig serve teach K7M3P`,
		Args:    cobra.ExactArgs(1),
	}
	data := dataFlag(command)
	command.RunE = func(cmd *cobra.Command, codes []string) error {
		link, err := host.Remote{DataDir: *data}.TeacherLink(cmd.Context(), codes[0])
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Teach at %s\nThat address holds the teacher's key, so keep it from the pupils.\n", link)
		p.reportBrowser(p.OpenBrowser(link))
		return nil
	}
	return command
}
