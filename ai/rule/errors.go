package rule

import (
	"fmt"
	"strings"
	"unicode"

	"pig/internal/words"
)

// SlipError is what is wrong with a strategy, and where.
type SlipError struct {
	message words.Message
	typed   string
	spot    int // in characters from 0; nowhere for the strategy as a whole
}

const nowhere = -1

// Refusal is a slip that is at no one spot.
func Refusal(message words.Message) error { return &SlipError{message: message, spot: nowhere} }

// slipAt is at a spot of the respelt rule, until locate has been through it.
func slipAt(spot int, id string, with ...words.With) *SlipError {
	return &SlipError{message: words.New(id, with...), spot: spot}
}

// locate moves a slip to its place in what was typed.
func (s *source) locate(slip *SlipError) *SlipError {
	slip.typed = s.typed
	if slip.spot < len(s.origins) {
		slip.spot = s.origins[max(slip.spot, 0)]
	} else {
		slip.spot = len([]rune(s.typed))
	}
	return slip
}

// Code names the message for a screen.
func (e *SlipError) Code() (string, map[string]any) { return e.message.Code() }

// Spot is the character that the slip is at, counted from 0, if it is at one.
func (e *SlipError) Spot() (int, bool) { return e.spot, e.spot != nowhere }

// Error shows the rule with a mark under the spot.
func (e *SlipError) Error() string {
	message := strings.TrimSuffix(e.message.Error(), ".")
	message = strings.ToLower(message[:1]) + message[1:]
	if e.spot == nowhere {
		return message
	}
	// A long rule is cut, so that the mark still lines up on a narrow screen.
	const before, after = 40, 30
	shown := []rune(Printable(e.typed))
	line, mark := string(shown[max(0, e.spot-before):min(len(shown), e.spot+after)]), min(e.spot, before)
	return fmt.Sprintf("%s (at character %d)\n    %s\n    %s^", message, e.spot+1, line, strings.Repeat(" ", mark))
}

// Printable keeps a rule on one line, and its control characters off the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return unicode.ReplacementChar
		default:
			return r
		}
	}, text)
}
