package lobby

import (
	"cmp"

	"pig/internal/host/room"
	"pig/model"
)

// HintsRefusal is why this game never has hints, and nil if it is one person's own against one computer.
func (s *State) HintsRefusal() error {
	switch _, alone := s.saved.Players.SolePerson(); {
	case s.Class() != "":
		return errHintInClass
	case !alone:
		return errHintAmongPeople
	case s.Seats() > model.MinSeats:
		return errHintAmongMany
	default:
		return nil
	}
}

var (
	errHintInClass     = room.Refuse(room.Conflict, "refusal.hint_in_class")
	errHintAmongPeople = room.Refuse(room.Conflict, "refusal.hint_among_people")
	errHintAmongMany   = room.Refuse(room.Conflict, "odds.too_many_seats")
)

// CheckHint is why the token's player cannot have a hint now, if they cannot.
func (s *State) CheckHint(token room.Token) error {
	seat, seated := s.seatOf(token)
	if !seated {
		return errStranger
	}
	if err := cmp.Or(s.HintsRefusal(), s.checkPlaying(seat)); err != nil || s.Position.Current() == seat {
		return err
	}
	return errOutOfTurn
}

// TakeHint marks the game as helped, and gives the state that the hint is for.
func (l *Lobby) TakeHint(code string, token room.Token) (*State, error) {
	return l.changeAs(code, token, func(g *game, _ model.Seat) error {
		saved := g.current().saved
		if err := g.current().CheckHint(token); err != nil || saved.Helped {
			return err
		}
		saved.Helped = true
		return g.commit(&saved)
	})
}

// Helped reports whether a hint has been taken in this game.
func (s *State) Helped() bool { return s.saved.Helped }
