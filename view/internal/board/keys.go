package board

import (
	"fyne.io/fyne/v2"

	"pig/internal/words"
	"pig/view/internal/kit"
)

// Key is the letter key that a message names in the window's language.
func Key(id string) fyne.KeyName { return fyne.KeyName(words.Say(id)) }

// BindMoves gives Roll and Hold the keys that their buttons show, and R and H in every language.
func BindMoves(keys kit.HotKeys, roll, hold func()) {
	keys.Once[Key("keys.roll")], keys.Once[Key("keys.hold")] = roll, hold
	keys.Once[fyne.KeyR], keys.Once[fyne.KeyH] = roll, hold
}
