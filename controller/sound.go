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

// Speaker plays sounds, or is silent where there is no audio device.
type Speaker interface {
	// Play returns at once.
	Play(sound Sound)
}

func (c *Controller) playSound(event model.Event) {
	if c.settings.Mute || c.services.Speaker == nil {
		return
	}
	sound := RollSound
	switch winner, won := event.After.Winner(); {
	case won && !c.players[winner].IsComputer():
		sound = WinSound
	case event.Move.IsHold():
		sound = BankSound
	case event.Move.LosesTurn():
		sound = LostTurnSound
	}
	c.services.Speaker.Play(sound)
}
