package rule

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"pig/internal/textfile"
)

// source is a rule as it was typed, and as Expr must be given it. A spot is an index of letters.
type source struct {
	typed   string
	letters []rune
	// origins has, for each of letters, its place in what was typed.
	origins []int
	// Python's // and "A if B else C" are given as / and "A ? B : C". These are their spots.
	floorDivisions, pythonIfs []int
}

// signs are what phones and word processors put for the signs on a keyboard.
var signs = map[rune]string{
	'≥': ">=", '⩾': ">=", '≧': ">=", '≤': "<=", '⩽': "<=", '≦': "<=", '≠': "!=",
	'×': "*", '·': "*", '⋅': "*", '∙': "*", '∗': "*", '✕': "*", '✖': "*", '÷': "/", '∕': "/", '⁄': "/", '➗': "/",
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '➖': "-", '➕': "+", '²': "**2", '³': "**3", '…': "..",
	'∧': "&&", '∨': "||", '¬': "!",
}

const commentForm = `[#＃].*|(?s:/\*.*?\*/)`

var (
	keywords  = strings.Fields("and or not in if else let true false")
	functions = slices.Concat(slices.Sorted(maps.Keys(functionsOfMany)), slices.Sorted(maps.Keys(functionsOfOne)))

	comment = textfile.Pattern(commentForm)
	token   = textfile.Pattern(`^(?:` + commentForm + `|//|[\pL_][\pL\pN_]*|\d[\w.]*|\S)`)
)

// WithoutComments is a rule on one line, with the same meaning.
func WithoutComments(typed string) string {
	return strings.Join(strings.Fields(comment().ReplaceAllString(typed, " ")), " ")
}

// withPlainSigns has the keyboard's signs in place of their look-alikes.
func withPlainSigns(typed string) *source {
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
	return s
}

// respell keeps every word's length, so that spots stay as they are.
func respell(typed string) *source {
	s := withPlainSigns(typed)
	own, last := []string{}, ""
	for spot, word := range s.wordsFrom(0) {
		lower := strings.ToLower(word)
		switch {
		case comment().MatchString(word):
			s.overwrite(spot, strings.Repeat(" ", utf8.RuneCountInString(word)))
			continue
		case strings.TrimSpace(word) == "": // a space that is not ASCII
			continue
		case word == "//":
			s.floorDivisions = append(s.floorDivisions, spot)
			s.overwrite(spot, "/ ")
		case last == "let":
			own = append(own, word)
		case slices.Contains(own, word):
		case lower == "if" && endsValue(last):
			s.pythonIfs = append(s.pythonIfs, spot)
			s.overwrite(spot, "? ")
		case lower == "else" && last != "}":
			s.overwrite(spot, ":   ")
		case isName(lower) || slices.Contains(keywords, lower):
			s.overwrite(spot, lower)
		}
		last = lower
	}
	return s
}

// wordsFrom yields each name, number, sign and comment from a spot on, with its own spot.
func (s *source) wordsFrom(spot int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for rest := string(s.letters[spot:]); rest != ""; {
			word := token().FindString(rest)
			if word == "" {
				word = rest[:1] // a space
			} else if !yield(spot, word) {
				return
			}
			spot, rest = spot+utf8.RuneCountInString(word), rest[len(word):]
		}
	}
}

// wordFrom is the first of wordsFrom, and empty at the end.
func (s *source) wordFrom(spot int) (int, string) {
	for found, word := range s.wordsFrom(spot) {
		return found, word
	}
	return len(s.letters), ""
}

func (s *source) overwrite(spot int, with string) { copy(s.letters[spot:], []rune(with)) }

func isName(word string) bool {
	return slices.Contains(variables[:], word) || slices.Contains(functions, word)
}

func startsWithLetter(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(first)
}

// endsValue tells Python's if, which follows a value, from the one that starts a choice.
func endsValue(word string) bool {
	switch {
	case word == "true" || word == "false":
		return true
	case word == "" || slices.Contains(keywords, word):
		return false
	}
	return startsWithLetter(word) || strings.ContainsAny(word[:1], "0123456789_)]")
}
