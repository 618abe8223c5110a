// Package sheet writes CSV in which people's text stays text.
package sheet

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"

	"pig/internal/textfile"
)

// formulaStart also looks after a semicolon, where spreadsheets in many countries start a cell.
var formulaStart = regexp.MustCompile(`(^|;)([\p{Zs}"]*[-=+@－＝＋＠])`)

// Text is a cell for anyone's text. It puts an apostrophe before whatever a spreadsheet would run as a formula.
func Text(text string) string {
	return formulaStart.ReplaceAllString(textfile.Printable(text), "$1'$2")
}

// Fraction is a cell for a chance or a mean.
func Fraction(value float64) string { return strconv.FormatFloat(value, 'f', 6, 64) }

// Write writes the rows, a heading first.
func Write(out io.Writer, rows [][]string) error { return csv.NewWriter(out).WriteAll(rows) }
