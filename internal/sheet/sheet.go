// Package sheet writes CSV in which people's text stays text, and reads that text back.
package sheet

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"

	"pig/internal/textfile"
)

// formulaStart also looks after a semicolon, where spreadsheets in many countries start a cell.
var formulaStart = textfile.Pattern(`(^|;)([\p{Zs}"]*[-=+@－＝＋＠])`)

// Text is a cell for anyone's text. It puts an apostrophe before whatever a spreadsheet would run as a formula.
func Text(text string) string {
	return formulaStart().ReplaceAllString(textfile.Printable(text), "$1'$2")
}

// Lines is Text for a cell whose line ends matter, such as a rule. ReadLines gives it back exactly.
func Lines(text string) string { return Text(strings.ReplaceAll(text, `\`, `\\`)) }

const unicodeEscape = `\\(u[0-9a-f]{4}|U[0-9a-f]{8})`

var (
	guardedFormula = textfile.Pattern(`(^|;)'([\p{Zs}"]*[-=+@－＝＋＠])`)
	// A name may well have a backslash, but its only escapes are of invisible characters, such as the one that joins emoji.
	escapeInText  = textfile.Pattern(unicodeEscape)
	escapeInLines = textfile.Pattern(unicodeEscape + `|\\([\\abfnrtv]|x[0-9a-f]{2})`)
)

// ReadText undoes Text.
func ReadText(cell string) string { return unescape(cell, escapeInText()) }

// ReadLines undoes Lines.
func ReadLines(cell string) string { return unescape(cell, escapeInLines()) }

func unescape(cell string, escape *regexp.Regexp) string {
	return escape.ReplaceAllStringFunc(guardedFormula().ReplaceAllString(cell, "$1$2"), func(escaped string) string {
		if letter, err := strconv.Unquote(`"` + escaped + `"`); err == nil {
			return letter
		}
		return escaped
	})
}

// Fraction is a cell for a chance or a mean.
func Fraction(value float64) string { return strconv.FormatFloat(value, 'f', 6, 64) }

// Write writes the rows, a heading first.
func Write(out io.Writer, rows [][]string) error { return csv.NewWriter(out).WriteAll(rows) }
