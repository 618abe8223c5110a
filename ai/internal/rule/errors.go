package rule

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"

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

func problem(at ast.Node, message words.Message) error {
	return &SlipError{message: message, spot: at.Location().From}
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

// locate turns Expr's error, or a problem, into a slip at its place in what was typed.
func (s *source) locate(err error) *SlipError {
	slip, ours := errors.AsType[*SlipError](err)
	unreadable := ours && slip.message.ID == "rule.unknown_name"
	if theirs, located := errors.AsType[*file.Error](err); located {
		slip, unreadable = &SlipError{message: plainly(theirs.Message), spot: theirs.From}, true
		if strings.Contains(theirs.Message, "EOF") {
			slip.spot = len(s.letters)
		}
	} else if !ours {
		return &SlipError{message: plainly(err.Error()), spot: nowhere}
	}
	if advice, spot, found := s.advise(slip); found && unreadable {
		slip.message, slip.spot = advice, spot
	}
	slip.typed = s.typed
	if slip.spot < len(s.origins) {
		slip.spot = s.origins[max(slip.spot, 0)]
	} else {
		slip.spot = len([]rune(s.typed))
	}
	return slip
}

// plainly rewords the messages that beginners meet most.
func plainly(message string) words.Message {
	has := func(part string) bool { return strings.Contains(message, part) }
	switch _, token, _ := strings.Cut(message, `("`); {
	case has("EOF"):
		return words.New("rule.stops_early")
	case has("divide by zero"):
		return words.New("rule.remainder_by_zero")
	case has(errNoNumber.Error()):
		return words.New("rule.zero_by_zero")
	case has("operation: %"):
		return words.New("rule.remainder_of_fraction")
	case has("operation: not"), has("operation: ! "):
		return words.New("rule.not_needs_brackets")
	case has("mismatched type"), has("operation: bool("), has("non-bool"), has("cannot use bool"):
		return words.New("rule.mixed_up")
	case has("unexpected token") && token != "":
		return words.New("rule.misplaced", words.With{"typed": Printable(strings.TrimSuffix(token, `")`))})
	default:
		return words.New("rule.unreadable", words.With{"cause": Printable(message)})
	}
}

// misspellings are spellings that could be meant in more than one way, or belong
// to another language. The pattern's group is the spot.
var misspellings = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`(?i)^\s*((?:hold|stop|bank)\s+(?:after|at|on)\s+\w+\s+(?:rolls?|throws?))`), "rule.type_rolls"},
	{regexp.MustCompile(`(?i)^\s*(hold|roll|stop|bank|return|when|def|lambda)\b`), "rule.type_only_the_test"},
	{regexp.MustCompile(`(?i)\b(elif|then)\b`), "rule.type_choice"},
	{regexp.MustCompile(`^\s*(if)\b[^{]*$`), "rule.type_choice"},
	{regexp.MustCompile(`(=>|>\s+=)`), "rule.type_at_least"},
	{regexp.MustCompile(`(=<|<\s+=)`), "rule.type_at_most"},
	{regexp.MustCompile(`(<>|=/=|=!)`), "rule.type_unequal"},
	{regexp.MustCompile(`[^=<>!](===|=|\bis\b)(?:[^=]|$)`), "rule.type_equal"},
	{regexp.MustCompile(`[^&|]([&|])[^&|]`), "rule.type_and_or"},
	{regexp.MustCompile(`(?:\b\d+|\))\s*(x\b|\(|me\b|opp\b|turn\b|goal\b|rolls\b)`), "rule.type_times"},
	{regexp.MustCompile(`\d(,)\d`), "rule.type_decimal_point"},
}

// advise says what to type, if the slip is at or next to a spelling that it knows.
func (s *source) advise(slip *SlipError) (advice words.Message, spot int, found bool) {
	if n := len(s.floorDivisions); n > 0 && slip.message.ID == "rule.misplaced" && s.floorDivisions[n-1] < slip.spot {
		if _, word := s.wordFrom(min(slip.spot, len(s.letters))); len(word) > 1 && unicode.IsLetter([]rune(word)[0]) && !isName(word) {
			return words.New("rule.type_comment"), s.floorDivisions[n-1], true
		}
	}
	text := string(s.letters)
	for _, misspelling := range misspellings {
		for _, at := range misspelling.pattern.FindAllStringSubmatchIndex(text, -1) {
			from, to := len([]rune(text[:at[2]])), len([]rune(text[:at[3]]))
			if opens := strings.TrimSpace(text[:at[2]]) == ""; opens || from-1 <= slip.spot && slip.spot <= to {
				return words.New(misspelling.advice), from, true
			}
		}
	}
	if n := len(s.pythonIfs); n > 0 && slip.message.ID == "rule.stops_early" && !strings.Contains(string(s.letters[s.pythonIfs[n-1]:]), ":") {
		return words.New("rule.type_choice"), s.pythonIfs[n-1], true
	}
	return words.Message{}, 0, false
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
