package ai

import (
	"strconv"
	"strings"

	"pig/ai/rule"
	"pig/internal/textfile"
)

// The names of the strategies that are built in.
const (
	holdAt       = "hold-at-"
	keepPaceName = "keep-pace"
	optimalName  = "optimal"
	bestReply    = "best-reply"
)

// Named gives the usual spelling of a level or another strategy that is built
// in: "Hold at 20" is hold-at-20, "Medium" is medium, and "Hard" keep-pace. A rule has no name.
func Named(text string) (strategy string, named bool) {
	name := nameIn(text)
	threshold, holds := strings.CutPrefix(name, holdAt)
	if n, err := strconv.Atoi(threshold); holds && err == nil && n >= 0 {
		return holdAt + strconv.Itoa(n), true
	}
	if _, isLevel := LevelOf(name); isLevel {
		return name, true
	}
	return "", false
}

// IsBestReply reports whether text names the best reply, which has no policy of its own and can only play in a duel.
func IsBestReply(text string) bool { return nameIn(text) == bestReply }

var (
	holdAtAsTyped = textfile.Pattern(`^hold[\s\pZ_\p{Pd}]*at(?:[_\p{Pd}]|[\s\pZ]*)(.*)$`)
	gaps          = textfile.Pattern(`[\s\pZ_\p{Pd}]+`)
)

// nameIn is text as a name would be spelt. Phones capitalise the first word, and add a full stop.
func nameIn(text string) string {
	text = rule.WithoutComments(text)
	name := strings.TrimSuffix(strings.ToLower(text), ".")
	if found := holdAtAsTyped().FindStringSubmatch(name); found != nil {
		return holdAt + found[1]
	}
	if level, isLevel := LevelOf(name); isLevel && level >= Hard {
		return level.Strategy()
	}
	if name == "" {
		return text
	}
	return gaps().ReplaceAllString(name, "-")
}
