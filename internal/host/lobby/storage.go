package lobby

import "time"

// Storage keeps the games across a restart. Calls come from many goroutines,
// never two at once for one game, and return once the change would survive a crash.
type Storage interface {
	// Load gives the games that are not expired, and the one with the highest number.
	Load() ([]Stored, error)
	// Read gives the games that have any of these codes.
	Read(ids ...string) ([]Stored, error)
	OfClass(class string) ([]Stored, error)
	// ExpiredBefore gives up to most of the expired games that last changed before a time, and are of no class.
	ExpiredBefore(limit time.Time, most int) ([]Stored, error)
	Count() (int, error)
	// Save stores all of the games or none.
	Save(games ...Saved) error
	// SaveMove is a quicker Save, for a game in which only a move has been made since its last version.
	SaveMove(game *Saved) error
	Delete(ids ...string) error
}

// Stored is a game as it was read. One with a Fault has only its code and number for certain,
// and cannot be played. It stays in the storage, for someone to repair.
type Stored struct {
	Saved
	Fault error
}

func (l *Lobby) save(games ...Saved) error {
	return l.config.Report.WriteFailed(l.config.Storage.Save(games...))
}
