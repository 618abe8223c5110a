package handin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pig/ai"
	"pig/internal/textfile"
)

// list is text read as "name: rule" lines.
type list struct {
	entries []listEntry
	// passed are the titles and comments.
	passed  []listEntry
	tooLong bool
}

type listEntry struct {
	// name is empty for a rule that stands by itself.
	name, rule   string
	line, indent int
}

var (
	bullet = textfile.Pattern(`^([-*•]|\d+[.)])\s+`)
	// "#1 Ada" is a name.
	commentLine = textfile.Pattern(`^(#(\D|$)|//)`)
	emptyLine   = textfile.Pattern(`^[\s,;"]*$`)
	// A title stands above the first entry, and has nothing of a rule in it.
	likeARule = textfile.Pattern(`(?i)[<>=≥≤]|\b(hold|turn|rolls)\b`)
	joinsOn   = textfile.Pattern(`^(and|or|&&|\|\|)[\s(]`)
	midRule   = textfile.Pattern(`^([-+*/%<>=?)]|if\b)`)
	otherwise = textfile.Pattern(`(?i)^(else|elif)\b`)
	hasIf     = textfile.Pattern(`(?i)\bif\b`)
	hasElse   = textfile.Pattern(`(?i)\belse\b`)
	aTest     = textfile.Pattern(`(?i)\b(turn|me|opp|rolls|goal)\b.*[<>=≥≤]`)
)

// parseList stops once it has found more than a league can take.
func parseList(lines []string) (l list) {
	filled := 0
	for i, line := range lines {
		if emptyLine().MatchString(line) {
			continue
		}
		filled++
		if filled > maxRows || len(l.entries) > MaxPupils {
			l.tooLong = true
			break
		}
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		line = unquote(strings.TrimRight(line, ",\t ")) // a spreadsheet's empty cells
		entry := entryOf(line)
		entry.line, entry.indent = i+1, indent
		switch last := len(l.entries) - 1; {
		case commentLine().MatchString(line), last < 0 && entry.isTitle():
			l.passed = append(l.passed, listEntry{rule: line, line: i + 1})
		case last >= 0 && l.entries[last].goesOnWith(line, entry):
			l.entries[last].rule += "\n" + line
		default:
			l.entries = append(l.entries, entry)
		}
	}
	for i := range l.entries {
		l.entries[i].rule = unquote(strings.TrimRight(l.entries[i].rule, ";"))
	}
	return l
}

func entryOf(line string) listEntry {
	line = bullet().ReplaceAllString(line, "")
	name, rule, named := strings.Cut(strings.Replace(line, "：", ":", 1), ":")
	if !named || aTest().MatchString(name) || isStrategy(line) {
		return listEntry{rule: line}
	}
	return listEntry{name: strings.TrimSpace(name), rule: unquote(rule)}
}

func (e listEntry) isTitle() bool {
	if e.name == "" {
		return !likeARule().MatchString(e.rule) && !isStrategy(e.rule)
	}
	return e.rule == "" && readHeading(e.name).isRule || readHeading(e.name).isName() && readHeading(e.rule).isPlainRule
}

// goesOnWith reports whether line, which by itself reads as next, carries on the entry's rule.
func (e listEntry) goesOnWith(line string, next listEntry) bool {
	switch {
	case joinsOn().MatchString(line):
		return true
	case next.name == "" && !isStrategy(next.rule) && (next.indent > e.indent || midRule().MatchString(line)):
		return true
	case isStrategy(e.rule):
		return false
	case otherwise().MatchString(line) && hasIf().MatchString(e.rule) && !hasElse().MatchString(e.rule):
		return true
	default: // a name by itself, or the first line of a choice, with more below it
		return next.name == "" && (e.rule == "" || strings.HasSuffix(e.rule, ":")) || isStrategy(e.rule+"\n"+line)
	}
}

func (l list) strategies() (count int) {
	for _, entry := range l.entries {
		if isStrategy(entry.rule) {
			count++
		}
	}
	return count
}

// takeList takes a teacher's own list, which may have any strategy as a yardstick.
func (r *reader) takeList(place string, l list) error {
	if l.strategies() == 0 {
		return l.explainNoRules()
	}
	if l.tooLong {
		return fmt.Errorf("a list may have %d rules on %d lines, and this has more", MaxPupils, maxRows)
	}
	for _, passed := range l.passed {
		if !commentLine().MatchString(passed.rule) {
			r.note(fmt.Sprint(place, ":", passed.line), "%s is taken for a title", excerpt(passed.rule))
		} else if likeARule().MatchString(passed.rule) || isStrategy(entryOf(passed.rule).rule) {
			r.note(fmt.Sprint(place, ":", passed.line), "%s is a comment, and is not ranked", excerpt(passed.rule))
		}
	}
	for _, entry := range l.entries {
		_, slip := ai.ParsePolicy(entry.rule)
		if readHeading(entry.name).isPlainRule {
			slip = errors.New(`a line of a list starts with the pupil's name, as in "Pink: turn >= 20"`)
		}
		r.HandIns = append(r.HandIns, HandIn{
			Name: cmp.Or(entry.name, shortened(entry.rule)), Rule: entry.rule, Place: fmt.Sprint(place, ":", entry.line), Err: explainGarbled(entry.rule, slip),
		})
	}
	return nil
}

// explainNoRules gives one message for the file, with the first slip of a line that may be meant as a rule.
func (l list) explainNoRules() error {
	const expected = `there are no rules here: a league takes a folder, a zip, a table, or lines such as "Pink: turn >= 20"`
	first := slices.IndexFunc(l.entries, func(e listEntry) bool { return likeARule().MatchString(e.rule) })
	if first < 0 {
		return errors.New(expected)
	}
	entry := l.entries[first]
	return fmt.Errorf("%s\n  line %d: %w", expected, entry.line, checkOwn(entry.rule))
}

// shortened is enough of a text to find it by.
func shortened(text string) string {
	return textfile.Shorten(strings.Join(strings.Fields(text), " "), 60, "…")
}

func excerpt(text string) string { return fmt.Sprintf("%q", shortened(text)) }
