package class

import (
	"cmp"
	"fmt"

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

// InMemory is the class with this very code, or nil if there is none or it rests.
func (s *School) InMemory(id string) *Class {
	s.mu.RLock()
	defer s.mu.RUnlock()
	c := s.classes[id]
	if c != nil {
		c.markAsked()
	}
	return c
}

func (c *Class) markAsked() {
	c.unusedTicks.Store(0)
	c.lastAsked.Store(c.school.askings.Add(1))
}

// List is all the classes, the latest first.
func (s *School) List() ([]Summary, error) {
	all, err := s.config.Storage.All()
	return all, s.config.Report.ReadFailed(err)
}

// fetch gives the class that has one of these exact codes, from the disk if need be. It is nil unless there is just one.
func (s *School) fetch(ids ...string) (*Class, error) {
	c, isNew, err := s.read(ids)
	if isNew {
		c.collect()
		if c.steering.failed.Load() {
			c.steerGames()
		}
		c.wakeChores()
		s.restSpare()
	}
	return c, err
}

func (s *School) read(ids []string) (c *Class, isNew bool, err error) {
	if len(ids) == 0 {
		return nil, false, nil
	}
	s.opening.Lock()
	defer s.opening.Unlock()
	// Memory is looked at before the disk, so that a class which goes to rest in between is not read from a stale summary.
	inMemory := map[string]*Class{}
	for _, id := range ids {
		inMemory[id] = s.InMemory(id)
	}
	found, err := s.config.Storage.Find(ids...)
	switch {
	case err != nil || len(found) != 1:
		return nil, false, s.config.Report.ReadFailed(err)
	case found[0].Deleted:
		return nil, false, errGone
	case inMemory[found[0].ID] != nil:
		return inMemory[found[0].ID], false, nil
	}
	c, err = s.takeUp(found[0])
	return c, c != nil, err
}

// takeUp brings a stored class into memory, as far as its events make sense. The caller holds s.opening.
func (s *School) takeUp(stored Summary) (*Class, error) {
	losses := s.config.Storage.Losses()
	events, err := s.config.Storage.Events(stored.ID)
	if err != nil {
		return nil, s.config.Report.ReadFailed(err)
	}
	if s.config.Storage.Losses() != losses { // the file was rescued during this read, after stored was read
		stored.Events = cmp.Or(stored.Events, Doubtful)
	}
	first, loss := replay(stored, events)
	if loss != nil {
		s.config.Report(fmt.Errorf("class %q is stored wrongly, and only its first %d events are used: %w", stored.ID, first.stored, loss))
	}
	if first.Secret == "" {
		return nil, errDamaged
	}
	c := newClass(s, first)
	c.events, c.settled = events, stored.Settled
	if stored.Settled && loss == nil {
		for number, note := range first.filed {
			c.files.done[number] = note.results
		}
	} else {
		c.steering.failed.Store(true) // a crash may have cut it short
	}
	if loss != nil {
		gap := &damaged{After: first.stored, Through: max(stored.Events, events[len(events)-1].Number)}
		if err := c.change(func(*state) (event, error) { return gap, nil }); err != nil {
			return nil, err
		}
	}
	c.versionRead = c.current().version
	for _, p := range first.pupils {
		s.pupils.Force(p.Address)
	}
	s.add(c)
	return c, nil
}
