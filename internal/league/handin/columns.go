package handin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pig/internal/textfile"
)

// maxColumns is how many are looked at. A league's own export has one more for each pupil, after its rules.
const maxColumns = 200

// column is one of a table's, with what is in it.
type column struct {
	heading
	index int
	title string
	cells []string
	// hasRules means that it has at least half as many as any other column that could be the pupils'.
	hasRules bool
}

func (c column) String() string {
	if c.title == "" {
		return fmt.Sprint("column ", c.index+1)
	}
	return fmt.Sprintf("column %d (%s)", c.index+1, excerpt(c.title))
}

func (c column) hasAddresses() bool {
	return slices.ContainsFunc(c.cells, func(cell string) bool { return strings.Contains(cell, "@") })
}

// noName is a cell that is empty, a number, a time, an address or a tick box.
var noName = textfile.Pattern(`(?i)^\PL*$|\d:\d\d|@|^(true|false|anonymous)$`)

func (c column) mayHaveNames() bool {
	return slices.ContainsFunc(c.cells, func(cell string) bool { return !noName().MatchString(cell) })
}

// columns are those that a table is read by.
type columns struct {
	names []column
	rule  column
	// id tells pupils apart, and when orders one pupil's rows. Each has the index -1 if there is none.
	id, when column
}

func (c columns) String() string {
	said := fmt.Sprintf("the names are taken from %s, and the rules from %v", listOf(c.names), c.rule)
	if c.id.index >= 0 {
		said += fmt.Sprintf("; %v tells pupils apart", c.id)
	}
	return said
}

func listOf(all []column) string {
	texts := make([]string, len(all))
	for i, c := range all {
		texts[i] = c.String()
	}
	return strings.Join(texts, " and ")
}

func (t table) columns() []column {
	width := len(t.headings.cells)
	for _, r := range t.rows {
		if t.known == 0 || t.comma == 0 { // in CSV, cells past the headings belong to the last one
			width = max(width, len(r.cells))
		}
	}
	all := make([]column, min(width, maxColumns))
	for i := range all {
		all[i] = column{heading: readHeading(t.headings.cell(i)), index: i, title: t.headings.cell(i)}
		for _, r := range t.rows {
			all[i].cells = append(all[i].cells, r.cell(i))
		}
	}
	return all
}

func (o Options) chooseFrom(t table) (chosen columns, err error) {
	all := t.columns()
	pupils := keep(all, func(c column) bool { return !c.isNotPupils })
	markRules(pupils)
	if o.RuleColumn != "" {
		chosen.rule, err = find(all, o.RuleColumn, "--rule-column")
	} else {
		chosen.rule, err = ruleColumn(pupils)
	}
	if err != nil {
		return chosen, err
	}
	others := keep(pupils, func(c column) bool { return c.index != chosen.rule.index })
	chosen.id = firstOrNone(others,
		func(c column) bool { return c.isAddress && c.hasAddresses() },
		func(c column) bool {
			return !c.isName() && !slices.ContainsFunc(c.cells, isNoAddress) && c.hasAddresses()
		},
		func(c column) bool { return (c.isID || c.isAddress) && c.differs() },
	)
	chosen.when = firstOrNone(others, func(c column) bool { return c.isAttempt }, func(c column) bool { return c.isTime })
	for _, wanted := range o.NameColumns {
		name, err := find(all, wanted, "--name-column")
		if err != nil {
			return chosen, err
		}
		chosen.names = append(chosen.names, name)
	}
	if chosen.names == nil {
		chosen.names, err = nameColumns(others)
	}
	return chosen, err
}

func markRules(all []column) {
	counts := make([]int, len(all))
	for i, c := range all {
		for _, cell := range c.cells[:min(len(c.cells), MaxPupils)] {
			if isWrittenRule(cell) {
				counts[i]++
			}
		}
	}
	for i, count := range counts {
		all[i].hasRules = count > 0 && 2*count >= slices.Max(counts)
	}
}

func isNoAddress(cell string) bool {
	return cell != "" && (!strings.Contains(cell, "@") || strings.Contains(cell, " "))
}

func (c column) differs() bool { return len(slices.Compact(slices.Clone(c.cells))) > 1 }

func firstOrNone(all []column, tests ...func(column) bool) column {
	for _, test := range tests {
		if found := keep(all, test); len(found) > 0 {
			return found[0]
		}
	}
	return column{index: -1}
}

func keep(all []column, wanted func(column) bool) []column {
	return slices.DeleteFunc(slices.Clone(all), func(c column) bool { return !wanted(c) })
}

// find takes a whole heading, a number from 1, or a part of just one heading.
func find(all []column, wanted, flag string) (column, error) {
	lower := strings.ToLower(strings.TrimSpace(wanted))
	return first(all, "fit "+strconv.Quote(wanted), flag,
		func(c column) bool { return strings.ToLower(c.title) == lower },
		func(c column) bool { return strconv.Itoa(c.index+1) == lower },
		func(c column) bool { return strings.Contains(strings.ToLower(c.title), lower) },
	)
}

// ruleColumn goes by a heading that plainly says so. Any other may be over an example or an opponent, so it never beats another column of rules.
func ruleColumn(all []column) (column, error) {
	isPlain := slices.ContainsFunc(all, func(c column) bool { return c.isPlainRule && c.hasRules })
	return first(all, "have the rules", "--rule-column",
		func(c column) bool { return isPlain && c.isRule && c.hasRules },
		func(c column) bool { return c.isPlainRule || c.hasRules },
		func(c column) bool { return c.isResponse },
		func(c column) bool { return c.title == "" && slices.ContainsFunc(c.cells, isStrategy) },
	)
}

// nameColumns are a first and a last name, or else one column.
func nameColumns(all []column) ([]column, error) {
	const role, flag = "have the names", "--name-column"
	named := keep(all, func(c column) bool { return c.isName() && c.mayHaveNames() })
	firsts, lasts := keep(named, func(c column) bool { return c.isFirstName }), keep(named, func(c column) bool { return c.isLastName })
	wholes := keep(named, func(c column) bool { return c.isWholeName })
	// Beside a first name, Name or Nom is the last name; beside a last name, Nombre or Nome is the first.
	if len(firsts) == 0 {
		firsts = wholes
	} else if len(lasts) == 0 {
		lasts = wholes
	}
	if len(firsts) == 1 && (len(lasts) == 1 || len(lasts) == 2 && lasts[0].isLastName) { // Spanish has two last names
		return append(firsts, lasts...), nil
	}
	only, err := first(all, role, flag,
		func(c column) bool { return c.isName() && c.mayHaveNames() },
		func(c column) bool { return c.isAddress && (c.hasAddresses() || c.mayHaveNames()) },
		func(c column) bool { return c.isName() && strings.Join(c.cells, "") != "" }, // pupils' numbers
		func(c column) bool {
			return !c.isKnown() && !strings.Contains(c.title, " ") && c.mayHaveNames() && !c.hasRules
		},
	)
	return []column{only}, err
}

// first gives the column that passes the first of tests which any passes. If several do and they differ, it names them.
func first(all []column, role, flag string, tests ...func(column) bool) (column, error) {
	for _, test := range tests {
		found := keep(all, test)
		if len(found) == 0 {
			continue
		}
		if slices.ContainsFunc(found, func(c column) bool { return !slices.Equal(c.cells, found[0].cells) }) {
			return column{}, fmt.Errorf("%s could each %s; choose one with %s, by its heading or its number", listOf(found), role, flag)
		}
		return found[0], nil
	}
	const mostListed = 12
	return column{}, fmt.Errorf("no column seems to %s, among %s; choose one with %s", role, listOf(all[:min(len(all), mostListed)]), flag)
}
