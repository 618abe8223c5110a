package class

import (
	"cmp"

	"pig/internal/host/room"
)

// Find takes a code or a link as a person typed it, and gives a class only if the text can mean no other.
func (s *School) Find(text string) (*Class, error) {
	if c := s.InMemory(text); c != nil {
		return c, nil
	}
	typed := room.Parse(text)
	for _, ids := range [][]string{typed.Readings, typed.Meanings} {
		if c, err := s.fetch(ids...); c != nil || err != nil {
			return c, err
		}
	}
	var open []string
	for _, c := range s.all() {
		if !c.current().ended {
			open = append(open, c.id)
		}
	}
	return nil, cmp.Or(typed.DidYouMean("class.did_you_mean", open), ErrUnknown)
}

// InMemory is the class with exactly this code, or nil if it is not in memory.
func (s *School) InMemory(id string) *Class {
	s.mu.RLock()
	defer s.mu.RUnlock()
	c := s.classes[id]
	if c != nil {
		c.markUsed()
	}
	return c
}

func (c *Class) markUsed() {
	c.unusedTicks.Store(0)
	c.lastLookup.Store(c.school.lookups.Add(1))
}

// List is all the classes, the latest first.
func (s *School) List() ([]Summary, error) {
	all, err := s.config.Storage.All()
	return all, s.config.Report.ReadFailed(err)
}
