package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"pig/internal/learn/league"
	"pig/internal/sheet"
	"pig/netlog"
)

func leagueCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "league FOLDER|FILE",
		Short: "Rank a class's rules by their exact chances against each other",
		Long: `Play every pupil's rule against every other, exactly, and rank them.

FOLDER has a file for each pupil, named after them, with the rule in it. FILE
has a "name: rule" line for each, or is a form's CSV; - is standard input. A
rule says when to hold (see pig duel --help), and is asked only after a roll.
A bad entry is named on standard error, the rest are ranked, and the exit is 1.`,
		Example: `  pig league hand-ins/
  pig league answers.csv --dice two-dice --csv > results.csv`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one folder or file of rules, or - for standard input")
			}
			return nil
		},
	}
	chosen, asJSON := rulesFlags(command), jsonFlag(command)
	asCSV := command.Flags().Bool("csv", false, "print CSV, for spreadsheets")
	command.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := chosen()
		if err != nil {
			return err
		} else if *asCSV && *asJSON {
			return usagef("choose --csv or --json, not both")
		}
		entries, places, unread := readHandIns(cmd, args[0])
		if len(entries) == 0 {
			return unread
		}
		table, err := playLeague(cmd, league.Options{Rules: rules}, entries)
		if err != nil {
			return errors.Join(unread, err)
		}
		result := newRoundRobin(rules, entries, table)
		switch {
		case len(table.Rows) == 0:
		case *asCSV:
			err = sheet.Write(cmd.OutOrStdout(), result.sheet())
		default:
			err = printResult(cmd, result, *asJSON)
		}
		return errors.Join(err, unread, leftOut(cmd, entries, table, func(i int) string { return places[i] }))
	}
	return command
}

// readHandIns gives what could be read beside the error that names the rest.
func readHandIns(cmd *cobra.Command, path string) (entries []league.Entry, places []string, err error) {
	var handIns []league.HandIn
	if path == "-" {
		handIns = league.ReadFrom(path, cmd.InOrStdin())
	} else if handIns, err = league.Read(path); err != nil {
		return nil, nil, err
	}
	if len(handIns) == 0 || len(handIns) > league.MaxEntries {
		found := map[bool]string{true: "none", false: "more"}[len(handIns) == 0]
		return nil, nil, fmt.Errorf("%s: a league takes 1 to %d rules, and this has %s", netlog.Printable(path), league.MaxEntries, found)
	}
	for _, handIn := range handIns {
		if place := netlog.Printable(handIn.Place); handIn.Err != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", place, handIn.Err))
		} else {
			entries, places = append(entries, handIn.Entry), append(places, fmt.Sprintf("%s (%s)", place, netlog.Printable(handIn.Name)))
		}
	}
	return entries, places, err
}

func (r roundRobin) sheet() [][]string {
	rows := [][]string{{"rank", "name", "rule", "mean"}}
	for _, row := range r.Strategies {
		rows[0] = append(rows[0], sheet.Text("v "+row.Name))
		cells := []string{strconv.Itoa(row.Rank), sheet.Text(row.Name), sheet.Text(row.Rule), sheet.Fraction(row.Mean)}
		rows = append(rows, append(cells, r.cellsAgainst(row, sheet.Fraction, "")...))
	}
	return rows
}
