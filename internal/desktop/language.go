//go:build cgo

package desktop

import (
	"github.com/jeandeaual/go-locale"

	"pig/internal/words"
)

// systemLanguage is the first of the user's languages that Pig speaks.
func systemLanguage() *words.Language {
	locales, _ := locale.GetLocales() // a system that names none gets English
	return words.Match(locales...)
}
