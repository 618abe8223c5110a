package cli

import (
	"io"
	"slices"
	"strconv"
	"time"

	"pig/internal/sheet"
	"pig/model"
)

func writeHistoryCSV(out io.Writer, rows []historyRow) error {
	lines := [][]string{{
		"id", "started", "name0", "name1", "opponent", "goal", "score0", "score1",
		"moves", "winner", "helped", "errors", "delivery", "server", "reason", "accuracy0", "accuracy1",
	}}
	for _, row := range rows {
		var winner, cost string
		var accuracies [2]string
		for seat, accuracy := range row.Accuracy[:len(accuracies)] {
			if accuracy != nil {
				accuracies[seat] = sheet.Fraction(*accuracy)
			}
		}
		var delivery deliveryJSON
		if row.Winner != nil {
			winner = strconv.Itoa(int(*row.Winner))
		}
		if row.Errors != nil {
			cost = sheet.Fraction(*row.Errors)
		}
		if row.Delivery != nil {
			delivery = *row.Delivery
		}
		lines = append(lines, []string{
			strconv.FormatInt(row.ID, 10), row.Started.Format(time.DateTime),
			sheet.Text(row.Names[0]), sheet.Text(row.Names[1]), sheet.Text(row.Opponent),
			strconv.Itoa(row.Goal), strconv.Itoa(row.Scores[0]), strconv.Itoa(row.Scores[1]),
			strconv.Itoa(row.Moves), winner, strconv.FormatBool(row.Helped), cost,
			string(delivery.State), sheet.Text(delivery.Server), sheet.Text(delivery.Reason), accuracies[0], accuracies[1],
		})
	}
	if slices.ContainsFunc(rows, func(row historyRow) bool { return !row.rules.IsPlain() || row.Strategies != nil }) {
		addSeatColumns(lines, rows)
	}
	return sheet.Write(out, lines)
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
	add("dice", 0, func(row historyRow) string { return row.rules.Variant.String() })
	add("seats", 0, func(row historyRow) string { return strconv.Itoa(row.rules.Seats()) })
	for seat := range model.MaxSeats {
		n := strconv.Itoa(seat)
		if seat >= model.MinSeats {
			add("name"+n, seat, func(row historyRow) string { return sheet.Text(row.Names[seat]) })
			add("score"+n, seat, func(row historyRow) string { return strconv.Itoa(row.Scores[seat]) })
		}
		add("strategy"+n, seat, func(row historyRow) string { return sheet.Text(row.seated[seat].Strategy) })
		add("head_start"+n, seat, func(row historyRow) string { return strconv.Itoa(row.rules.HeadStarts[seat]) })
	}
}
