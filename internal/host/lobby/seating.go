package lobby

import (
	"crypto/sha256"
	"encoding/hex"

	"golang.org/x/text/cases"

	"pig/model"
)

// Applicant is a person who asks for a seat.
type Applicant struct {
	Name string
	// Key, which may be left out, lets them ask again after a lost answer.
	Key RetryKey
	// Address is where the request came from. It counts towards the limit on games.
	Address string
	// Device is the same for all of a person's requests, and is never shown.
	Device string
}

// PersonID is lasting for a name on a device, whatever its case. It goes in records, and is no secret.
// Stored records have these, so a name's invisible characters must go on counting.
func PersonID(device, name string) string {
	sum := sha256.Sum256([]byte(device + "\n" + cases.Fold().String(name)))
	return "p" + hex.EncodeToString(sum[:6]) // the letter keeps a spreadsheet from taking it for a number
}

// Ticket is a seat with the secret that proves it.
type Ticket struct {
	ID    string
	Seat  model.Seat
	Token Token
}

// Create opens a game with its creator in seat 0. If all the others are computers, it starts at once.
func (l *Lobby) Create(who Applicant, setup Setup) (ticket Ticket, err error) {
	who.Name, err = model.CleanNameUpTo(who.Name, l.config.Limits.Name)
	if err != nil {
		return Ticket{}, invalid(err)
	}
	players, err := setup.players()
	if err != nil {
		return Ticket{}, err
	}
	if who.Key != "" {
		defer l.retries.lock(who.Key)()
		if earlier := l.createdWith(who.Key); earlier != nil {
			// Seats are not compared, since an early start changes them.
			if rules := earlier.Record().Rules; rules.Goal != setup.Rules.Goal || rules.Dice != setup.Rules.Dice {
				return Ticket{}, errKeyReused
			}
			return earlier.ticketAgain(0, who)
		}
	}
	saved := Saved{Record: model.Record{Rules: setup.Rules}, Seed: model.NewSeed(), Players: players, Address: who.Address}
	saved.Players[0], ticket.Token = who.player(saved.Seed, 0)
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
	if err := l.admit(&saved); err != nil {
		return nil, err
	}
	g, err := newGame(l, saved)
	if err == nil {
		err = store(saved)
	}
	if err != nil {
		l.turnAway(saved)
		return nil, err
	}
	l.add(g)
	g.resume()
	return g, nil
}

// admit gives a new game its room, its code and its time; add or turnAway must follow.
func (l *Lobby) admit(saved *Saved) (err error) {
	if err := l.makeRoom(*saved); err != nil {
		return err
	}
	saved.ID, saved.Number, err = l.reserveCode()
	if err != nil {
		l.open.Return(saved.Address)
	}
	saved.Changed = l.clock.read().now
	return err
}

func (l *Lobby) turnAway(saved Saved) {
	l.open.Return(saved.Address)
	l.releaseCode(saved.ID)
}

// Join takes the first free seat. The last to join starts the game, and who goes first is drawn.
// held is any token that the caller has for this game already, so that nobody is seated twice.
func (l *Lobby) Join(code string, who Applicant, held Token) (ticket Ticket, err error) {
	g, err := l.find(code)
	if err != nil {
		return Ticket{}, err
	}
	var badName error
	who.Name, badName = model.CleanNameUpTo(who.Name, l.config.Limits.Name)
	_, err = g.change(func() (err error) {
		state := g.current()
		if seat, again := state.joinedWith(who.Key); again {
			ticket, err = state.ticketAgain(seat, who)
			return err
		}
		if err := state.mustBeJoinable(held); err != nil {
			return err
		}
		if badName != nil {
			return invalid(badName)
		}
		seat, _ := state.saved.freeSeat()
		player, token := who.player(state.saved.Seed, seat)
		ticket = Ticket{ID: g.id, Seat: seat, Token: token}
		g.resetPresence(seat)
		return g.commitSeating(state.saved.withPlayer(seat, player))
	})
	if err != nil {
		return Ticket{}, err
	}
	return ticket, nil
}

func (s *State) mustBeJoinable(held Token) error {
	switch _, seated := s.seatOf(held); {
	case seated:
		return refuse(Conflict, "refusal.already_seated")
	case s.Status == Playing:
		return refuse(Conflict, "refusal.join_started")
	case s.Status == Over:
		return refuse(Conflict, "refusal.join_over")
	default:
		return nil
	}
}

// commitSeating commits a change to who sits where, which starts the game if no seat is left free.
func (g *game) commitSeating(saved Saved) error {
	saved.drawStarter()
	if err := g.replay(saved); err != nil {
		return err
	}
	return g.commitPlay(&saved)
}

func (s *Saved) drawStarter() {
	if _, waiting := s.freeSeat(); !waiting {
		s.Record.First = model.Seat(draw(len(s.Players)))
	}
}

// Cancel lets the creator take back a game that has not started.
func (l *Lobby) Cancel(code string, token Token) error {
	_, err := l.changeAs(code, token, func(g *game, seat model.Seat) error {
		if g.current().Status != Waiting {
			return refuse(Conflict, "refusal.cancel_started")
		}
		if seat != 0 {
			return errCreatorOnly
		}
		return l.remove(errCancelled, g)
	})
	return err
}
