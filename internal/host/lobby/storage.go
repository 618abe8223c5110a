package lobby

import (
	"slices"
	"time"

	"pig/model"
)

// Storage keeps the games across a restart. Calls come from many goroutines,
// never two at once for one game, and return once the change would survive a crash.
type Storage interface {
	// Load gives every game, including those that it could read only in part.
	Load() ([]Saved, []Unreadable, error)
	// Save stores all of the games or none.
	Save(games ...Saved) error
	Delete(ids ...string) error
}

// Unreadable is a stored game that cannot be played. It stays in the storage, for someone to repair.
type Unreadable struct {
	ID     string
	Number int64
	Cause  error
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
	// Missed means that a player was away when the game ended.
	Missed bool
	// Void means that it ended in a claim which gave no win, as against someone who never saw it start.
	Void     bool
	Archived bool
}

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
