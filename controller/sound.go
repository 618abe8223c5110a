package controller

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
