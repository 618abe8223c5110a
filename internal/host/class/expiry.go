package class

import "time"

const (
	tickEvery = time.Second
	// ticksToFile is how often results that are still changing are written out.
	ticksToFile = 5

	endedExpiry = 24 * time.Hour
	// idleExpiry lasts until a fortnightly lesson.
	idleExpiry = 15 * 24 * time.Hour
)

func (s *School) keepTime() {
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	for ticks := 0; ; ticks++ {
		for _, c := range s.all() {
			if c.refreshPresence(); ticks%ticksToFile == 0 {
				c.catchUp()
			}
		}
		select {
		case <-ticker.C:
		case <-s.open.Done():
			return
		}
	}
}

// catchUp takes up whatever a restart or a failed write left undone, and lets an old class go.
func (c *Class) catchUp() {
	c.wakeChores()
	c.dismissIf(func(s *state) bool {
		now := c.school.config.Now()
		return now.Sub(s.changed) >= idleExpiry || s.ended && now.Sub(s.endedAt) >= endedExpiry
	})
}

func (c *Class) wakeChores() {
	if len(c.current().activities) > 0 {
		for _, chore := range []*chore{&c.collecting, &c.reviewing, &c.ranking, &c.filing} {
			chore.wake(c.school)
		}
	}
}

// dismissIf deletes the class if it is due, but never before its results are filed.
func (c *Class) dismissIf(due func(*state) bool) (dismissed bool) {
	if !due(c.current()) || !c.fileAll() {
		return false
	}
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	school, last := c.school, c.current()
	if c.gone.Load() || !due(last) {
		return false
	}
	if err := school.config.Storage.Delete(c.id); err != nil {
		school.config.Report(err)
		return false
	}
	c.gone.Store(true)
	school.mu.Lock()
	delete(school.classes, c.id)
	school.mu.Unlock()
	for _, p := range last.pupils {
		school.pupils.Return(p.Address)
	}
	c.wakeAll()
	return true
}
