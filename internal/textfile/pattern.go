package textfile

import (
	"regexp"
	"sync"
)

// Pattern is a regular expression that is compiled at its first use. Compiling
// them all at start-up would add a fifth to the time of a short command.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
