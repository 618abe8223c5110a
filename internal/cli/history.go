package cli

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"pig/ai/review"
	"pig/controller"
	"pig/internal/desktop/store"
	"pig/model"
	"pig/netlog"
)

func historyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "history",
		Short: "List the games played in the window",
		Long: `List every game of the window that has a move, oldest first, with the ID that
pig export takes. Errors is the win chance that the first-named player's choices
gave away. Record is what became of a game that was to go to a Pig server.`,
		Example: `  pig history
  pig history --json
  pig history --csv > games.csv`,
		Args: cobra.NoArgs,
	}
	dataDir, asJSON := dataFlag(command), jsonFlag(command)
	asCSV := command.Flags().Bool("csv", false, "print CSV that is safe to open in a spreadsheet")
	command.RunE = func(cmd *cobra.Command, _ []string) error {
		if *asJSON && *asCSV {
			return usagef("choose --json or --csv, not both")
		}
		reader, games, err := openHistory(*dataDir)
		if err != nil {
			return err
		}
		reader.Close()
		rows := make([]historyRow, len(games))
		for i, game := range games {
			rows[i] = newHistoryRow(game)
		}
		switch out := cmd.OutOrStdout(); {
		case *asJSON:
			return printJSON(out, rows)
		case *asCSV:
			return writeHistoryCSV(out, rows)
		case len(rows) == 0:
			_, err = fmt.Fprintf(out, "No games yet in %s.\n", netlog.Printable(*dataDir))
		default:
			_, err = io.WriteString(out, historyTable(rows))
		}
		return err
	}
	return command
}

// openHistory lists the stored games, oldest first. The caller closes the reader.
func openHistory(dataDir string) (*store.Reader, []controller.GameSummary, error) {
	reader, err := store.OpenReader(dataDir)
	if err != nil {
		return nil, nil, err
	}
	overview, err := reader.Overview()
	if err != nil {
		reader.Close()
		return nil, nil, err
	}
	slices.Reverse(overview.Games)
	return reader, overview.Games, nil
}

type historyRow struct {
	ID int64 `json:"id"`
	checkedGame
	Started  time.Time     `json:"started"`
	Names    [2]string     `json:"names"`
	Opponent string        `json:"opponent"`
	Goal     int           `json:"goal"`
	Helped   bool          `json:"helped"`
	Errors   *float64      `json:"errors"`
	Delivery *deliveryJSON `json:"delivery"`
}

type deliveryJSON struct {
	State  controller.DeliveryState `json:"state"`
	Server string                   `json:"server"`
	Reason string                   `json:"reason"`
}

func newHistoryRow(game controller.GameSummary) historyRow {
	row := historyRow{
		ID: game.Number, checkedGame: checkedGame{Scores: game.Scores, Moves: game.Moves},
		Started: game.Started.Truncate(time.Second), Names: game.Names, Opponent: game.Opponent, Goal: game.Goal, Helped: game.Helped,
	}
	if game.Finished {
		row.Winner = &game.Winner
	}
	if game.Assessed {
		row.Errors = &game.Errors
	}
	if delivery := game.Delivery; delivery.State != controller.NotSent {
		row.Delivery = &deliveryJSON{delivery.State, delivery.To.Server, delivery.Reason}
	}
	return row
}

func historyTable(rows []historyRow) string {
	table := columns{align: "rlllrrlrl"}
	table.add("ID", "Started", "Player", "Opponent", "Goal", "Score", "Result", "Errors", "Record")
	for _, row := range rows {
		opponent, result, cost := row.Opponent, "unfinished", ""
		if opponent == controller.Friend && row.Names[1] != "" {
			opponent = row.Names[1] + " (friend)"
		}
		if row.Winner != nil {
			result = map[model.Seat]string{0: "won", 1: "lost"}[*row.Winner]
		}
		if row.Helped {
			result += ", with help"
		}
		if row.Errors != nil {
			cost = review.Percent(*row.Errors)
		}
		table.add(strconv.FormatInt(row.ID, 10), row.Started.Format("2006-01-02 15:04"), row.Names[0], opponent,
			strconv.Itoa(row.Goal), fmt.Sprintf("%d-%d", row.Scores[0], row.Scores[1]), result, cost, row.Delivery.describe())
	}
	return table.String()
}

func (d *deliveryJSON) describe() string {
	if d == nil {
		return ""
	}
	server, because := d.Server, ""
	if server == "" {
		server = "the built-in server"
	}
	if d.Reason != "" {
		because = " (" + d.Reason + ")"
	}
	switch {
	case d.State == controller.Waiting:
		return "waiting for " + server + because
	case d.State == controller.Refused:
		return "refused by " + server + because
	case d.State == controller.Unconfirmed:
		return "sent to " + server + ", unconfirmed"
	case d.Server == "":
		return "saved on this computer"
	default:
		return "sent to " + server
	}
}
