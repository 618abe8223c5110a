package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// LineError is why a text is refused, and where.
type LineError struct {
	Line  int
	Cause error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }
func (e *LineError) Unwrap() error { return e.Cause }

// Lines cuts text into lines, whatever its line ends. The text is UTF-8, or UTF-16 with a byte-order mark.
// Other bytes stay as they are, for IsGarbled to find where they matter. It never
// reads past a line to hand it over, since a sender may be awaiting the reply.
type Lines struct {
	scanner *bufio.Scanner
	limit   int
	// Number is that of the latest line.
	Number  int
	afterCR bool
	// Unread is what had arrived beyond the latest line.
	Unread []byte
	// Suffices, if set, may accept a line whose end has not arrived.
	Suffices func(text string) bool
}

const readSize = 2048 // holds a usual game

// NewLines reads lines of up to limit bytes.
func NewLines(r io.Reader, limit int) *Lines {
	l := &Lines{scanner: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop))), limit: limit}
	l.scanner.Buffer(make([]byte, readSize), limit+readSize)
	l.scanner.Split(l.split)
	return l
}

// Next is the next line without its end, or io.EOF.
func (l *Lines) Next() (string, error) {
	if !l.scanner.Scan() {
		if err := l.scanner.Err(); err != nil {
			return "", &LineError{l.Number + 1, WithoutPath(err)}
		}
		return "", io.EOF
	}
	l.Number++
	return toText(l.scanner.Bytes()), nil
}

func (l *Lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	rest := data[start:]
	length, endSize := findLineEnd(rest)
	if length > l.limit {
		cause := "is the line end after each move missing?"
		if rest[0] == 0 {
			cause = "is a whole buffer sent, and not just the text in it?"
		}
		return 0, nil, fmt.Errorf("the line is longer than %d bytes; %s", l.limit, cause)
	}
	if endSize == 0 {
		// A line that an error cut off is not the writer's line.
		complete := len(rest) > 0 && (atEOF && l.scanner.Err() == nil || l.Suffices != nil && l.Suffices(toText(rest)))
		if !complete {
			return 0, nil, nil
		}
	}
	l.afterCR = endSize == 1 && rest[length] == '\r'
	l.Unread = rest[length+endSize:]
	return start + length + endSize, rest[:length], nil
}

// findLineEnd gives the first line's length, and the size of its end: 0 if there is none.
func findLineEnd(data []byte) (length, endSize int) {
	for i, b := range data {
		switch b {
		case '\n', '\r', '\v': // a word processor's soft break is VT
			return i, 1
		case 0xc2, 0xe2:
			if letter, size := utf8.DecodeRune(data[i:]); letter == '\u0085' || letter == '\u2028' || letter == '\u2029' {
				return i, size
			}
		}
	}
	return len(data), 0
}

// toText drops what is no part of any line: byte-order marks, which joined
// files have in the middle too, a terminal's colours, a C string's NUL, and the Ctrl+Z of DOS.
func toText(line []byte) string {
	if !bytes.ContainsAny(line, "\x00\x1a\x1b\ufeff") {
		return string(line)
	}
	return debris().ReplaceAllString(string(line), "")
}

var debris = Pattern(`\x1b\[[0-9;]*[mK]|[\x00\x1a\x{feff}]`)

// SaveAsUTF8 is the advice for text that IsGarbled.
const SaveAsUTF8 = `save the file as UTF-8 (in Excel, "CSV UTF-8")`

// IsGarbled reports whether text has letters that cannot be known, as when its file was saved in an unmarked code page.
func IsGarbled(text string) bool { return strings.ContainsRune(text, utf8.RuneError) }
