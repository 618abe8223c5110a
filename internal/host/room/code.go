// Package room is what the lobby and the classes share: codes, tokens, retries, quotas, refusals and watchers.
package room

import "math/rand/v2"

// codeLetters have no vowels, so a code spells no word, and no two of them
// look alike from the back of a room.
const (
	codeLetters = "CDFHJKMNPRTVWXY34679"
	codeLength  = 5
)

// NewCode draws a code, which may be taken.
func NewCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeLetters[rand.IntN(len(codeLetters))]
	}
	return string(code)
}

// FreeCode draws codes until one is not taken.
func FreeCode(isTaken func(code string) (bool, error)) (string, error) {
	for {
		code := NewCode()
		if taken, err := isTaken(code); err != nil || !taken {
			return code, err
		}
	}
}
