package lobby

import (
	"slices"
	"time"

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

// recentTurns is enough to show this turn and the last, and to bridge a missed state.
const recentTurns = 3

// State is a game at one moment, as anyone may see it. It never changes.
type State struct {
	Status   Status
	Position model.Position
	// Winner means something once the game is over.
	Winner   model.Seat
	DiceHash string
	// Recent are the last few turns, of Turns in all.
	Recent []model.Turn
	Turns  int
	// Away says who is not here, and MayClaim who could claim the win now.
	Away, MayClaim [2]bool

	saved Saved
}

// ID is the game's short code.
func (s *State) ID() string { return s.saved.ID }

// Names are by seat; a free seat's is empty.
func (s *State) Names() [2]string {
	return [2]string{s.saved.Players[0].Name, s.saved.Players[1].Name}
}

// Record is the game so far. Its moves are shared, and only to be read.
func (s *State) Record() model.Record { return s.saved.Record }

// Seed is empty until the game is over.
func (s *State) Seed() model.Seed {
	if s.Status != Over {
		return ""
	}
	return s.saved.Seed
}

// Changed is when the game was made, began, last moved or ended.
func (s *State) Changed() time.Time { return s.saved.Changed }

// WantsRematch says, by seat, who has asked for one.
func (s *State) WantsRematch() [2]bool {
	return [2]bool{s.saved.Players[0].WantsRematch, s.saved.Players[1].WantsRematch}
}

// Previous is the game that this is a rematch of, if any.
func (s *State) Previous() string { return s.saved.Previous }

// Next is this game's rematch, once both have agreed to it.
func (s *State) Next() string { return s.saved.Next }

func (s *State) seatOf(token Token) (model.Seat, bool) {
	at := slices.IndexFunc(s.saved.Players[:], func(p Player) bool { return token.Matches(p.TokenHash) })
	return model.Seat(at), at >= 0
}

func (s *State) mustBePlaying() error {
	switch s.Status {
	case Waiting:
		return errWaiting
	case Over:
		return errOver
	default:
		return nil
	}
}
