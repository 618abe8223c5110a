package class

import (
	"slices"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/host/shortcode"
	"pig/model"
)

// Ticket is a place in a class, with the secret that proves it. A teacher's has no pupil or name.
type Ticket struct {
	ID    string      `json:"id"`
	Token lobby.Token `json:"token"`
	Pupil int         `json:"pupil,omitempty"`
	Name  string      `json:"name,omitempty"`
}

// credentials are what is kept of a teacher's or a pupil's request for a place.
type credentials struct {
	Token hash `json:"token"`
	// Key is of the retry key, and zero if there was none.
	Key     hash   `json:"key,omitzero"`
	Address string `json:"address"`
}

// admit gives a token that the same retry key will give again.
func admit(who lobby.Applicant, secret model.Seed, number int) (credentials, lobby.Token) {
	kept, token := credentials{Address: who.Address}, lobby.NewToken()
	if who.Key != "" {
		kept.Key, token = hash(who.Key.Hash()), who.Key.Token(secret, model.Seat(number))
	}
	kept.Token = hash(token.Hash())
	return kept, token
}

type opened struct {
	Teacher credentials `json:"teacher"`
	// Secret goes into the tokens that are derived from retry keys.
	Secret model.Seed `json:"secret"`
}

func (e *opened) apply(d *draft) error {
	d.opened, d.began = *e, d.now
	return nil
}

// Create opens a class, and gives the teacher's ticket. The applicant needs no name.
func (s *School) Create(who lobby.Applicant) (Ticket, error) {
	s.opening.Lock()
	defer s.opening.Unlock()
	key := hash(who.Key.Hash())
	for _, c := range s.all() {
		if earlier := c.current(); earlier.Teacher.Key == key {
			_, token := admit(who, earlier.Secret, teacher)
			return Ticket{ID: c.id, Token: token}, nil
		}
	}
	if err := s.makeRoom(who.Address); err != nil {
		return Ticket{}, err
	}
	c, e := newClass(s, &state{id: s.freeCode()}), &opened{Secret: model.NewSeed()}
	ticket := Ticket{ID: c.id}
	e.Teacher, ticket.Token = admit(who, e.Secret, teacher)
	if err := c.change(func(*state) (event, error) { return e, nil }); err != nil {
		return Ticket{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.classes[c.id] = c
	return ticket, nil
}

// freeCode is no game's either, since both are typed into one box.
func (s *School) freeCode() string {
	for {
		id := shortcode.New()
		s.mu.RLock()
		_, taken := s.classes[id]
		s.mu.RUnlock()
		if !taken && s.config.Lobby.Peek(id) == nil {
			return id
		}
	}
}

// emptyPatience is how long a class with no pupils is safe from giving way.
const emptyPatience = 10 * time.Minute

// makeRoom lets the stalest class that is ended or empty give way at a limit.
func (s *School) makeRoom(address string) error {
	limits, all := s.config.Limits, s.all()
	own := slices.DeleteFunc(slices.Clone(all), func(c *Class) bool { return c.current().Teacher.Address != address })
	candidates, full := all, refuse(lobby.Full, "class.classes_full", most(limits.Classes))
	if len(own) >= limits.AddressClasses {
		candidates, full = own, refuse(lobby.Full, "class.address_classes_full", most(limits.AddressClasses))
	} else if len(all) < limits.Classes {
		return nil
	}
	slices.SortFunc(candidates, func(a, b *Class) int { return a.current().changed.Compare(b.current().changed) })
	spare := func(class *state) bool {
		return class.ended || len(class.pupils) == 0 && s.config.Now().Sub(class.changed) >= emptyPatience
	}
	for _, c := range candidates {
		if c.dismissIf(spare) {
			return nil
		}
	}
	return full
}
