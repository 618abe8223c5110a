// Package present decides what is said of a game, for the window and the page alike.
// During a game both draw these messages, and choose none of their own.
package present

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"pig/internal/words"
	"pig/model"
)

// Line is a message about a seat. Whoever has that seat reads OwnCode, and
// everyone else reads Code, with the seat's name as the value "name".
type Line struct {
	Seat    model.Seat `json:"seat"`
	Code    string     `json:"code"`
	OwnCode string     `json:"own_code,omitempty"` // empty if the same
	Values  words.With `json:"values,omitempty"`
	// Names are other seats, to be listed as the value "names".
	Names []model.Seat `json:"names,omitempty"`
}

// About makes a Line.
func About(seat model.Seat, code, ownCode string, values words.With) Line {
	return Line{Seat: seat, Code: code, OwnCode: ownCode, Values: values}
}

// Paragraph sets whole sentences one after another, without the empty ones.
func Paragraph(sentences ...string) string { return join(sentences, " ") }

// Facts sets labels side by side, without the empty ones.
func Facts(labels ...string) string { return join(labels, " · ") }

func join(parts []string, between string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}

// Shortened cuts text after so many characters, as a reader counts them, and marks the cut.
func Shortened(text string, most int) string {
	characters := uniseg.NewGraphemes(text)
	for count := 0; characters.Next(); count++ {
		if count == most {
			start, _ := characters.Positions()
			return text[:start] + "…"
		}
	}
	return text
}
