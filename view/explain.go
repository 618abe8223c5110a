package view

import (
	"slices"
	"strings"
	"unicode"

	"pig/internal/words"
	"pig/view/internal/kit"
)

// explain is an error as a sentence: the catalogue's, or else its own text, such as the system's.
func explain(err error) string {
	if message := words.Of(err); message.ID != "common.failure" {
		return message.String()
	}
	letters := []rune(kit.Shortened(strings.TrimSuffix(err.Error(), "."), 400) + ".")
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// paragraph sets whole sentences one after another, and facts sets labels side by side. Both leave out empty ones.
func paragraph(sentences ...string) string { return join(sentences, " ") }
func facts(labels ...string) string        { return join(labels, " · ") }

func join(parts []string, between string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}
