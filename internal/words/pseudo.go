package words

import (
	"regexp"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

var (
	valueOrWord = regexp.MustCompile(`\{\{.*?\}\}|[A-Za-z]+`)
	accents     = strings.NewReplacer("a", "á", "e", "é", "i", "í", "o", "ó", "u", "ú", "y", "ý", "A", "Á", "E", "É", "I", "Í", "O", "Ó", "U", "Ú")
)

func pseudoBook() *book {
	b := newBook(language.English)
	for id, message := range English.book().all() {
		pseudo := &i18n.Message{ID: id, One: lengthened(message.One), Other: lengthened(message.Other)}
		if section, _, _ := strings.Cut(id, "."); section == "keys" {
			pseudo.Other = string(rune(message.Other[0] + 1)) // the next letter, to show a key that is not the catalogue's
		}
		b.add(pseudo)
	}
	return b
}

// lengthened makes each word a third longer, as German does, and marks both ends: "[Róllø]".
func lengthened(text string) string {
	if text == "" {
		return ""
	}
	return "[" + valueOrWord.ReplaceAllStringFunc(text, func(word string) string {
		if word[0] == '{' {
			return word
		}
		return accents.Replace(word) + strings.Repeat("ø", (len(word)+1)/3)
	}) + "]"
}
