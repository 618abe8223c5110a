package cli

import (
	"errors"
	"fmt"
	"iter"

	"github.com/spf13/cobra"

	"pig/netlog"
	"pig/netlog/record"
)

func sendCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "send FILE... --server HOST[:PORT]",
		Short: "Send records to a Pig server",
		Long: `Send each game in the files to a Pig server as clean lines, one connection a game.

FILE may be a folder of records, or - for standard input. Only moves go on the
wire, so a game must be to 100, between two players with one die and no head
start. It is refused otherwise, or if it ended by a resignation or a claim, or
has no moves. A bad file or a refused game makes the exit code 1, and the others
are still sent. Sending stops when the server cannot be reached or is busy;
nothing is retried.`,
		Example: `  pig send game.txt --server 192.168.1.20
  pig send records/ --server localhost:4502 --done-line`,
		Args: needRecords,
	}
	server := command.Flags().String("server", "", "the Pig server, as `HOST[:PORT]`; the port is 4502 unless given")
	doneLine := command.Flags().Bool("done-line", false, "close each record with a DONE line")
	command.RunE = func(cmd *cobra.Command, paths []string) error {
		if !cmd.Flags().Changed("server") {
			return usagef("name the Pig server with --server HOST[:PORT]")
		}
		address, err := netlog.ParseAddress(*server)
		if err != nil {
			return usagef("--server: %w", err)
		}
		files := recordFiles{cmd: cmd, paths: paths}
		err = sendGames(cmd, files.games, address, *doneLine)
		return files.outcome(err)
	}
	return command
}

// refusalsNamed is how many refused games get a line each.
const refusalsNamed = 100

func sendGames(cmd *cobra.Command, games iter.Seq[record.Game], address string, doneLine bool) error {
	var (
		refusals         []error
		failure          error
		refused, untried int
	)
	for game := range games {
		if failure != nil { // the rest would most likely fail alike, each after its own wait
			untried++
			continue
		}
		switch receipt := netlog.Send(cmd.Context(), address, "", game.Record, doneLine); receipt.Outcome {
		case netlog.Accepted, netlog.Closed:
			fmt.Fprintf(cmd.OutOrStdout(), "%s: sent to %s: %s\n", placeOfGame(game), address, receipt.Reason)
		case netlog.Silent:
			fmt.Fprintf(cmd.OutOrStdout(), "%s: sent to %s, unconfirmed: %s\n", placeOfGame(game), address, receipt.Reason)
		case netlog.Refused:
			refused++
			if refused <= refusalsNamed {
				refusals = append(refusals, fmt.Errorf("%s: not sent: %w", placeOfGame(game), receipt.Reason))
			}
		case netlog.Failed:
			failure = fmt.Errorf("%s: not sent to %s: %w", placeOfGame(game), address, receipt.Reason)
		}
	}
	if refused > refusalsNamed {
		refusals = append(refusals, fmt.Errorf("%d games were refused; only the first %d are named", refused, refusalsNamed))
	}
	if untried > 0 {
		failure = fmt.Errorf("%w (%d more not tried)", failure, untried)
	}
	return errors.Join(append(refusals, failure)...)
}
