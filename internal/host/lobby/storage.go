package lobby

import (
	"slices"
	"time"

	"pig/model"
)

// Storage keeps the games across a restart. Calls come from many goroutines,
// never two at once for one game, and return once the change would survive a crash.
type Storage interface {
	// Load gives the games that are not shelved, and the one with the highest number.
	Load() ([]Stored, error)
	// Read gives the games that have any of these codes.
	Read(ids ...string) ([]Stored, error)
	OfClass(class string) ([]Stored, error)
	// ShelvedBefore gives up to most of the shelved games that last changed before a time, and are of no class.
	ShelvedBefore(limit time.Time, most int) ([]Stored, error)
	Count() (int, error)
	// Save stores all of the games or none.
	Save(games ...Saved) error
	Delete(ids ...string) error
}

// Stored is a game as it was read. One with a Fault has only its code and number for certain,
// and cannot be played. It stays in the storage, for someone to repair.
type Stored struct {
	Saved
	Fault error
}

// Saved is all that is stored of a game. It holds the secret seed.
type Saved struct {
	ID string
	// Number orders the games by when they were made.
	Number int64
	// Version counts the changes that players can see.
	Version int64
	Record  model.Record
	Seed    model.Seed
	// Players are by seat, with a zero value for a free one. States share the slice: see withPlayers.
	Players []Player
	// Address is where the request to create the game came from.
	Address string
	// Class is the code of the class that arranged the game, if one did.
	Class string
	// Changed is when the game was made, began, last moved or ended.
	Changed time.Time
	// Previous and Next link a game and its rematch.
	Previous, Next string
	// Void means that it ended without a result: by a teacher's word, or in a claim which gave no win.
	Void     bool
	Archived bool
	// Paused is by its class. In a game that has been awarded, it means that the award is provisional.
	Paused bool
	// Shelved means that it has expired: it is in no list and counts towards no limit, until its next move.
	Shelved bool
}

// RecordKey tells its record from all others. The short code alone will not do: once a game is removed, another may draw it.
func (s Saved) RecordKey() string { return s.ID + s.Seed.Hash() }

// Player is who sits in a seat.
type Player struct {
	// Name is a person's, and Computer a computer's level or hold-at-N. A free seat has neither.
	Name, Computer string
	// ID is a PersonID. Games from before there were any have none.
	ID        string
	TokenHash TokenHash
	// KeyHash is of the RetryKey that took the seat, and zero if there was none.
	KeyHash TokenHash
	Rematch Answer
}

// Answer is what a player has said to a rematch.
type Answer string

// The answers.
const (
	Unanswered Answer = ""
	Offered    Answer = "offered"
	Declined   Answer = "declined"
)

func (p Player) isPerson() bool   { return p.Name != "" }
func (p Player) isComputer() bool { return p.Computer != "" }
func (p Player) isFree() bool     { return !p.isPerson() && !p.isComputer() }

// withPlayers is a copy of the game in which change has been made to each player.
func (s Saved) withPlayers(change func(model.Seat, *Player)) Saved {
	s.Players = slices.Clone(s.Players)
	for seat := range s.Players {
		change(model.Seat(seat), &s.Players[seat])
	}
	return s
}

// withPlayer is a copy of the game with player in seat.
func (s Saved) withPlayer(seat model.Seat, player Player) Saved {
	s.Players = slices.Clone(s.Players)
	s.Players[seat] = player
	return s
}

// freeSeat is the first one, if there is any.
func (s Saved) freeSeat() (model.Seat, bool) {
	at := slices.IndexFunc(s.Players, Player.isFree)
	return model.Seat(at), at >= 0
}

func (l *Lobby) save(games ...Saved) error {
	if err := l.config.Storage.Save(games...); err != nil {
		return l.unsaved(err)
	}
	return nil
}
