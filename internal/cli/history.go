package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/storage"
	"pig/internal/textfile"
	"pig/model"
	"pig/netlog/record"
)

func historyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "history",
		Short: "List the games played in the window",
		Long: `List every game of the window that has a move, oldest first, with the ID that
pig export takes. Accuracy is the share of what was at stake in a person's choices
that they kept. Errors is the win chance that the first-named player's choices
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
			err = printJSON(out, rows)
		case *asCSV:
			err = writeHistoryCSV(out, rows)
		case len(rows) == 0:
			_, err = fmt.Fprintf(out, "No games yet in %s.\n", textfile.Printable(*dataDir))
		default:
			_, err = io.WriteString(out, historyTable(rows))
		}
		return errors.Join(err, reader.Skipped())
	}
	return command
}

// openHistory lists the stored games, oldest first. The caller closes the reader.
func openHistory(dataDir string) (*storage.HistoryReader, []history.Summary, error) {
	reader, err := storage.ReadHistory(dataDir)
	if err != nil {
		return nil, nil, err
	}
	games, err := reader.Overview()
	if err != nil {
		reader.Close()
		return nil, nil, err
	}
	slices.Reverse(games)
	return reader, games, nil
}

// friend is the opponent who is a person.
const friend = "friend"

type historyRow struct {
	ID int64 `json:"id"`
	checkedGame
	Started  time.Time     `json:"started"`
	Names    []string      `json:"names"`
	Opponent string        `json:"opponent"`
	Goal     int           `json:"goal"`
	Helped   bool          `json:"helped"`
	Errors   *float64      `json:"errors"`
	Delivery *deliveryJSON `json:"delivery"`
	// Accuracy and Decisions are by seat.
	Accuracy  []*float64 `json:"accuracy"`
	Decisions []int      `json:"decisions"`
	// Strategies has "" for a person. It is there when Opponent does not say all.
	Strategies []string `json:"strategies,omitempty"`

	rules   model.Rules
	seated  model.Players
	choices [2]history.Choices
}

type deliveryJSON struct {
	State  history.DeliveryState `json:"state"`
	Server string                `json:"server"`
	Reason string                `json:"reason"`
}

func newHistoryRow(game history.Summary) historyRow {
	row := historyRow{
		ID: game.Number, Started: game.Started.Truncate(time.Second), Goal: game.Rules.Goal, Helped: game.Helped, rules: game.Rules,
		checkedGame: checkedOf(game.Rules, game.Result), Names: game.Players.Names(), seated: game.Players, choices: game.Choices,
	}
	row.Opponent = cmp.Or(row.seated[1].Strategy, friend)
	if seat, isSolo := row.seated.Solo(); isSolo {
		row.Opponent = row.seated[seat.Other()].Strategy
	}
	if len(game.Players) > model.MinSeats || game.Players[0].IsComputer() {
		for _, player := range game.Players {
			row.Strategies = append(row.Strategies, player.Strategy)
		}
	}
	if game.Assessed {
		row.Errors = &game.Errors
	}
	row.Accuracy, row.Decisions = make([]*float64, len(row.seated)), make([]int, len(row.seated))
	for seat, choices := range game.Choices {
		if accuracy, known := learn.SkillOf(choices).Accuracy(); known {
			row.Accuracy[seat], row.Decisions[seat] = &accuracy, choices.Decisions
		}
	}
	if delivery := game.Delivery; delivery.State != history.NotSent {
		row.Delivery = &deliveryJSON{delivery.State, delivery.To.Server, delivery.Reason}
	}
	return row
}

func historyTable(rows []historyRow) string {
	table := columns{align: "rlllrrlrrl"}
	table.add("ID", "Started", "Player", "Opponent", "Goal", "Score", "Result", "Accuracy", "Errors", "Record")
	for _, row := range rows {
		row = row.personFirst()
		player, opponents := row.players()
		result, cost := "unfinished", ""
		switch {
		case row.Winner == nil:
		case *row.Winner == 0:
			result = "won"
		case len(row.Names) == model.MinSeats:
			result = "lost"
		default:
			result = "lost to " + playerName(row.Names[*row.Winner], *row.Winner)
		}
		if row.Helped {
			result += ", with help"
		}
		if row.Errors != nil {
			cost = learn.Percent(*row.Errors)
		}
		table.add(strconv.FormatInt(row.ID, 10), row.Started.Format("2006-01-02 15:04"), player, opponents,
			record.DescribeRules(row.rules), strings.Join(numbersAsText(row.Scores), "-"), result, row.accuracies(), cost, row.Delivery.describe())
	}
	return table.String()
}

// personFirst turns a game against one computer round if that has seat 0, so that the table tells it from the person's side.
func (row historyRow) personFirst() historyRow {
	if seat, isSolo := row.seated.Solo(); !isSolo || seat == 0 {
		return row
	}
	row.Names, row.Scores, row.Accuracy, row.seated = swapped(row.Names), swapped(row.Scores), swapped(row.Accuracy), swapped(row.seated)
	row.rules.HeadStarts[0], row.rules.HeadStarts[1] = row.rules.HeadStarts[1], row.rules.HeadStarts[0]
	row.Strategies = nil
	if row.Winner != nil {
		row.Winner = new(row.Winner.Other())
	}
	if row.Errors != nil {
		row.Errors = new(learn.CostOf(row.choices[1], learn.NoHabit))
	}
	return row
}

func swapped[T any](pair []T) []T { return []T{pair[1], pair[0]} }

// accuracies is the cell for the people's figures, with their names if there are two.
func (row historyRow) accuracies() string {
	var figures []string
	_, alone := row.seated.Solo()
	for seat, accuracy := range row.Accuracy {
		if accuracy == nil || row.seated[seat].IsComputer() {
			continue
		}
		figure := learn.AccuracyFigure(*accuracy).String()
		if !alone {
			figure = playerName(row.Names[seat], model.Seat(seat)) + " " + figure
		}
		figures = append(figures, figure)
	}
	return strings.Join(figures, ", ")
}

// players are the cells for seat 0 and for the others.
func (row historyRow) players() (first, others string) {
	if row.Strategies == nil {
		if row.Opponent == friend && row.Names[1] != "" {
			return row.Names[0], row.Names[1] + " (friend)"
		}
		return row.Names[0], row.Opponent
	}
	players := playerNames(row.Names)
	for seat, strategy := range row.Strategies {
		if strategy != "" {
			players[seat] += " (" + strategy + ")"
		}
	}
	return players[0], strings.Join(players[1:], ", ")
}

func numbersAsText(numbers []int) []string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return texts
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
	case d.State == history.Waiting:
		return "waiting for " + server + because
	case d.State == history.Refused:
		return "refused by " + server + because
	case d.State == history.Unconfirmed:
		return "sent to " + server + ", unconfirmed"
	case d.Server == "":
		return "saved on this computer"
	default:
		return "sent to " + server
	}
}
