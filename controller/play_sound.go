package controller

import (
	"pig/internal/clips"
	"pig/model"
)

// playSound does not give a 1 away before the die has landed.
func (p *Play) playSound(event model.Event) {
	if p.preferences.current.Mute {
		return
	}
	sound, clock := clips.Roll, p.services.Clock
	switch winner, won := event.After.Winner(); {
	case won && !p.opened.Players[winner].IsComputer():
		sound = clips.Win
	case event.Move.IsHold():
		sound = clips.Bank
	case p.landing > 0:
		clock.After(p.landing, func() { clock.Post(func() { p.services.PlaySound(clips.LostTurn) }) })
	case event.LosesTurn:
		sound = clips.LostTurn
	}
	p.services.PlaySound(sound)
}
