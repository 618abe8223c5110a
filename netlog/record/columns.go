package record

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"pig/model"
)

// columnNames are the headings that each field goes by, in the order of a line.
var columnNames = [...][]string{
	{"humanscore", "human", "score0"},
	{"computerscore", "computer", "score1"},
	{"currentplayer", "player", "current"},
	{"turntotal", "total"},
	{"action", "move"},
	{"face", "die", "roll"},
}

const actionField, faceField = 4, 5

// columns is where a table keeps the fields, going by its header row. Someone
// may have moved its columns about, or added some.
type columns struct {
	comma rune
	width int
	cells [len(columnNames)]int // -1 for a face without a column of its own
}

// parseColumns is nil unless text is a header row that names every field.
func parseColumns(text string) *columns {
	for _, comma := range cellBreaks + ":" {
		headings := splitCells(text, comma)
		for i, heading := range headings {
			headings[i] = lettersOf(heading)
		}
		table := &columns{comma: comma}
		for field, names := range columnNames {
			table.cells[field] = findHeading(headings, names)
		}
		if slices.Contains(table.cells[:faceField], -1) {
			continue
		}
		// Cutting lines at their colons leaves the face beside the action, under no heading.
		if next := table.cells[actionField] + 1; table.cells[faceField] < 0 && (next == len(headings) || headings[next] == "") {
			table.cells[faceField] = next
		}
		table.width = max(len(headings), table.cells[faceField]+1)
		return table
	}
	return nil
}

// findHeading prefers the earlier names: beside "action", "move" is a count.
func findHeading(headings, names []string) int {
	for _, name := range names {
		if i := slices.Index(headings, name); i >= 0 {
			return i
		}
	}
	return -1
}

func lettersOf(heading string) string {
	return strings.Map(func(letter rune) rune {
		if unicode.IsLetter(letter) || unicode.IsDigit(letter) {
			return unicode.ToLower(letter)
		}
		return -1
	}, heading)
}

// fields are those of a row, in the order of a line. With no header, or if that
// makes neither a move nor DONE, they are the row's fields as they come.
// So they are for more seats or dice than the headings have names for.
func (c *columns) fields(row string, rules model.Rules) []string {
	if c == nil || rules.Seats() > model.MinSeats || rules.Variant.Count() > 1 {
		return splitFields(row)
	}
	cells := splitCells(row, c.comma)
	var fields []string
	for _, i := range c.cells {
		if i >= 0 && i < len(cells) {
			fields = append(fields, splitFields(decimalComma().ReplaceAllString(cells[i], "$1"))...)
		}
	}
	// Unheaded cells beyond the fields may be a second move, which must not be passed over.
	surplus := len(cells) > c.width && len(splitFields(strings.Join(cells[c.width:], ";"))) > 0
	if _, err := parseMove(fields, rules); surplus || err != nil && !isDone(fields) {
		return splitFields(row)
	}
	return fields
}

// splitCells is nil for a row that is not well quoted.
func splitCells(row string, comma rune) []string {
	reader := csv.NewReader(strings.NewReader(strings.Trim(row, " ")))
	reader.Comma, reader.TrimLeadingSpace = comma, comma != '\t'
	cells, err := reader.Read()
	if err != nil {
		return nil
	}
	return cells
}
