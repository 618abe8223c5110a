package lobby

import (
	"slices"

	"pig/internal/host/room"
	"pig/model"
)

// repeatTicket checks the name too: two pupils' programs may well both use the key "1".
func (s *State) repeatTicket(seat model.Seat, who room.Applicant) (Ticket, error) {
	if s.saved.Players[seat].Name != who.Name {
		return Ticket{}, room.ErrKeyReused
	}
	return Ticket{ID: s.ID(), Seat: seat, Token: who.Key.Token(s.saved.Seed, int(seat))}, nil
}

// createdWith is nil if no game that has yet to expire was created with key.
func (l *Lobby) createdWith(key room.RetryKey) *State {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if g := l.byKey[key.Hash()]; g != nil && !g.current().saved.Expired {
		return g.current()
	}
	return nil
}

func (s *State) joinedWith(key room.RetryKey) (model.Seat, bool) {
	hash := key.Hash()
	at := slices.IndexFunc(s.saved.Seats[1:], func(seat Seat) bool { return seat.Key == hash })
	return model.Seat(at + 1), at >= 0
}
