package lobby

import (
	"pig/internal/host/room"
	"pig/model"
)

// Ticket is a seat with the secret that proves it.
type Ticket struct {
	ID    string
	Seat  model.Seat
	Token room.Token
}

// Create opens a game with its creator in seat 0. If all the others are computers, it starts at once.
func (l *Lobby) Create(who room.Applicant, setup Setup) (ticket Ticket, err error) {
	who.Name, err = model.CleanNameUpTo(who.Name, l.config.Limits.Name)
	if err != nil {
		return Ticket{}, room.RefuseFor(room.Invalid, err)
	}
	players, err := setup.players()
	if err != nil {
		return Ticket{}, err
	}
	if who.Key != "" {
		defer l.retries.Lock(who.Key)()
		if earlier := l.createdWith(who.Key); earlier != nil {
			// Seats are not compared, since an early start changes them.
			if rules := earlier.saved.Rules; rules.Goal != setup.Rules.Goal || rules.Variant != setup.Rules.Variant {
				return Ticket{}, room.ErrKeyReused
			}
			return earlier.repeatTicket(0, who)
		}
	}
	saved := newSaved(setup.Rules, players, who.Address)
	ticket.Token = saved.seat(0, who)
	saved.AwaitsStart = setup.AssignHeadStarts && saved.guestsStartUnevenly()
	saved.drawStarter()
	g, err := l.create(saved, func(saved Saved) error { return l.save(saved) })
	if err != nil {
		return Ticket{}, err
	}
	ticket.ID = g.id
	return ticket, nil
}

// create gives a new game its code, has it stored, and then lists it.
func (l *Lobby) create(saved Saved, store func(Saved) error) (*game, error) {
	if err := l.reserve(&saved); err != nil {
		return nil, err
	}
	g, err := newGame(l, saved)
	if err == nil {
		err = store(saved)
	}
	if err != nil {
		l.release(saved)
		return nil, err
	}
	l.add(g)
	g.startComputer()
	return g, nil
}

// reserve gives a new game its place in the quota, its code and its time; add or release must follow.
func (l *Lobby) reserve(saved *Saved) (err error) {
	if err := l.reserveCapacity(*saved); err != nil {
		return err
	}
	saved.ID, saved.Number, err = l.reserveCode()
	if err != nil {
		l.open.Return(saved.Address)
	}
	saved.Changed = l.clock.time()
	return err
}

func (l *Lobby) release(saved Saved) {
	l.open.Return(saved.Address)
	l.releaseCode(saved.ID)
}

// Join takes the first free seat. The last to join starts the game, and who goes first is drawn.
// held is any token that the caller has for this game already, so that nobody is seated twice.
func (l *Lobby) Join(code string, who room.Applicant, held room.Token) (ticket Ticket, err error) {
	g, err := l.find(code)
	if err != nil {
		return Ticket{}, err
	}
	var badName error
	who.Name, badName = model.CleanNameUpTo(who.Name, l.config.Limits.Name)
	_, err = g.change(func() (err error) {
		state := g.current()
		if seat, again := state.joinedWith(who.Key); again {
			ticket, err = state.repeatTicket(seat, who)
			return err
		}
		if err := state.checkJoinable(held); err != nil {
			return err
		}
		if badName != nil {
			return room.RefuseFor(room.Invalid, badName)
		}
		saved := state.saved.withOwnSeats()
		seat, _ := saved.freeSeat()
		ticket = Ticket{ID: g.id, Seat: seat, Token: saved.seat(seat, who)}
		g.resetPresence(seat)
		return g.commitSeating(saved)
	})
	if err != nil {
		return Ticket{}, err
	}
	return ticket, nil
}

func (s *State) checkJoinable(held room.Token) error {
	switch _, seated := s.seatOf(held); {
	case seated:
		return room.Refuse(room.Conflict, "refusal.already_seated")
	case s.Status == Playing:
		return room.Refuse(room.Conflict, "refusal.join_started")
	case s.Status == Over:
		return room.Refuse(room.Conflict, "refusal.join_over")
	case s.FreeSeats() == 0:
		return room.Refuse(room.Conflict, "refusal.join_full")
	default:
		return nil
	}
}

// commitSeating commits a change to who sits where, which starts the game if no seat is left free.
func (g *game) commitSeating(saved Saved) error {
	saved.drawStarter()
	if err := g.setUp(saved); err != nil {
		return err
	}
	return g.commitPlay(&saved)
}

// Cancel lets the creator take back a game that has not started.
func (l *Lobby) Cancel(code string, token room.Token) error {
	_, err := l.changeAs(code, token, func(g *game, seat model.Seat) error {
		if g.current().Status != Waiting {
			return room.Refuse(room.Conflict, "refusal.cancel_started")
		}
		if seat != 0 {
			return errCreatorOnly
		}
		return l.remove(errCancelled, g)
	})
	return err
}
