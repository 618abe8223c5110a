package lobby

import (
	"time"

	"pig/model"
)

// Storage keeps the games across a restart. Calls come from many goroutines,
// never two at once for one game, and return once the change would survive a crash.
type Storage interface {
	Load() ([]Saved, error)
	// Save stores all of the games or none.
	Save(games ...Saved) error
	Delete(ids ...string) error
}

// Saved is all that is stored of a game. It holds the secret seed.
type Saved struct {
	ID string
	// Number orders the games by when they were made.
	Number int64
	Record model.Record
	Seed   model.Seed
	// Players has a zero value for a seat that is still free.
	Players [2]Player
	// Changed is when the game was made, began, last moved or ended.
	Changed time.Time
	// Previous and Next link a game and its rematch.
	Previous, Next string
	Archived       bool
}

// Player is who sits in a seat.
type Player struct {
	Name         string
	TokenHash    TokenHash
	WantsRematch bool
}
