package league

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// row is an entry on a line of a file.
type row struct {
	Entry
	line int
}

func countRules(rows []row) (count int) {
	for _, row := range rows[:min(len(rows), MaxEntries)] {
		if isRule(row.Rule) {
			count++
		}
	}
	return count
}

var (
	// A title stands above the first entry, and has nothing of a rule in it.
	likeARule = regexp.MustCompile(`(?i)[<>=≥≤]|\b(hold|turn|rolls)\b`)
	bullet    = regexp.MustCompile(`^([-*•]|\d+[.)])\s+`)
	noEntry   = regexp.MustCompile(`^(#|//|[\s,;"]*$)`)
)

// rowsOfList reads "name: rule" lines. A rule by itself goes by its own text.
func rowsOfList(lines []string) (rows []row) {
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if noEntry.MatchString(line) {
			continue
		}
		line = unquote(strings.TrimRight(line, ",;\t ")) // a spreadsheet's empty cells
		name, rule, named := strings.Cut(strings.Replace(bullet.ReplaceAllString(line, ""), "：", ":", 1), ":")
		entry := Entry{strings.TrimSpace(name), unquote(rule)}
		if !named || isRule(line) || entry.Name == "" {
			entry = Entry{line, cmp.Or(strings.TrimPrefix(line, ":"), line)}
		}
		isHeading := nameHeading.MatchString(entry.Name) && ruleHeading.MatchString(entry.Rule)
		if len(rows) > 0 || isRule(entry.Rule) || likeARule.MatchString(line) || named && entry.Rule != "" && !isHeading {
			rows = append(rows, row{entry, i + 1})
		}
	}
	return rows
}

var (
	nameHeading  = regexp.MustCompile(`(?i)name|pupil|student|player|who|\bnom\b|prénom|nombre|\bnome\b`)
	ruleHeading  = regexp.MustCompile(`(?i)rule|trateg|tratég|regel|règle|regla|regra`)
	otherHeading = regexp.MustCompile(`(?i)time|date|mail|user|^id$|zeit|horodat|marca|carimbo`)
)

// rowsOfTable reads CSV, such as a form's answers. The rules are in the column that has most of them.
func rowsOfTable(lines []string, comma rune) (rows []row) {
	cells, lineOf := splitTable(lines, comma)
	ruleAt := ruleColumn(cells)
	isEntry := func(r []string) bool {
		return ruleAt < len(r) && (isRule(unquote(r[ruleAt])) || signs.MatchString(r[ruleAt]))
	}
	first := slices.IndexFunc(cells, func(r []string) bool { return len(r) > 1 && isEntry(r) && !isHeadingRow(r, ruleAt) })
	if first < 0 {
		return nil
	}
	var headings []string
	for at := range first {
		if isHeadingRow(cells[at], ruleAt) {
			headings, first = cells[at], at+1 // so that a slip in the first rows is not taken for a title
		}
	}
	width := len(headings)
	if headings == nil {
		width = ruleAt + 1
	}
	for i, r := range cells[first:] {
		if slices.Equal(r, headings) {
			continue // of a second file, joined on
		}
		if ruleAt == width-1 && len(r) > width && !isRule(unquote(r[ruleAt])) { // min(a, b), typed without quotes
			r = append(r[:ruleAt:ruleAt], strings.Join(r[ruleAt:], string(comma)))
		}
		r = append(r, make([]string, max(0, ruleAt+1-len(r)))...)
		rule := unquote(r[ruleAt])
		rows = append(rows, row{Entry{cmp.Or(nameIn(r, headings, ruleAt), rule), rule}, lineOf[first+i]})
	}
	return rows
}

var signs = regexp.MustCompile(`[<>=≥≤]`)

func isHeadingRow(r []string, ruleAt int) bool {
	return len(r) > 1 && ruleAt < len(r) && !isRule(unquote(r[ruleAt])) &&
		(ruleHeading.MatchString(r[ruleAt]) || slices.ContainsFunc(r, nameHeading.MatchString) && !signs.MatchString(r[ruleAt]))
}

// splitTable leaves out empty rows and comments.
func splitTable(lines []string, comma rune) (cells [][]string, lineOf []int) {
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
	reader.Comma, reader.Comment, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = comma, '#', -1, true, comma != '\t'
	for len(cells) < 2*MaxEntries {
		r, err := reader.Read()
		if err != nil { // with lazy quotes, only the end
			break
		}
		if strings.TrimSpace(strings.Join(r, "")) != "" {
			line, _ := reader.FieldPos(0)
			cells, lineOf = append(cells, r), append(lineOf, line)
		}
	}
	return cells, lineOf
}

func ruleColumn(cells [][]string) int {
	rules, best := map[int]int{}, 0
	for _, r := range cells {
		for at, cell := range r {
			// A tick box's TRUE is a rule too, but not the one that is meant.
			if cell = unquote(cell); isRule(cell) && !strings.EqualFold(cell, "true") && !strings.EqualFold(cell, "false") {
				if rules[at]++; rules[at] > rules[best] {
					best = at
				}
			}
		}
	}
	return best
}

// nameIn joins the cells under headings for a name, such as first and last. Without those it is the first other cell.
func nameIn(r, headings []string, ruleAt int) string {
	var names, others, lastResorts []string
	for at, cell := range r {
		heading := ""
		if at < len(headings) {
			heading = headings[at]
		}
		switch cell = strings.TrimSpace(cell); {
		case at == ruleAt || cell == "" || slices.Contains(names, cell):
		case otherHeading.MatchString(heading) || strings.Trim(cell, "0123456789/:-. ") == "":
			lastResorts = append(lastResorts, cell)
		case nameHeading.MatchString(heading):
			names = append(names, cell)
		default:
			others = append(others, cell)
		}
	}
	slices.Reverse(lastResorts) // a form's address comes after its time
	return cmp.Or(strings.Join(names, " "), cmp.Or(others...), cmp.Or(lastResorts...))
}
