package lobby

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// cleanName accepts any script, and markup too, which stays text wherever it
// goes. It takes out only what would disturb the text around the name.
func cleanName(name string, limit int) (string, error) {
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1 // phones add these unasked
		}
		return r
	}, name)
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	switch length := utf8.RuneCountInString(name); {
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", refuse(Invalid, "A name cannot hold control characters.")
	case !strings.ContainsFunc(name, isVisible):
		return "", refuse(Invalid, "A name is needed.")
	case length > limit:
		return "", refuse(Invalid, "A name may have up to %d characters, and that one has %d.", limit, length)
	}
	return name, nil
}

func isVisible(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}
