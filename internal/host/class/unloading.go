package class

import (
	"cmp"
	"slices"
	"time"

	"pig/internal/host/room"
)

// A class that nobody uses is unloaded: it stays on the disk alone until someone asks for it.

const (
	tickEvery = time.Second
	// ticksToCatchUp is how often changed results are written to files, and failed work is tried again.
	ticksToCatchUp = 5
	// ticksToUnload counts ticks and not time, so that a jump of the clock unloads no class in use.
	ticksToUnload = 60
	// maxIdle bounds the classes that are in memory only because someone has looked at them.
	maxIdle = 50
)

func (s *School) tickLoop() {
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	for ticks := 0; ; ticks++ {
		for _, c := range s.all() {
			c.tick(ticks%ticksToCatchUp == 0)
		}
		select {
		case <-ticker.C:
		case <-s.ctx.Done():
			return
		}
	}
}

// tick unloads an unused class. With catchUp, it also restarts whatever a crash or a failed write left undone.
func (c *Class) tick(catchUp bool) {
	c.refreshPresence()
	if c.audience.IsWatched() {
		c.unusedTicks.Store(0)
	}
	if c.unusedTicks.Add(1) > ticksToUnload && c.unload() {
		return
	}
	if catchUp {
		if c.gameSync.failed.Load() {
			c.syncGames()
		}
		c.commitLock <- struct{}{}
		c.saveSettled()
		<-c.commitLock
		c.wakeWorkers()
	}
}

func (c *Class) wakeWorkers() {
	if len(c.current().activities) > 0 {
		for _, worker := range []*worker{&c.collector, &c.reviewer, &c.ranker, &c.exporter, &c.thrower} {
			worker.wake(c.school)
		}
	}
}

// isCaughtUp reports whether the workers have nothing left to do.
func (c *Class) isCaughtUp() bool {
	s := c.current()
	for _, m := range s.matches() {
		if m.awaitsReview() {
			return false
		}
	}
	for i, a := range s.activities {
		if a, isLeague := a.(*ruleLeague); !s.hasCurrentTable(i+1) || isLeague && a.over && !a.table.Final {
			return false
		}
	}
	synced := c.gameSync.underway.Load() == 0 && !c.gameSync.failed.Load()
	return synced && (s.taught.IsZero() || c.files.checked.Load() == s)
}

// saveSettled marks a class with no work left as settled, so that the next start need not load it, and reports whether
// it is. If the storage has lost data, it stores all the events again. The caller holds c.commitLock.
func (c *Class) saveSettled() bool {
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

// unload takes the class out of memory, unless it is in use or has work left.
func (c *Class) unload() bool {
	c.commitLock <- struct{}{}
	defer func() { <-c.commitLock }()
	if c.audience.IsWatched() || !c.saveSettled() {
		return false
	}
	c.removeFromMemory(room.ErrTryAgain)
	return true
}

// removeFromMemory is called with c.commitLock held.
func (c *Class) removeFromMemory(why error) {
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

// unloadIdle unloads all but the maxIdle most recently used of the idle classes.
func (s *School) unloadIdle() {
	idle := slices.DeleteFunc(s.all(), func(c *Class) bool { return !c.isIdle() })
	slices.SortFunc(idle, func(a, b *Class) int { return cmp.Compare(a.lastLookup.Load(), b.lastLookup.Load()) })
	for _, c := range idle[:max(0, len(idle)-maxIdle)] {
		c.unload()
	}
}

// isIdle reports whether nobody watches the class, and it has ended or has not changed since it was loaded.
func (c *Class) isIdle() bool {
	s := c.current()
	return (s.ended || s.version == c.loadedVersion) && !c.audience.IsWatched()
}
