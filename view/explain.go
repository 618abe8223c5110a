package view

import (
	"slices"
	"strings"

	"pig/internal/words"
	"pig/view/internal/kit"
)

// explain is an error as a sentence. One that has no message, such as the system's, is quoted in it.
func explain(err error) string { return kit.Shortened(words.Of(err).String(), 500) }

// paragraph sets whole sentences one after another, and facts sets labels side by side. Both leave out empty ones.
func paragraph(sentences ...string) string { return join(sentences, " ") }
func facts(labels ...string) string        { return join(labels, " · ") }

func join(parts []string, between string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}
