// Package textfile reads text as people, Windows and spreadsheets save it, and makes it safe to show.
package textfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable escapes whatever in text could steer a terminal or break a line.
func Printable(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		letter, size := utf8.DecodeRuneInString(text)
		if unicode.IsGraphic(letter) && (letter != utf8.RuneError || size > 1) {
			safe.WriteRune(letter)
		} else {
			safe.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		}
		text = text[size:]
	}
	return safe.String()
}

// Shorten cuts text after so many letters, and puts mark in place of the rest.
func Shorten(text string, letters int, mark string) string {
	for offset := range text {
		if letters == 0 {
			return text[:offset] + mark
		}
		letters--
	}
	return text
}
