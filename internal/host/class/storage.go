package class

import (
	"time"

	"pig/internal/host/room"
)

// Storage keeps the classes across a restart. Calls come from many goroutines, never
// two changes at once for one class, and return once the change would survive a crash.
type Storage interface {
	// Find gives the classes that have any of these codes, the deleted among them.
	Find(ids ...string) ([]Summary, error)
	// OpenedWith gives the classes whose teacher's retry key had this hash.
	OpenedWith(key room.Hash) ([]Summary, error)
	// All are the classes that have not been deleted, the latest first. Unsettled are some of them.
	All() ([]Summary, error)
	Unsettled() ([]Summary, error)
	// Count is how many there are, and how many of them were made from address.
	Count(address string) (all, own int, err error)
	Events(id string) ([]Stored, error)
	// Save stores all of it or nothing. The events take the place of any from the first one's number on.
	Save(class Summary, events []Stored) error
	// Delete keeps nothing of a class but its code.
	Delete(id string) error
	// DeleteUnused deletes the classes that were opened before a time, if nothing has happened in them.
	DeleteUnused(before time.Time) error
	// Losses counts the times that damage has cost the storage something, since it was opened.
	Losses() int64
}

// Summary is what is known of a class without reading its events.
type Summary struct {
	ID string
	// Day is when it was first taught, or else opened.
	Day, Changed       time.Time
	Pupils, Activities int
	Ended              bool
	// Address and Key are of the request that opened it.
	Address string
	Key     room.Hash
	// Events is the number of its last event. It is 0 if that is not known, and Doubtful if some may be lost besides.
	Events int64
	// Settled means that nothing is left to work out or to file.
	Settled, Deleted bool
}

// Doubtful is a Summary.Events after damage to the storage.
const Doubtful = -1

// Stored is an event as it is kept.
type Stored struct {
	// Number counts a class's events from 1.
	Number int64
	At     time.Time
	Kind   string
	JSON   string
}

func (s *state) summary() Summary {
	summary := Summary{
		ID: s.id, Day: s.day(), Changed: s.changed, Activities: len(s.activities), Ended: s.ended,
		Address: s.Teacher.Address, Key: s.Teacher.Key, Events: s.stored,
	}
	for range s.present() {
		summary.Pupils++
	}
	return summary
}
