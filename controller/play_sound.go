package controller

import "pig/model"

// Sound is a short noise that goes with a move.
type Sound int

// The sounds.
const (
	RollSound Sound = iota
	LostTurnSound
	BankSound
	WinSound
)

// playSound does not give a 1 away before the die has landed.
func (p *Play) playSound(event model.Event) {
	if p.preferences.current.Mute {
		return
	}
	sound, clock := RollSound, p.services.Clock
	switch winner, won := event.After.Winner(); {
	case won && !p.opened.Players[winner].IsComputer():
		sound = WinSound
	case event.Move.IsHold():
		sound = BankSound
	case p.landing > 0:
		clock.After(p.landing, func() { clock.Post(func() { p.services.PlaySound(LostTurnSound) }) })
	case event.Move.LosesTurn():
		sound = LostTurnSound
	}
	p.services.PlaySound(sound)
}
