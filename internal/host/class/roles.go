package class

import (
	"slices"

	"pig/internal/host/room"
)

// Whoever looks at a class is one of these, or a pupil's number.
const (
	teacher = 0
	guest   = room.Guest
)

// Visitor is whoever holds a token, or none.
type Visitor struct {
	class *Class
	who   int
	token room.Token
	hash  room.Hash // of token
}

// Teacher may change the class.
type Teacher struct{ Visitor }

// Pupil may take part in it.
type Pupil struct{ Visitor }

// Visit finds whose a token is. Without one, the visitor is a guest.
func (c *Class) Visit(token room.Token) (Visitor, error) {
	who, err := c.current().holderOf(token)
	if err != nil {
		return Visitor{}, err
	}
	c.audience.MarkPresent(who)
	return Visitor{c, who, token, token.Hash()}, nil
}

// AsTeacher refuses any token but the teacher's.
func (c *Class) AsTeacher(token room.Token) (Teacher, error) {
	if v, err := c.Visit(token); err == nil && v.who == teacher {
		return Teacher{v}, nil
	}
	return Teacher{}, room.Refuse(room.Forbidden, "class.teacher_only")
}

// AsPupil refuses any token but a pupil's.
func (c *Class) AsPupil(token room.Token) (Pupil, error) {
	v, err := c.Visit(token)
	if err == nil && v.who <= teacher {
		return Pupil{}, room.Refuse(room.Forbidden, "class.pupils_only")
	}
	return Pupil{v}, err
}

// holderOf compares hashes, so its timing reveals nothing of a token.
func (s *state) holderOf(token room.Token) (who int, err error) {
	if token == "" {
		return guest, nil
	}
	hashed := token.Hash()
	if hashed == s.Teacher.Token || hashed == s.hostTokenHash {
		return teacher, nil
	}
	for _, p := range s.pupils {
		switch {
		case p.Token == hashed && p.removed:
			return guest, errRemoved
		case p.Token == hashed:
			return p.number, nil
		case slices.Contains(p.oldTokens, hashed):
			return guest, room.Refuse(room.Forbidden, "class.moved")
		}
	}
	return guest, room.Refuse(room.Forbidden, "class.stranger")
}

// asOf checks the visitor against a later state, in which a pupil may have been removed or merged.
func (v Visitor) asOf(s *state) (_ Visitor, err error) {
	if p := s.pupil(v.who); v.who > teacher && (p == nil || p.Token != v.hash) {
		v.who, err = s.holderOf(v.token)
	}
	return v, err
}

func (p Pupil) change(decide decision) error {
	return p.class.change(func(s *state) (event, error) {
		switch now, err := p.asOf(s); {
		case err != nil:
			return nil, err
		case now.who != p.who:
			return nil, room.ErrTryAgain
		default:
			return decide(s)
		}
	})
}
