package handin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pig/internal/sheet"
	"pig/internal/textfile"
)

// takeTable takes each row for one pupil, but for a later row with the same address.
func (r *reader) takeTable(place string, t table) error {
	r.readTable = true
	if t.err != nil {
		return t.err
	}
	if len(t.rows) == 0 {
		return errors.New("there are headings, and no rules below them")
	}
	for _, title := range t.titles {
		r.note(fmt.Sprint(place, ":", title.line), "%s is taken for a title", excerpt(strings.Join(title.cells, " ")))
	}
	t.rows = slices.DeleteFunc(slices.Clone(t.rows), func(body row) bool {
		repeats := slices.Equal(body.cells, t.headings.cells)
		if repeats {
			r.note(fmt.Sprint(place, ":", body.line), "the headings come again, and are passed over")
		}
		return repeats
	})
	chosen, err := r.chooseFrom(t)
	if err != nil {
		return err
	}
	r.note(place, "%s", chosen)
	attempts := make([]attempt, len(t.rows))
	for i, body := range t.rows {
		at := fmt.Sprint(place, ":", body.line)
		rule := r.withoutLabel(at, textIn(chosen.ruleIn(t, body)))
		id := chosen.idIn(body)
		name := cmp.Or(chosen.nameIn(body), id, fmt.Sprint("line ", body.line))
		attempts[i] = attempt{HandIn{Name: name, Rule: rule, Place: at, Err: checkOwn(rule)}, id, body.cell(chosen.when.index)}
	}
	r.takeLatest(attempts)
	return nil
}

// idIn is empty where a form has "anonymous" or the like in place of an address.
func (c columns) idIn(r row) string {
	if id := r.cell(c.id.index); strings.Contains(id, "@") || !c.id.hasAddresses() && !noID().MatchString(id) {
		return strings.ToLower(id)
	}
	return ""
}

var noID = textfile.Pattern(`(?i)^(-|0|an.n[iy]m\w*)$`)

func (c columns) ruleIn(t table, r row) string {
	written := r.cell(c.rule.index)
	if t.comma != 0 && c.rule.index == len(t.headings.cells)-1 && c.rule.index < len(r.cells) { // min(a, b), typed without quotes
		written = strings.TrimRight(strings.Join(r.cells[c.rule.index:], string(t.comma)), string(t.comma)+" ")
	}
	if written == "-" { // Moodle's sign for no response
		return ""
	}
	return written
}

func (c columns) nameIn(r row) (name string) {
	for _, column := range c.names {
		part := sheet.ReadText(r.cell(column.index))
		if name != "" && column.isWholeName && strings.HasPrefix(part, name+" ") { // it has the first name already
			name = ""
		}
		if !strings.HasSuffix(name, " "+part) {
			name = strings.TrimSpace(name + " " + part)
		}
	}
	return name
}
