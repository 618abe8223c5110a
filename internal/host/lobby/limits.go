package lobby

import (
	"time"

	"pig/model"
)

// Limits bound what players can make the lobby hold.
type Limits struct {
	// Games is how many may be waiting or running. As many finished ones are listed.
	Games int
	// Stored is how many there may be in all, the expired among them.
	Stored int
	// Moves is for one game.
	Moves int
	// Name is in characters.
	Name int
	// Expiry is how long a game stays listed with no player there.
	Expiry time.Duration
}

// DefaultLimits are far above what a school needs.
func DefaultLimits() Limits {
	return Limits{Games: 5000, Stored: 1_000_000, Moves: 10000, Name: model.MaxNameLength, Expiry: time.Hour}
}
