package cli

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"time"

	"pig/model"
	"pig/netlog"
)

func writeHistoryCSV(out io.Writer, rows []historyRow) error {
	lines := [][]string{{
		"id", "started", "name0", "name1", "opponent", "goal", "score0", "score1",
		"moves", "winner", "helped", "errors", "delivery", "server", "reason",
	}}
	for _, row := range rows {
		var winner, cost string
		var delivery deliveryJSON
		if row.Winner != nil {
			winner = strconv.Itoa(int(*row.Winner))
		}
		if row.Errors != nil {
			cost = strconv.FormatFloat(*row.Errors, 'f', 6, 64)
		}
		if row.Delivery != nil {
			delivery = *row.Delivery
		}
		lines = append(lines, []string{
			strconv.FormatInt(row.ID, 10), row.Started.Format(time.DateTime),
			inertCell(row.Names[0]), inertCell(row.Names[1]), inertCell(row.Opponent),
			strconv.Itoa(row.Goal), strconv.Itoa(row.Scores[0]), strconv.Itoa(row.Scores[1]),
			strconv.Itoa(row.Moves), winner, strconv.FormatBool(row.Helped), cost,
			string(delivery.State), inertCell(delivery.Server), inertCell(delivery.Reason),
		})
	}
	if slices.ContainsFunc(rows, func(row historyRow) bool { return !row.rules.IsPlain() || row.Strategies != nil }) {
		addSeatColumns(lines, rows)
	}
	return csv.NewWriter(out).WriteAll(lines)
}

// addSeatColumns lengthens the heading and each row by what the plain game has no need of.
func addSeatColumns(lines [][]string, rows []historyRow) {
	add := func(heading string, seat int, cell func(historyRow) string) {
		lines[0] = append(lines[0], heading)
		for i, row := range rows {
			text := ""
			if seat < row.rules.Seats() {
				text = cell(row)
			}
			lines[i+1] = append(lines[i+1], text)
		}
	}
	add("dice", 0, func(row historyRow) string { return row.Dice.String() })
	add("seats", 0, func(row historyRow) string { return strconv.Itoa(row.rules.Seats()) })
	for seat := range model.MaxSeats {
		n := strconv.Itoa(seat)
		if seat >= model.MinSeats {
			add("name"+n, seat, func(row historyRow) string { return inertCell(row.Names[seat]) })
			add("score"+n, seat, func(row historyRow) string { return strconv.Itoa(row.Scores[seat]) })
		}
		add("strategy"+n, seat, func(row historyRow) string { return inertCell(row.seated[seat].Strategy) })
		add("head_start"+n, seat, func(row historyRow) string { return strconv.Itoa(row.rules.HeadStarts[seat]) })
	}
}

// formulaStart also looks after a semicolon, where spreadsheets in many countries start a cell.
var formulaStart = regexp.MustCompile(`(^|;)([\p{Zs}"]*[-=+@－＝＋＠])`)

// inertCell puts an apostrophe before whatever a spreadsheet would run as a formula.
func inertCell(text string) string {
	return formulaStart.ReplaceAllString(netlog.Printable(text), "$1'$2")
}
