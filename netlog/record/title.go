package record

import (
	"errors"
	"strings"
	"unicode"

	"pig/internal/textfile"
)

var (
	wordOrNumber = textfile.Pattern(`\pL+|\d+`)
	// The start of a move, or of a first move, with any marks between its numbers.
	moveStart = textfile.Pattern(`^\W*(0\W+0|\d+(\s*:\s*\d+){3})`)
	// Stricter than meantAsMove, since it is to tell a broken record from any other file.
	nearlyAMove = textfile.Pattern(`(?i)(\d\W{1,3}){3}(roll|end|hold)`)
	httpRequest = textfile.Pattern(`^[A-Z]+ \S+ HTTP/\d`)
)

// meantAsMove tells a broken move from a title. A title is passed over, so
// whatever might be a move must count as one. Titles have dates and words such
// as "hold" too; what marks a first move out is its zeros.
func meantAsMove(text string) bool {
	var zeros, actions, words int
	for _, token := range wordOrNumber().FindAllString(text, -1) {
		switch {
		case token == "0":
			zeros++
		case isRoll(token) || isHold(token):
			actions++
		case token[0] > '9':
			words++
		}
	}
	return actions > 0 && (words == 0 || zeros >= 2) || zeros >= 3 || moveStart().MatchString(text)
}

// foreignFormat says what a title gives away about input that is no record at all.
func foreignFormat(text string) error {
	switch {
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "\xd0\xcf\x11"):
		return errors.New("this is a workbook, document or archive; save the record as plain text or CSV")
	case strings.HasPrefix(text, `{\rtf`), strings.HasPrefix(text, "%PDF-"):
		return errors.New("this is a formatted document; save the record as plain text")
	case strings.HasPrefix(text, "\xfe\xff"), strings.HasPrefix(text, "\xff\xfe"): // the mark of UTF-32, or of UTF-16 that was joined on
		return errors.New("this line is in an encoding that Pig does not read here; " + textfile.SaveAsUTF8)
	case httpRequest().MatchString(text):
		return errors.New("this is a web request; a Pig server takes a record's lines over plain TCP")
	case strings.ContainsFunc(text, isBinary):
		return errors.New("this is not plain text: " + Excerpt(text))
	}
	return nil
}

func isBinary(letter rune) bool { return letter < ' ' && !unicode.IsSpace(letter) }
