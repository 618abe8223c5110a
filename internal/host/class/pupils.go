package class

import (
	"slices"
	"strconv"
	"strings"

	"pig/internal/host/room"
	"pig/model"
)

// pupil is shared between states, so a change makes a new one.
type pupil struct {
	joined
	number int
	// These are Name and Typed, for comparing.
	folded, foldedTyped string
	renamed             bool
	// oldTokens are of the phones that the pupil has moved from.
	oldTokens []room.Hash

	// removed is also for an entry that has been merged into another.
	removed bool
	// removal is shared by those who were removed together. It is 0 if the pupil cannot be brought back.
	removal int64
	// keptThrough is the last activity whose results a removed pupil stays in.
	keptThrough int
}

type joined struct {
	credentials
	// Typed is the name that was asked for, and Name the one that is shown.
	Typed string `json:"typed"`
	Name  string `json:"name"`
	// Device is the same for all who join this class from one browser. Releases up to 1.1.0 stored none.
	Device string `json:"device,omitzero"`
}

func (e *joined) apply(d *draft) error {
	p := &pupil{joined: *e, number: len(d.pupils) + 1, folded: model.FoldName(e.Name), foldedTyped: model.FoldName(e.Typed)}
	d.pupils = append(d.pupils, p)
	d.ifRunning(func(a activity) { a.join(p.number) })
	return nil
}

// Join gives a pupil's ticket. held is any token that the caller has for this class already, so that nobody joins twice.
func (c *Class) Join(who room.Applicant, held room.Token) (ticket Ticket, err error) {
	limits, counted := c.school.config.Limits, false
	who.Name, err = model.CleanNameUpTo(who.Name, limits.Name)
	if err != nil {
		return Ticket{}, room.RefuseFor(room.Invalid, err)
	}
	key := who.Key.Hash()
	err = c.change(func(s *state) (_ event, err error) {
		if at := slices.IndexFunc(s.pupils, func(p *pupil) bool { return p.Key == key }); at >= 0 {
			ticket, err = s.repeatTicket(s.pupils[at], who)
			return nil, err
		}
		if err := s.checkJoinable(who.Address, held, limits); err != nil {
			return nil, err
		}
		if err := c.school.pupils.Take(who.Address); err != nil {
			return nil, err
		}
		counted, ticket = true, Ticket{ID: s.id, Pupil: len(s.pupils) + 1}
		ticket.Name = s.uniqueName(who.Name, ticket.Pupil, limits.Name)
		e := &joined{Typed: who.Name, Name: ticket.Name, Device: room.PersonID(who.Device, s.Secret.Hash())}
		e.credentials, ticket.Token = admit(who, s.Secret, ticket.Pupil)
		c.audience.MarkPresent(ticket.Pupil)
		return e, nil
	})
	if err != nil {
		if counted {
			c.school.pupils.Return(who.Address)
		}
		return Ticket{}, err
	}
	return ticket, nil
}

// repeatTicket checks the name too: two pupils' programs may well both use the key "1".
func (s *state) repeatTicket(p *pupil, who room.Applicant) (Ticket, error) {
	if p.Typed != who.Name {
		return Ticket{}, room.ErrKeyReused
	}
	_, token := admit(who, s.Secret, p.number)
	holder, err := s.holderOf(token)
	if err != nil {
		return Ticket{}, err
	}
	return Ticket{ID: s.id, Token: token, Pupil: holder, Name: s.pupil(holder).Name}, nil
}

func (s *state) checkJoinable(address string, held room.Token, limits Limits) error {
	present, fromAddress := 0, 0
	for p := range s.present() {
		present++
		if p.Address == address {
			fromAddress++
		}
	}
	switch holder, _ := s.holderOf(held); {
	case s.ended:
		return errEnded
	case holder > teacher:
		return room.Refuse(room.Conflict, "class.already_joined")
	case s.doorClosed:
		return room.Refuse(room.Conflict, "class.door_closed")
	case present >= limits.Pupils:
		return room.Refuse(room.Full, "class.full", room.Most(limits.Pupils))
	case len(s.pupils) >= limits.Joins:
		return room.Refuse(room.Full, "class.full", room.Most(limits.Joins))
	case fromAddress >= limits.AddressPupils:
		return room.Refuse(room.Full, "class.address_pupils_full", room.Most(limits.AddressPupils))
	default:
		return nil
	}
}

// uniqueName adds a number to a name that another pupil has, ignoring case, and keeps it within longest characters.
func (s *state) uniqueName(name string, number, longest int) string {
	isOther := func(p *pupil) bool { return p.number != number && !p.removed }
	folded := model.FoldName(name)
	if !slices.ContainsFunc(s.pupils, func(p *pupil) bool { return isOther(p) && p.folded == folded }) {
		return name
	}
	taken := make(map[string]bool, len(s.pupils))
	for _, p := range s.pupils {
		if isOther(p) {
			taken[p.folded] = true
		}
	}
	for letters, n := []rune(name), 2; ; n++ {
		suffix := " " + strconv.Itoa(n)
		kept := letters[:min(len(letters), max(1, longest-len(suffix)))]
		if numbered := strings.TrimSpace(string(kept)) + suffix; !taken[model.FoldName(numbered)] {
			return numbered
		}
	}
}

type renamed struct {
	Pupil int    `json:"pupil"`
	Name  string `json:"name"`
}

func (e *renamed) apply(d *draft) error {
	if d.pupil(e.Pupil) == nil {
		return errNoPupil
	}
	d.changePupil(e.Pupil, func(p *pupil) { p.Name, p.folded, p.renamed = e.Name, model.FoldName(e.Name), true })
	return nil
}

// Rename gives a pupil another name, in the results too.
func (t Teacher) Rename(pupil int, name string) error {
	longest := t.class.school.config.Limits.Name
	name, err := model.CleanNameUpTo(name, longest)
	if err != nil {
		return room.RefuseFor(room.Invalid, err)
	}
	return t.change(func(s *state) (event, error) { return &renamed{pupil, s.uniqueName(name, pupil, longest)}, nil })
}

func (d *draft) changePupil(number int, change func(*pupil)) {
	p := *d.pupils[number-1]
	change(&p)
	d.pupils[number-1], d.notifyAll = &p, true // an opponent's name or a place may change with it
}
