package lobby

import "pig/model"

// Create opens a game with its creator in seat 0. The address is where the
// request came from, and counts only towards the limit on games.
func (l *Lobby) Create(name string, rules model.Rules, address string) (id string, token Token, err error) {
	if name, err = cleanName(name, l.config.Limits.Name); err != nil {
		return "", "", err
	}
	if err := rules.Check(); err != nil {
		return "", "", refuse(Invalid, "That game cannot be played: %v.", err)
	}
	token = NewToken()
	players := [2]Player{{Name: name, TokenHash: token.Hash()}}
	t, err := l.lay(Saved{Record: model.Record{Rules: rules}, Players: players}, address, func(saved Saved) error {
		if err := l.config.Storage.Save(saved); err != nil {
			return l.unsaved(err)
		}
		return nil
	})
	if err != nil {
		return "", "", err
	}
	return t.id, token, nil
}

// lay gives a new game its code and dice, has it stored, and then shows it.
func (l *Lobby) lay(saved Saved, address string, store func(Saved) error) (*table, error) {
	var err error
	if saved.ID, saved.Number, err = l.reserve(address); err != nil {
		return nil, err
	}
	saved.Seed, saved.Changed = model.NewSeed(), l.config.Now()
	t, err := newTable(l, saved, address)
	if err == nil {
		err = store(saved)
	}
	if err != nil {
		l.unreserve(saved.ID, address)
		return nil, err
	}
	l.add(t)
	return t, nil
}

// Join takes seat 1, draws who starts, and starts the game. held is any token
// that the caller has for this game already, so that nobody is seated twice.
func (l *Lobby) Join(id, name string, held Token) (Token, error) {
	token := NewToken()
	_, err := l.own(id, func(t *table) error {
		state := t.current()
		if _, seated := state.seatOf(held); seated {
			return refuse(Conflict, "You already have a seat in this game.")
		}
		if state.Status != Waiting {
			return refuse(Conflict, "This game already has two players.")
		}
		name, err := cleanName(name, l.config.Limits.Name)
		if err != nil {
			return err
		}
		saved := state.saved
		saved.Players[1] = Player{Name: name, TokenHash: token.Hash()}
		saved.Record.First = model.Seat(draw(2))
		if err := t.setUp(saved); err != nil {
			return err
		}
		t.see(1)
		return t.commitGame(saved)
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

// Cancel takes back a game that nobody has joined.
func (l *Lobby) Cancel(id string, token Token) error {
	_, err := l.seated(id, token, func(t *table, _ model.Seat) error {
		if t.current().Status != Waiting {
			return refuse(Conflict, "The game has started, so it cannot be cancelled.")
		}
		return l.remove(t, refuse(Unknown, "This game was cancelled."))
	})
	return err
}

// Remove takes any game out of the lobby, for the host.
func (l *Lobby) Remove(id string) error {
	_, err := l.own(id, func(t *table) error {
		if err := t.archive(); err != nil {
			return l.unsaved(err)
		}
		return l.remove(t, refuse(Unknown, "The host removed this game."))
	})
	return err
}

func (l *Lobby) remove(t *table, why error) error {
	if err := l.config.Storage.Delete(t.id); err != nil {
		return l.unsaved(err)
	}
	t.clear(why)
	l.forget(t)
	return nil
}

// Rematch notes that a player wants one. When both do, a new game starts with
// the same seats and tokens, and with the other player first.
func (l *Lobby) Rematch(id string, token Token) (*State, error) {
	return l.seated(id, token, func(t *table, seat model.Seat) error {
		saved := t.current().saved
		if t.current().Status != Over {
			return refuse(Conflict, "A rematch can be asked for once the game is over.")
		}
		if saved.Players[seat].WantsRematch {
			return nil
		}
		saved.Players[seat].WantsRematch = true

		var err error
		if saved.Players[seat.Other()].WantsRematch {
			_, err = l.lay(rematchOf(saved), t.address, func(next Saved) error {
				saved.Next = next.ID
				return t.store(saved, next)
			})
		} else {
			err = t.store(saved)
		}
		if err == nil {
			t.tell(saved)
		}
		return err
	})
}

func rematchOf(old Saved) Saved {
	next := Saved{Record: model.Record{Rules: old.Record.Rules, First: old.Record.First.Other()}, Previous: old.ID}
	for seat, player := range old.Players {
		next.Players[seat] = Player{Name: player.Name, TokenHash: player.TokenHash}
	}
	return next
}
