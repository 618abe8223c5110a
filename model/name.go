package model

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is in characters.
const MaxNameLength = 40

// CleanName is a typed name as it is kept and shown, or why it cannot be one.
// Any script will do, and markup too, which stays text wherever it goes: only
// what would disturb the text around the name is taken out.
func CleanName(name string) (string, error) { return CleanNameUpTo(name, MaxNameLength) }

// CleanNameUpTo is CleanName with another limit on the length.
func CleanNameUpTo(name string, most int) (string, error) {
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1 // phones add these unasked
		}
		return r
	}, name)
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	switch length := utf8.RuneCountInString(name); {
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", problem("name.control", nil, "a name cannot hold control characters")
	case !strings.ContainsFunc(name, isVisible):
		return "", problem("name.needed", nil, "a name is needed")
	case length > most:
		return "", problem("name.too_long", values{"most": most, "length": length},
			"a name has at most %d characters, and this has %d", most, length)
	}
	return name, nil
}

// FoldName is the same for names that differ only in case, in spacing, or by characters that draw nothing.
func FoldName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(blankSymbols, r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		default:
			return r
		}
	}, name)
	return cases.Fold().String(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

// blankSymbols draw nothing, though Unicode does not count them as spaces: the
// empty Braille cell, the headless musical note and the object placeholder.
const blankSymbols = "\u2800\U0001D159\uFFFC"

func isVisible(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point) &&
		!strings.ContainsRune(blankSymbols, r)
}
