package lobby

import (
	"math/rand/v2"
	"slices"
	"time"

	"pig/internal/host/room"
	"pig/model"
)

// Saved is all that is stored of a game. It holds the secret seed.
type Saved struct {
	ID string
	// Number orders the games by when they were made.
	Number int64
	// Version counts the changes that players can see.
	Version int64
	// Match has a zero Player in each free seat, and no Name for a computer.
	model.Match
	// Seats go with Players. States share both slices, so change them only in a copy: see withOwnSeats.
	Seats []Seat
	// Address is where the request to create the game came from.
	Address string
	// Class is the code of the class that arranged the game, if one did.
	Class string
	// Changed is when the game was made, began, last moved or ended.
	Changed time.Time
	// Previous and Next link a game and its rematch.
	Previous, Next string
	// Void means that it ended without a result: the teacher called it off, or a claim gave no win.
	Void     bool
	Archived bool
	// Paused means that its class has stopped the moves for now.
	Paused bool
	// Provisional means that it was ended by an Award that Resume may still take back.
	Provisional bool
	// AwaitsStart means that it does not start when it is full: its creator has yet to say who gets which head start.
	AwaitsStart bool
	// Helped means that its one person has had a hint.
	Helped bool
	// Expired means that it is in no list and counts towards no limit, until its next move.
	Expired bool
}

// newSaved is a game that has yet to be given its code.
func newSaved(rules model.Rules, players model.Players, address string) Saved {
	match := model.Match{Record: model.Record{Rules: rules}, Players: players, Seed: model.NewSeed()}
	return Saved{Match: match, Seats: make([]Seat, len(players)), Address: address}
}

// RecordKey tells its record from all others. The short code alone will not do: once a game is removed, another may draw it.
func (s Saved) RecordKey() string { return s.ID + s.Seed.Hash() }

// Seat is what only the lobby keeps of a player.
type Seat struct {
	Token room.Hash
	// Key is the hash of the retry key that took the seat, and zero if there was none.
	Key     room.Hash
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

func isPerson(p model.Player) bool { return p.Name != "" }

func isFree(p model.Player) bool { return !isPerson(p) && !p.IsComputer() }

// withOwnSeats is a copy of the game whose Players and Seats may be changed.
func (s Saved) withOwnSeats() Saved {
	s.Players, s.Seats = slices.Clone(s.Players), slices.Clone(s.Seats)
	return s
}

// seat puts the applicant in a seat, and gives the token that proves it.
func (s *Saved) seat(seat model.Seat, who room.Applicant) room.Token {
	token, key := who.Admit(s.Seed, int(seat))
	s.Players[seat] = model.Player{Name: who.Name, ID: room.PersonID(who.Device, who.Name)}
	s.Seats[seat] = Seat{Token: token.Hash(), Key: key}
	return token
}

// freeSeat is the first one, if there is any.
func (s Saved) freeSeat() (model.Seat, bool) {
	at := slices.IndexFunc(s.Players, isFree)
	return model.Seat(at), at >= 0
}

func (s *Saved) isWaiting() bool { return s.AwaitsStart || slices.ContainsFunc(s.Players, isFree) }

func (s *Saved) drawStarter() {
	if !s.isWaiting() {
		s.First = model.Seat(rand.IntN(len(s.Players)))
	}
}
