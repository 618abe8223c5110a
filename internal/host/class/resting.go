package class

import (
	"cmp"
	"slices"
	"time"

	"pig/internal/host/room"
)

// A class that nobody wants rests: it is on the disk alone, until someone asks for it.

const (
	tickEvery = time.Second
	// ticksToFile is how often results that are still changing are written out.
	ticksToFile = 5
	// ticksToRest is counted, so that a clock that jumps puts no class to rest that is in use.
	ticksToRest = 60
	// mostSpare bounds the classes that are in memory only because someone has looked at them.
	mostSpare = 50
)

func (s *School) keepTime() {
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	for ticks := 0; ; ticks++ {
		for _, c := range s.all() {
			c.tick(ticks%ticksToFile == 0)
		}
		select {
		case <-ticker.C:
		case <-s.open.Done():
			return
		}
	}
}

// tick, if it is to catch up, takes up whatever a restart or a failed write left undone.
func (c *Class) tick(catchUp bool) {
	c.refreshPresence()
	if c.audience.IsWatched() {
		c.unusedTicks.Store(0)
	}
	if c.unusedTicks.Add(1) > ticksToRest && c.rest() {
		return
	}
	if catchUp {
		if c.steering.failed.Load() {
			c.steerGames()
		}
		c.turn <- struct{}{}
		c.settle()
		<-c.turn
		c.wakeChores()
	}
}

func (c *Class) wakeChores() {
	if len(c.current().activities) > 0 {
		for _, chore := range []*chore{&c.collecting, &c.reviewing, &c.ranking, &c.filing} {
			chore.wake(c.school)
		}
	}
}

// isCaughtUp reports whether the chores have nothing left to do.
func (c *Class) isCaughtUp() bool {
	s := c.current()
	for _, m := range s.matches() {
		if m.awaitsReview() {
			return false
		}
	}
	for i, a := range s.activities {
		if a, isLeague := a.(*contest); !s.isWorkedOut(i+1) || isLeague && a.over && !a.table.Final {
			return false
		}
	}
	steered := c.steering.underway.Load() == 0 && !c.steering.failed.Load()
	return steered && (s.taught.IsZero() || c.files.checked.Load() == s)
}

// settle tells the storage if the next start need not read the class, and reports whether that is so.
// After damage to the storage, it stores the whole class again. The caller holds c.turn.
func (c *Class) settle() bool {
	if c.whyGone() != nil {
		return false
	}
	summary, losses := c.current().summary(), c.school.config.Storage.Losses()
	summary.Settled = c.isCaughtUp()
	var again []Stored
	switch {
	case losses != c.losses:
		again = c.events
	case c.settled || !summary.Settled:
		return c.settled && summary.Settled
	}
	if err := c.school.config.Storage.Save(summary, again); err != nil {
		c.school.config.Report(err)
		return false
	}
	c.settled, c.losses = summary.Settled, losses
	return c.settled
}

// rest lets go of the class, unless it is in use or has work left.
func (c *Class) rest() bool {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	if c.audience.IsWatched() || !c.settle() {
		return false
	}
	c.leave(room.ErrTryAgain)
	return true
}

// leave takes the class out of memory. The caller holds c.turn.
func (c *Class) leave(why error) {
	c.gone.Store(&why)
	s := c.school
	s.mu.Lock()
	delete(s.classes, c.id)
	s.mu.Unlock()
	for _, p := range c.current().pupils {
		s.pupils.Return(p.Address)
	}
	c.audience.TellAll(changed{})
}

// restSpare keeps few of the classes that have ended, or have not changed since they were read.
func (s *School) restSpare() {
	spare := slices.DeleteFunc(s.all(), func(c *Class) bool { return !c.isSpare() })
	slices.SortFunc(spare, func(a, b *Class) int { return cmp.Compare(a.lastAsked.Load(), b.lastAsked.Load()) })
	for _, c := range spare[:max(0, len(spare)-mostSpare)] {
		c.rest()
	}
}

func (c *Class) isSpare() bool {
	s := c.current()
	return (s.ended || s.version == c.versionRead) && !c.audience.IsWatched()
}
