package netlog

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	timeOfDay   = regexp.MustCompile(`\b\d?\d:[0-5]\d:[0-5]\d\b`)
	httpRequest = regexp.MustCompile(`^[A-Z]+ \S+ HTTP/\d`)
	// Spreadsheets and data frames number the columns of a table that has no header.
	columnNumbers = [][]string{{"0", "1", "2", "3", "4", "5"}, {"1", "2", "3", "4", "5", "6"}}
)

// meantAsMove tells a broken move from a title. A title is passed over, so
// whatever might be a move must count as one.
func meantAsMove(text string, fields []string) bool {
	var numbers, leading, actions, words int
	for i, field := range fields {
		_, isNumber := wholeNumber(field)
		switch {
		case isNumber && leading == i:
			leading++
			fallthrough
		case isNumber:
			numbers++
		case isRoll(field) || isHold(field):
			actions++
		default:
			words++
		}
	}
	if actions > 0 && (words == 0 || numbers >= 2 && numbers >= words || numbers >= len(numberNames)) {
		return true
	}
	if timeOfDay.MatchString(text) || slices.ContainsFunc(columnNumbers, func(c []string) bool { return slices.Equal(c, fields) }) {
		return false
	}
	return leading >= 3 || leading > 0 && fields[0] == "0" || numbers >= 3 && strings.Count(text, ":") >= 4
}

// foreignFormat says what a title gives away about input that is no record at all.
func foreignFormat(text string) error {
	switch {
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "ÐÏ\x11"):
		return errors.New("this is a workbook, document or archive; save the record as plain text or CSV")
	case strings.HasPrefix(text, `{\rtf`), strings.HasPrefix(text, "%PDF-"):
		return errors.New("this is a formatted document; save the record as plain text")
	case httpRequest.MatchString(text):
		return errors.New("this is a web request; a Pig server takes a record's lines over plain TCP")
	case strings.ContainsFunc(text, func(letter rune) bool { return letter < ' ' && !unicode.IsSpace(letter) }):
		return errors.New("this is not plain text: " + excerpt(text))
	}
	return nil
}
