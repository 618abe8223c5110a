package class

import (
	"cmp"
	"fmt"
)

// fetch gives the class that has one of these exact codes, from the disk if need be. It is nil if none has, or several have.
func (s *School) fetch(ids ...string) (*Class, error) {
	c, isNew, err := s.read(ids)
	if isNew {
		c.collectResults()
		if c.gameSync.failed.Load() {
			c.syncGames()
		}
		c.wakeWorkers()
		s.unloadIdle()
	}
	return c, err
}

func (s *School) read(ids []string) (c *Class, isNew bool, err error) {
	if len(ids) == 0 {
		return nil, false, nil
	}
	s.opening.Lock()
	defer s.opening.Unlock()
	// Memory is checked before the disk, so that a class which is unloaded in between is not loaded from a stale summary.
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
	c, err = s.loadClass(found[0])
	return c, c != nil, err
}

// loadClass brings a stored class into memory, as far as its events make sense. The caller holds s.opening.
func (s *School) loadClass(stored Summary) (*Class, error) {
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
		c.gameSync.failed.Store(true) // a crash may have cut it short
	}
	if loss != nil {
		gap := &damaged{After: first.stored, Through: max(stored.Events, events[len(events)-1].Number)}
		if err := c.change(func(*state) (event, error) { return gap, nil }); err != nil {
			return nil, err
		}
	}
	c.loadedVersion = c.current().version
	for _, p := range first.pupils {
		s.pupils.Force(p.Address)
	}
	s.add(c)
	return c, nil
}
