package rule

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// source is a rule as it was typed, and as Expr must be given it.
type source struct {
	typed   string
	letters []rune
	// origins has, for each of letters, its place in what was typed.
	origins []int
	// Python's // and "A if B else C" are given as / and "A ? B : C". These are their places, for Visit.
	floorDivisions, pythonIfs []int
}

// signs are what phones and word processors put for the signs on a keyboard.
var signs = map[rune]string{
	'≥': ">=", '⩾': ">=", '≧': ">=", '≤': "<=", '⩽': "<=", '≦': "<=", '≠': "!=",
	'×': "*", '·': "*", '⋅': "*", '∙': "*", '∗': "*", '✕': "*", '✖': "*", '÷': "/", '∕': "/", '⁄': "/", '➗': "/",
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '➖': "-", '➕': "+", '²': "**2", '³': "**3", '…': "..",
	'∧': "&&", '∨': "||", '¬': "!",
}

var (
	keywords = strings.Fields("and or not in if else let true false")
	token    = regexp.MustCompile(`(?s)/\*.*?\*/|//|[\pL_][\pL\pN_]*|\d[\w.]*|\S`)
)

func respell(typed string) *source {
	s := &source{typed: typed}
	for place, letter := range []rune(typed) {
		plain, isSign := signs[letter]
		switch {
		case isSign:
		case unicode.In(letter, unicode.Cf, unicode.Variation_Selector):
			plain = ""
		default:
			plain = width.Fold.String(string(letter))
		}
		for _, letter := range plain {
			s.letters, s.origins = append(s.letters, letter), append(s.origins, place)
		}
	}
	s.respellWords()
	return s
}

// respellWords keeps every word's length, so that places stay as they are.
func (s *source) respellWords() {
	own, last := []string{}, ""
	for at, word := s.wordFrom(0); word != ""; at, word = s.wordFrom(at + len([]rune(word))) {
		lower := strings.ToLower(word)
		switch {
		case strings.HasPrefix(word, "/*"):
			continue
		case word == "#" || word == "//" && s.startsComment(at+2, own):
			for ; at < len(s.letters) && s.letters[at] != '\n'; at++ {
				s.letters[at] = ' '
			}
			word = "" // and go on from the end of the line
			continue
		case word == "//":
			s.floorDivisions = append(s.floorDivisions, at)
			s.overwrite(at, "/ ")
		case last == "let":
			own = append(own, word)
		case slices.Contains(own, word):
		case lower == "if" && endsValue(last):
			s.pythonIfs = append(s.pythonIfs, at)
			s.overwrite(at, "? ")
		case lower == "else" && last != "}":
			s.overwrite(at, ":   ")
		case isName(lower) || slices.Contains(keywords, lower):
			s.overwrite(at, lower)
		}
		last = lower
	}
}

// wordFrom is the next name, number or sign, and empty at the end.
func (s *source) wordFrom(place int) (at int, word string) {
	rest := string(s.letters[place:])
	found := token.FindStringIndex(rest)
	if found == nil {
		return len(s.letters), ""
	}
	return place + len([]rune(rest[:found[0]])), rest[found[0]:found[1]]
}

// startsComment reports whether what follows a // on its line cannot be a divisor.
func (s *source) startsComment(place int, own []string) bool {
	at, word := s.wordFrom(place)
	if word == "" || slices.Contains(s.letters[place:at], '\n') {
		return true
	}
	if unicode.IsLetter([]rune(word)[0]) {
		return !isName(strings.ToLower(word)) && !slices.Contains(own, word)
	}
	return !strings.ContainsAny(word[:1], "0123456789(+-.")
}

func (s *source) overwrite(at int, with string) { copy(s.letters[at:], []rune(with)) }

func isName(word string) bool {
	return slices.Contains(variables, word) || slices.Contains(functions, word)
}

// endsValue tells Python's if, which follows a value, from the one that starts a choice.
func endsValue(word string) bool {
	switch {
	case word == "true" || word == "false":
		return true
	case word == "" || slices.Contains(keywords, word):
		return false
	}
	first := []rune(word)[0]
	return unicode.IsLetter(first) || unicode.IsDigit(first) || strings.ContainsRune("_)]", first)
}
