package lobby

import (
	"slices"
	"sync"
	"time"

	"pig/internal/host/room"
	"pig/model"
)

// Status is a game's stage.
type Status string

// The stages, in order.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// State is a game at one moment, as anyone may see it. It never changes.
type State struct {
	Status   Status
	Position model.Position
	// Winner means something once the game is over, unless it is NoResult.
	Winner model.Seat
	// NoResult is a game that is over and counts for nobody.
	NoResult bool
	DiceHash string
	// Recent are the last few turns, of Turns in all.
	Recent []model.Turn
	Turns  int
	Attendance

	saved Saved
	// moved says, by seat, who has made a move.
	moved   [model.MaxSeats]bool
	encoded *encoded
}

type encoded struct {
	once sync.Once
	text []byte
	err  error
}

// Encoded calls encode only once for a state, which is sent at least three times: one encoding is 8% of a move's CPU time.
func (s *State) Encoded(encode func() ([]byte, error)) ([]byte, error) {
	e := s.encoded
	e.once.Do(func() { e.text, e.err = encode() })
	return e.text, e.err
}

// ID is the game's short code.
func (s *State) ID() string { return s.saved.ID }

// Version rises with every stored change.
func (s *State) Version() int64 { return s.saved.Version }

// Seats is how many there are, free or taken.
func (s *State) Seats() int { return len(s.saved.Players) }

// FreeSeats counts those that nobody has taken yet.
func (s *State) FreeSeats() (count int) {
	for _, player := range s.saved.Players {
		if isFree(player) {
			count++
		}
	}
	return count
}

// Match is the game as anyone may see it: the computers have names once it has started, and the
// seed is empty until it is over for good. Its slices are shared, and only to be read.
func (s *State) Match() model.Match {
	match := s.saved.Match
	if s.Status != Over || s.saved.Provisional {
		match.Seed = ""
	}
	if s.Status != Waiting && slices.ContainsFunc(match.Players, model.Player.IsComputer) {
		match.Players = withComputersNamed(match.Players)
	}
	return match
}

// Out is why seat no longer plays, and empty if it does.
func (s *State) Out(seat model.Seat) model.ForfeitReason {
	for _, dropout := range s.saved.Dropouts {
		if dropout.Loser == seat {
			return dropout.Reason
		}
	}
	if s.saved.Forfeit.Loser == seat {
		return s.saved.Forfeit.Reason
	}
	return ""
}

// Address is where the game was created from. Only the host should see it.
func (s *State) Address() string { return s.saved.Address }

// Changed is when the game was made, began, last moved or ended.
func (s *State) Changed() time.Time { return s.saved.Changed }

// Rematch is what seat has said to one.
func (s *State) Rematch(seat model.Seat) Answer { return s.saved.Seats[seat].Rematch }

// Previous is the game that this is a rematch of, if any.
func (s *State) Previous() string { return s.saved.Previous }

// Next is this game's rematch, once all have agreed to it.
func (s *State) Next() string { return s.saved.Next }

// RecordKey tells its record from all others.
func (s *State) RecordKey() string { return s.saved.RecordKey() }

// isOpen reports whether the game is waiting or running, and has not expired.
func (s *State) isOpen() bool { return s.Status != Over && !s.saved.Expired }

// Unattended is an open game in which no person has moved, and which none of its players is looking at.
func (s *State) Unattended() bool { return s.isOpen() && !s.attended && !s.personHasMoved() }

// personHasMoved reports whether a person has moved.
func (s *State) personHasMoved() bool {
	for seat, player := range s.saved.Players {
		if isPerson(player) && s.moved[seat] {
			return true
		}
	}
	return false
}

// hasNoResult reports whether the game counts for nobody if it ends with this forfeit, or with none. That is so if it
// is void, if no person has moved (except in a class), or if a rematch is claimed from someone who never moved in it.
func (s *State) hasNoResult(forfeit model.Forfeit) bool {
	neverCame := s.Previous() != "" && s.Seats() == 2 && forfeit.Reason == model.Claimed && !s.moved[forfeit.Loser]
	return !s.personHasMoved() && s.Class() == "" || neverCame || s.saved.Void
}

// seatOf compares hashes, so its timing reveals nothing of a token.
func (s *State) seatOf(token room.Token) (model.Seat, bool) {
	hash := token.Hash()
	at := slices.IndexFunc(s.saved.Seats, func(seat Seat) bool { return seat.Token == hash })
	return model.Seat(at), at >= 0 && token != ""
}

func (s *State) checkPlaying(seat model.Seat) error {
	switch {
	case s.Status == Waiting:
		return room.Refuse(room.Conflict, "refusal.not_started")
	case s.Status == Over:
		return room.Refuse(room.Conflict, "refusal.game_over")
	case s.Position.IsOut(seat):
		return room.Refuse(room.Conflict, "refusal.you_are_out")
	default:
		return nil
	}
}
