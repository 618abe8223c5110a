package ai

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/expr-lang/expr/file"
)

// pointAt shows the rule with a mark under the spot that err is about.
func pointAt(rule string, err error) error {
	var located *file.Error
	if !errors.As(err, &located) {
		return errors.New(printable(err.Error()))
	}
	shown := []rune(printable(rule))
	spot := min(max(located.From, 0), len(shown))
	message := plainly(printable(located.Message), string(shown[spot:]))
	if strings.Contains(located.Message, "EOF") {
		spot = len(shown)
	}
	// A long rule is cut, so that the mark still lines up on a narrow screen.
	const before, after = 40, 30
	line, mark := string(shown[max(0, spot-before):min(len(shown), spot+after)]), min(spot, before)
	return fmt.Errorf("%s (at character %d)\n    %s\n    %s^", message, spot+1, line, strings.Repeat(" ", mark))
}

// plainly rewords the messages that beginners meet most. rest is the rule from the spot on.
func plainly(message, rest string) string {
	switch {
	case strings.Contains(message, "EOF"):
		return "the rule stops too early"
	case strings.Contains(message, "divide by zero"):
		return "there is no remainder after dividing by 0"
	case strings.Contains(message, "operation: %"):
		return "% needs whole numbers on both sides: put int(...) around the others"
	case strings.Contains(message, "operation: not"), strings.Contains(message, "operation: ! "):
		return "put brackets around the comparison, as in not (turn < 20)"
	case strings.Contains(message, "mismatched type"), strings.Contains(message, "operation: bool("):
		return "a number stands where true or false is needed, or the other way round"
	case strings.HasPrefix(message, "unexpected token") && strings.HasPrefix(rest, "="):
		return "compare with ==, >= or <=, not ="
	case strings.HasPrefix(message, "unexpected token"):
		if _, token, found := strings.Cut(message, "("); found {
			return strings.TrimSuffix(token, ")") + " does not belong here"
		}
	}
	return message
}

// printable keeps a rule on one line, and its control characters off the terminal.
func printable(text string) string {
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
