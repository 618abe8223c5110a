package class

import (
	"pig/internal/host/room"
	"pig/model"
)

// Ticket is a place in a class, with the secret that proves it. A teacher's has no pupil or name.
type Ticket struct {
	ID    string     `json:"id"`
	Token room.Token `json:"token"`
	Pupil int        `json:"pupil,omitempty"`
	Name  string     `json:"name,omitempty"`
}

// credentials are what is kept of a teacher's or a pupil's request for a place.
type credentials struct {
	Token room.Hash `json:"token"`
	// Key is of the retry key, and zero if there was none.
	Key     room.Hash `json:"key,omitzero"`
	Address string    `json:"address"`
}

// admit gives a token that the same retry key will give again.
func admit(who room.Applicant, secret model.Seed, number int) (credentials, room.Token) {
	token, key := who.Admit(secret, number)
	return credentials{Token: token.Hash(), Key: key, Address: who.Address}, token
}

type opened struct {
	Teacher credentials `json:"teacher"`
	// Secret goes into the tokens that are derived from retry keys.
	Secret model.Seed `json:"secret"`
}

func (e *opened) apply(d *draft) error {
	d.opened, d.began = *e, d.now
	d.hostTokenHash = d.hostToken().Hash()
	return nil
}

// hostToken is a second teacher's token. It is derived from the secret, so that the host can always be given it.
func (s *state) hostToken() room.Token { return room.RetryKey("spare").Token(s.Secret, guest) }

// TeacherTicket is for the host, who may open any class as its teacher. The teacher's own token stays good.
func (c *Class) TeacherTicket() Ticket { return Ticket{ID: c.id, Token: c.current().hostToken()} }

// Create opens a class, and gives the teacher's ticket. The applicant needs no name.
func (s *School) Create(who room.Applicant) (Ticket, error) {
	ticket, err := s.create(who)
	if err != nil || ticket.Token != "" {
		s.unloadIdle()
		return ticket, err
	}
	c, err := s.Find(ticket.ID)
	if err != nil {
		return Ticket{}, err
	}
	_, ticket.Token = admit(who, c.current().Secret, teacher)
	return ticket, nil
}

// create gives a ticket without a token if the same retry key has opened a class already.
func (s *School) create(who room.Applicant) (ticket Ticket, err error) {
	s.opening.Lock()
	defer s.opening.Unlock()
	earlier, err := s.config.Storage.OpenedWith(who.Key.Hash())
	if err != nil {
		return Ticket{}, s.config.Report.ReadFailed(err)
	}
	if len(earlier) > 0 {
		return Ticket{ID: earlier[0].ID}, nil
	}
	if err := s.checkLimits(who.Address); err != nil {
		return Ticket{}, err
	}
	ticket.ID, err = room.FreeCode(s.isTaken)
	if err != nil {
		return Ticket{}, err
	}
	c, e := newClass(s, &state{id: ticket.ID}), &opened{Secret: model.NewSeed()}
	e.Teacher, ticket.Token = admit(who, e.Secret, teacher)
	if err := c.change(func(*state) (event, error) { return e, nil }); err != nil {
		return Ticket{}, err
	}
	s.add(c)
	return ticket, nil
}

// isTaken looks at the games too, since their codes are typed into the same box.
func (s *School) isTaken(id string) (bool, error) {
	if taken, err := s.HasCode(id); taken || err != nil {
		return true, s.config.Report.ReadFailed(err)
	}
	game, err := s.config.Lobby.Peek(id)
	return game != nil, err
}

// HasCode reports whether any class has this very code, or had it.
func (s *School) HasCode(id string) (bool, error) {
	classes, err := s.config.Storage.Find(id)
	return len(classes) > 0, err
}

func (s *School) checkLimits(address string) error {
	limits, going, ownGoing := s.config.Limits, 0, 0
	for _, c := range s.all() {
		if c.current().ended || c.isIdle() {
			continue
		}
		going++
		if c.current().Teacher.Address == address {
			ownGoing++
		}
	}
	switch stored, ownStored, err := s.config.Storage.Count(address); {
	case err != nil:
		return s.config.Report.ReadFailed(err)
	case ownGoing >= limits.AddressClasses:
		return room.Refuse(room.Full, "class.address_classes_full", room.Most(limits.AddressClasses))
	case going >= limits.Classes:
		return room.Refuse(room.Full, "class.classes_full", room.Most(limits.Classes))
	case ownStored >= limits.Stored/2:
		return room.Refuse(room.Full, "class.stored_full", room.Most(limits.Stored/2))
	case stored >= limits.Stored:
		return room.Refuse(room.Full, "class.stored_full", room.Most(limits.Stored))
	default:
		return nil
	}
}
