package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pig/ai/solver"
	"pig/internal/league"
	"pig/internal/learn"
	"pig/netlog/record"
)

func rankCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "rank FILE|FOLDER...",
		Short: "Rank the people in recorded games by how well they chose",
		Long: `Give each person one row, pooled over their games, those cut short included.

Accuracy is the share of what was at stake in a player's choices that they kept,
so the dice have no part in it. Each set of rules is ranked apart, and it takes
15 decisions to get a rank. A bad file is reported as FILE:LINE: cause and makes
the exit code 1; the others are still ranked.`,
		Example: `  pig rank records/
  pig rank monday/ tuesday/ --csv > ranking.csv`,
		Args: needRecords,
	}
	asJSON := jsonFlag(command)
	asCSV := command.Flags().Bool("csv", false, "print CSV, for spreadsheets")
	command.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		if *asCSV && *asJSON {
			return usagef("choose --csv or --json, not both")
		}
		files, all, found := recordFiles{cmd: cmd, paths: paths}, league.Ranking{}, false
		for game := range files.withSpinner(true) {
			found, err = true, addToRanking(&all, game)
			if err != nil {
				return errors.Join(files.failure, err)
			}
		}
		switch tables, leftOut := all.Tables(); {
		case !found:
		case *asJSON:
			fmt.Fprint(cmd.ErrOrStderr(), describeLeftOut(leftOut))
			err = printJSON(cmd.OutOrStdout(), rankRows(tables))
		case *asCSV:
			fmt.Fprint(cmd.ErrOrStderr(), describeLeftOut(leftOut))
			err = league.WriteRankingCSV(cmd.OutOrStdout(), tables)
		default:
			err = writeRanking(cmd.OutOrStdout(), tables, leftOut)
		}
		// A mark under a name that cannot be read needs the teacher.
		return errors.Join(files.failure, errors.Join(files.garbled...), err)
	}
	return command
}

func addToRanking(all *league.Ranking, game record.Game) error {
	if err := all.Add(game); err != nil {
		return fmt.Errorf("%s: %w", placeOfGame(game), err)
	}
	return nil
}

type rankRow struct {
	Name      string   `json:"name"`
	Rank      *int     `json:"rank"`
	Accuracy  *float64 `json:"accuracy"`
	Decisions int      `json:"decisions"`
	Games     int      `json:"games"`
	Wins      int      `json:"wins"`
	ID        string   `json:"id,omitempty"`
	Goal      int      `json:"goal"`
	otherRules
}

func rankRows(tables []league.RankingTable) []rankRow {
	rows := []rankRow{}
	for _, table := range tables {
		for _, r := range table.Rows {
			row := rankRow{r.Name, nil, learn.AccuracyOrNil(r.Skill), r.Decisions, r.Games, r.Wins, r.ID, table.Rules.Goal, otherRulesOf(table.Rules)}
			if r.Rank > 0 {
				row.Rank = &r.Rank
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func writeRanking(out io.Writer, tables []league.RankingTable, leftOut league.LeftOut) error {
	var text strings.Builder
	for _, t := range tables {
		table := columns{align: "rlrrrrl"}
		table.add("Rank", "Player", "Accuracy", "Decisions", "Games", "Won", "")
		for _, row := range t.Rows {
			rank, figure, compared := "-", "-", "too few decisions to rank"
			if accuracy, known := row.Accuracy(); known {
				figure = learn.AccuracyFigure(accuracy).String()
				if row.Rank > 0 {
					rank, compared = strconv.Itoa(row.Rank), learn.CompareToLevels(accuracy, t.Rules).String()
				}
			}
			table.add(rank, row.Name, figure, strconv.Itoa(row.Decisions), strconv.Itoa(row.Games), strconv.Itoa(row.Wins), compared)
		}
		fmt.Fprintf(&text, "Games to %s\n\n%s\n", record.DescribeRules(t.Rules), &table)
	}
	if len(tables) == 0 {
		text.WriteString("There is nobody to rank.\n")
	} else {
		fmt.Fprintf(&text, "Accuracy is the share of what was at stake in a player's choices that they kept.\n"+
			"The dice have no part in it. A rank takes %d decisions.\n", league.MinDecisions)
	}
	_, err := io.WriteString(out, text.String()+describeLeftOut(leftOut))
	return err
}

func describeLeftOut(leftOut league.LeftOut) (text string) {
	if leftOut.WithoutChances > 0 {
		text += fmt.Sprintf("Games not ranked: %d. %v\npig review --moves gives their standings.\n", leftOut.WithoutChances, solver.ErrTooManySeats)
	}
	if leftOut.Helped > 0 {
		text += fmt.Sprintf("Games with help are left out: %d.\n", leftOut.Helped)
	}
	if leftOut.HostsOwn > 0 {
		text += fmt.Sprintf("The host's own games against the computer are left out: %d.\n", leftOut.HostsOwn)
	}
	if leftOut.PastLimit > 0 {
		text += fmt.Sprintf("These are the first %d rows that were read. Games of people past those: %d.\n", league.MaxRows, leftOut.PastLimit)
	}
	return text
}
