package league

import (
	"io"
	"strconv"

	"pig/internal/sheet"
)

// WriteRankingCSV writes a line for each row of each table. A rank or accuracy that a person lacks is an empty cell.
func WriteRankingCSV(out io.Writer, tables []RankingTable) error {
	lines := [][]string{{"name", "rank", "accuracy", "decisions", "games", "wins", "goal", "dice", "head_start0", "head_start1", "id"}}
	for _, table := range tables {
		rules := table.Rules
		for _, row := range table.Rows {
			var rank, accuracy string
			if row.Rank > 0 {
				rank = strconv.Itoa(row.Rank)
			}
			if share, known := row.Accuracy(); known {
				accuracy = sheet.Fraction(share)
			}
			lines = append(lines, []string{
				sheet.Text(row.Name), rank, accuracy, strconv.Itoa(row.Decisions), strconv.Itoa(row.Games), strconv.Itoa(row.Wins),
				strconv.Itoa(rules.Goal), rules.Variant.String(), strconv.Itoa(rules.HeadStarts[0]), strconv.Itoa(rules.HeadStarts[1]), sheet.Text(row.ID),
			})
		}
	}
	return sheet.Write(out, lines)
}
