package handin

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"pig/ai"
	"pig/internal/sheet"
	"pig/internal/textfile"
)

const (
	// maxRows leaves room for pupils who hand in many times.
	maxRows = 10 * MaxPupils
	// maxTitles is how many rows may stand above the headings.
	maxTitles = 20
)

// table is CSV or a workbook's sheet, without its empty rows.
type table struct {
	titles []row
	// headings has no cells if there are none, and known counts those that Pig knows.
	headings row
	known    int
	rows     []row
	// comma is the separator of CSV, and 0 for a sheet.
	comma rune
	// err is why not all of it could be read.
	err error
}

type row struct {
	cells []string
	line  int
}

// cell is empty past the row's end.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

func (r row) filled() (count int) {
	for column := range r.cells {
		if r.cell(column) != "" {
			count++
		}
	}
	return count
}

func (r row) has(is func(cell string) bool) bool { return slices.ContainsFunc(r.cells, is) }

var markup = textfile.Pattern(`^<(p|div|span|pre)[ >]`)

// textIn is what a pupil typed, without a platform's markup or escapes.
func textIn(cell string) string {
	cell = strings.ReplaceAll(sheet.ReadLines(cell), `\,`, ",") // as Canvas writes a comma
	if !markup().MatchString(cell) {
		return cell
	}
	if text, _, err := textOfPage(cell); err == nil {
		return text
	}
	return cell
}

func ruleIn(cell string) string {
	rule, _ := splitLabel(textIn(cell))
	return rule
}

// isWrittenRule is false for the words that a survey may have for answers too, such as Easy or TRUE.
func isWrittenRule(cell string) bool {
	return strings.ContainsAny(cell, "0123456789<>=≥≤") && likeARule().MatchString(cell) && ai.CheckHandIn(ruleIn(cell)) == nil
}

// newTable takes for headings the row that has most of the known ones, above the first rule.
func (o Options) newTable(rows []row) table {
	t := table{rows: rows}
	if len(rows) > maxRows {
		t.err = fmt.Errorf("a table may have %d rows, and this has more", maxRows)
	}
	for i, r := range rows[:min(len(rows), maxTitles)] {
		if r.has(isWrittenRule) {
			break
		}
		if known := o.knownHeadings(r); r.filled() > 1 && known > t.known {
			t.titles, t.headings, t.known, t.rows = rows[:i], r, known, rows[i+1:]
		}
	}
	return t
}

func (o Options) knownHeadings(r row) (count int) {
	for column := range min(len(r.cells), maxColumns) {
		cell := r.cell(column)
		isChosen := func(chosen string) bool { return cell != "" && strings.EqualFold(chosen, cell) }
		if readHeading(cell).isKnown() || isChosen(o.RuleColumn) || slices.ContainsFunc(o.NameColumns, isChosen) {
			count++
		}
	}
	return count
}

// strategies counts the rows that have one beside another cell.
func (t table) strategies() (count int) {
	for _, r := range t.rows[:min(len(t.rows), MaxPupils)] {
		r.cells = r.cells[:min(len(r.cells), maxColumns)]
		if r.filled() > 1 && r.has(func(cell string) bool {
			return (likeARule().MatchString(cell) || len(cell) < 20) && isStrategy(ruleIn(cell))
		}) {
			count++
		}
	}
	return count
}

// isHeaded reports whether the headings alone show it to be a table.
func (t table) isHeaded() bool {
	return t.known > 1 && (len(t.rows) == 0 || slices.ContainsFunc(t.rows, func(r row) bool { return len(r.cells) > 1 }))
}

// splitTable takes the separator that gives most headings, and then most rules. Text is a table
// if it has headings, or if that finds more rules in it than the listed ones of "name: rule" lines.
func (o Options) splitTable(lines []string, listed int) (best table, isTable bool) {
	text, most := strings.Join(lines, "\n"), 0
	for _, comma := range ",;\t" {
		rows, err := splitRows(text, comma)
		t := o.newTable(rows)
		if first := slices.IndexFunc(rows, func(r row) bool { return len(r.cells) > 1 }); t.known == 0 && first > 0 {
			t.titles, t.rows = rows[:first], rows[first:]
		}
		t.comma, t.err = comma, cmp.Or(err, t.err)
		found := t.strategies()
		if (t.isHeaded() || found > listed) && (!isTable || cmp.Or(t.known-best.known, found-most) > 0) {
			best, most, isTable = t, found, true
		}
	}
	return best, isTable
}

// splitRows forgives a quote within a cell, but reports one that may have swallowed the rows below it.
func splitRows(text string, comma rune) (rows []row, unclosed error) {
	strict, forgiving := csv.NewReader(strings.NewReader(text)), csv.NewReader(strings.NewReader(text))
	for _, reader := range []*csv.Reader{strict, forgiving} {
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = comma, -1, comma != '\t'
	}
	forgiving.LazyQuotes = true
	for len(rows) <= maxRows {
		cells, err := forgiving.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		line, _ := forgiving.FieldPos(0)
		if _, err := strict.Read(); errors.Is(err, csv.ErrQuote) && unclosed == nil {
			unclosed = fmt.Errorf("line %d has a cell that starts with a quote, and does not end with one", line)
		}
		if r := (row{cells, line}); r.filled() > 0 {
			rows = append(rows, r)
		}
	}
	return rows, unclosed
}
