package record

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pig/internal/textfile"
	"pig/model"
)

// A note is a "# key: value" line. This file has its spelling; header.go has its meaning.

const cellBreaks = ",;\t|"

var (
	noteForm = textfile.Pattern(`(?i)^#+[\s\pZ]*(?:dice[ _-]?)?(goal|names|players|seed|hash|first|result|computer seats|player ids|lobby game|helped)[\s\pZ]*([:=：,;|\t])(.*)$`)
	// A later cell of a row that a spreadsheet has quoted: an export has a space before each value.
	quotedCell = textfile.Pattern(`[,;\t]"( |"")`)
	// What a spreadsheet shows in a cell that it has spoiled.
	spoiledCell = textfile.Pattern(`^#((REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL)!|NAME\?|N/A\b|#{2,}"?[,;\t]+"?\d)`)
)

// isComment reports whether # comes before anything else on the line.
func isComment(text string) bool {
	text = strings.TrimLeftFunc(text, isFieldBreak)
	return strings.HasPrefix(text, "#") && !spoiledCell().MatchString(text)
}

// bareGoal finds a goal written without its # or its colon. Passing that over
// as a title or a comment would change who won.
func bareGoal(text string) (goal string, ok bool) {
	if !strings.ContainsAny(text, "Gg") {
		return "", false
	}
	fields := splitFields(strings.TrimLeft(text, "# \t"))
	if len(fields) != 2 || !strings.EqualFold(fields[0], "goal") {
		return "", false
	}
	_, ok = wholeNumber(fields[1])
	return fields[1], ok
}

// parseNote finds the key, in lower case, and its value. Any other comment has neither.
func parseNote(text string) (key, value string) {
	start := strings.IndexByte(text, '#')
	note := text[start:]
	if strings.HasSuffix(strings.TrimSpace(text[:start]), `"`) {
		note = joinCells(`"` + note)
	} else if at := quotedCell().FindStringIndex(note); at != nil {
		note = note[:at[0]+1] + joinCells(note[at[0]+1:])
	}
	parts := noteForm().FindStringSubmatch(note)
	if parts == nil {
		return "", ""
	}
	key, value = strings.ToLower(parts[1]), trimCell(parts[3])
	if key == "players" {
		key = "names"
	}
	return key, value
}

// trimCell drops spaces and the empty cells that pad a row.
func trimCell(text string) string {
	return strings.TrimFunc(text, func(letter rune) bool {
		return unicode.IsSpace(letter) || strings.ContainsRune(cellBreaks, letter)
	})
}

// joinCells undoes a spreadsheet's quoting of a row that starts with a quoted cell.
func joinCells(row string) string {
	for _, comma := range cellBreaks + ":" {
		if cells := splitCells(row, comma); cells != nil {
			return strings.Join(cells, ",")
		}
	}
	return strings.TrimPrefix(row, `"`)
}

// quoteValue writes any text so that it reads back exactly. Within the quotes
// it also escapes whatever would start a new cell or a formula in a spreadsheet.
func quoteValue(text string) string {
	if isPlainValue(text) {
		return text
	}
	quoted := strconv.Quote(text)
	return `"` + valueEscapes.Replace(quoted[1:len(quoted)-1]) + `"`
}

var valueEscapes = strings.NewReplacer(`\\`, `\\`, `\"`, `\x22`, ",", `\x2c`, ";", `\x3b`, ":", `\x3a`,
	"|", `\x7c`, "=", `\x3d`, "+", `\x2b`, "-", `\x2d`, "@", `\x40`)

func isPlainValue(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return (unicode.IsLetter(first) || unicode.IsNumber(first)) && !strings.HasSuffix(text, " ") &&
		!strings.ContainsAny(text, cellBreaks+`:"\=`) && strconv.Quote(text) == `"`+text+`"`
}

func unquoteValue(value string) (string, error) {
	if !strings.HasPrefix(value, `"`) {
		return value, nil
	}
	text, err := strconv.Unquote(value)
	if err != nil {
		return "", fmt.Errorf(`%s needs its closing quote, and \ before any other quote or \`, textfile.Printable(textfile.Shorten(value, 60, "...")))
	}
	return text, nil
}

var (
	namesParted = textfile.Pattern(`^("(?:[^"\\]|\\.)*"|[^,;|\t]*?)\s*[,;|\t]\s*("(?:[^"\\]|\\.)*"|[^,;|\t]*)$`)
	nameInList  = textfile.Pattern(`^\s*("(?:[^"\\]|\\.)*"|[^,;|\t]*?) *([,;|\t]|$)`)
	namesVersus = textfile.Pattern(`(?i)^(.+?)\s+(?:vs?\.?|and|&)\s+(.+)$`)
)

func parseNames(value string, seats int) (names []string, err error) {
	if value == "" {
		return nil, nil
	}
	names = splitTwoNames(value)
	if seats > model.MinSeats {
		names = splitNameList(value)
	}
	if len(names) > seats {
		return nil, fmt.Errorf("there are more names than the %d seats; put a name with a comma in double quotes", seats)
	}
	for seat := 0; seat < len(names) && err == nil; seat++ {
		names[seat], err = unquoteValue(strings.TrimSpace(names[seat]))
	}
	return names, err
}

// splitTwoNames reads "Pink, Teal" or "Pink vs Teal". Anything else is player 0's name.
func splitTwoNames(value string) []string {
	for _, form := range []*regexp.Regexp{namesParted(), namesVersus()} {
		if parts := form.FindStringSubmatch(value); parts != nil {
			return parts[1:]
		}
	}
	return []string{value}
}

func splitNameList(value string) (names []string) {
	for value != "" && len(names) <= model.MaxSeats {
		parts := nameInList().FindStringSubmatch(value) // it matches any text
		names, value = append(names, parts[1]), value[len(parts[0]):]
	}
	return names
}
