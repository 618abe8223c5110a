package cli

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"time"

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
	return csv.NewWriter(out).WriteAll(lines)
}

// formulaStart also looks after a semicolon, where spreadsheets in many countries start a cell.
var formulaStart = regexp.MustCompile(`(^|;)([\p{Zs}"]*[-=+@－＝＋＠])`)

// inertCell puts an apostrophe before whatever a spreadsheet would run as a formula.
func inertCell(text string) string {
	return formulaStart.ReplaceAllString(netlog.Printable(text), "$1'$2")
}
