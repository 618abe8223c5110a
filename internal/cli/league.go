package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"pig/internal/league/handin"
	"pig/internal/sheet"
	"pig/internal/textfile"
)

func leagueCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "league FOLDER|FILE",
		Short: "Rank a class's rules by their exact chances against each other",
		Long: `Play every pupil's rule against every other, exactly, and rank them.

In a FOLDER or a zip, each file or subfolder is one pupil's. Any other FILE is a
form's table, as CSV or .xlsx, or has a "name: rule" line for each pupil; - is
standard input. Only such a list may have hard or perfect, as a yardstick.

A rule says when to hold (see pig duel --help). Standard error says how the input
was read. A bad entry is named there, the rest are ranked, and the exit is 1.`,
		Example: `  pig league hand-ins/
  pig league answers.xlsx --dice two-dice --csv > results.csv
  pig league answers.csv --name-column "Full name" --rule-column 4`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one folder or file of rules, or - for standard input")
			}
			return nil
		},
	}
	chosen, asJSON := rulesFlags(command), jsonFlag(command)
	asCSV := command.Flags().Bool("csv", false, "print CSV, for spreadsheets")
	var options handin.Options
	command.Flags().StringArrayVar(&options.NameColumns, "name-column", nil, "the `heading` or number of a table's column of names; give it twice for first and last names")
	command.Flags().StringVar(&options.RuleColumn, "rule-column", "", "the `heading` or number of a table's column of rules")
	command.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := chosen()
		if err != nil {
			return err
		} else if *asCSV && *asJSON {
			return usagef("choose --csv or --json, not both")
		}
		entries, unread := readHandIns(cmd, args[0], options)
		if len(entries) == 0 {
			return unread
		}
		table, err := playLeague(cmd, rules, entries)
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
		return errors.Join(err, unread, leftOut(cmd, entries, table))
	}
	return command
}

// readHandIns prints the reader's notes, and gives what can be ranked beside the error that names the rest.
func readHandIns(cmd *cobra.Command, path string, options handin.Options) (entries []entry, err error) {
	var class handin.Class
	if path == "-" {
		class, err = handin.ReadFrom(path, cmd.InOrStdin(), options)
	} else {
		class, err = handin.Read(path, options)
	}
	for _, note := range class.Notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "pig: note on", note)
	}
	for _, handIn := range class.HandIns {
		place := textfile.Printable(fmt.Sprintf("%s (%s)", handIn.Place, handIn.Name))
		if textfile.IsGarbled(handIn.Name) {
			err = errors.Join(err, fmt.Errorf("%s: the name has a letter that cannot be read; %s", place, textfile.SaveAsUTF8))
		}
		if handIn.Err != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", place, handIn.Err))
		} else {
			entries = append(entries, entry{handIn.Name, handIn.Rule, place})
		}
	}
	return entries, err
}

func (r roundRobin) sheet() [][]string {
	rows := [][]string{{"rank", "name", "rule", "mean"}}
	for _, row := range r.Strategies {
		rows[0] = append(rows[0], sheet.Text("v "+row.Name))
		cells := []string{strconv.Itoa(row.Rank), sheet.Text(row.Name), sheet.Lines(row.Rule), sheet.Fraction(row.Mean)}
		rows = append(rows, append(cells, r.cellsAgainst(row, sheet.Fraction, "")...))
	}
	return rows
}
