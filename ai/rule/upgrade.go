package rule

import (
	"slices"
	"strings"
)

// Upgrade gives a rule that Pig 1.1.0 or earlier stored the meaning that it had
// there, by putting # for each // that started a comment.
func Upgrade(stored string) string {
	if CheckLength(stored) != nil {
		return stored
	}
	s := withPlainSigns(stored)
	var own []string
	last := ""
	for spot, word := range s.wordsFrom(0) {
		switch {
		case word == "//" && s.readsAsComment(spot, own):
			typed := []rune(stored)
			return Upgrade(string(typed[:s.origins[spot]]) + "#" + string(typed[s.origins[spot+1]+1:]))
		case comment().MatchString(word):
			continue
		case last == "let":
			own = append(own, word)
		}
		last = strings.ToLower(word)
	}
	return stored
}

// readsAsComment reports whether what follows the // at spot, on its line, cannot be a divisor.
func (s *source) readsAsComment(spot int, own []string) bool {
	next, word := s.wordFrom(spot + len("//"))
	switch {
	case word == "" || slices.Contains(s.letters[spot:next], '\n'):
		return true
	case startsWithLetter(word):
		return !isName(strings.ToLower(word)) && !slices.Contains(own, word)
	default:
		return !strings.ContainsAny(word[:1], "0123456789(+-.")
	}
}
