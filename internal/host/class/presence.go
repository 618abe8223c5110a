package class

import (
	"maps"
	"time"
)

// awayAfter is long enough for a reload, or for a program that asks now and then.
const awayAfter = 15 * time.Second

// presence is what is known of who is here. It is guarded by the class's mu.
type presence struct {
	// opened is when the server took the class up. Nobody's absence began earlier.
	opened time.Time
	seen   map[int]time.Time
	// told is who was away when the teacher last heard.
	told map[int]bool
}

func (c *Class) markPresent(who int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.presence.seen[who] = c.school.config.Now()
}

// away has the pupils with no watcher and no recent request.
func (c *Class) away(s *state) map[int]bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	away, since := map[int]bool{}, c.school.config.Now().Add(-awayAfter)
	for p := range s.present() {
		if len(c.watchers[p.number]) == 0 && !c.presence.seen[p.number].After(since) && !c.presence.opened.After(since) {
			away[p.number] = true
		}
	}
	return away
}

// refreshPresence tells the teacher what the passing of time has changed.
func (c *Class) refreshPresence() {
	c.mu.Lock()
	watched, told := len(c.watchers[teacher]) > 0, c.presence.told
	c.mu.Unlock()
	if watched && !maps.Equal(c.away(c.current()), told) {
		c.wake(teacher)
	}
}

// awayForTeacher is away, and notes that the teacher knows.
func (c *Class) awayForTeacher(s *state) map[int]bool {
	away := c.away(s)
	c.mu.Lock()
	defer c.mu.Unlock()
	if !maps.Equal(away, c.presence.told) {
		c.presence.told = away
		for _, w := range c.watchers[teacher] { // this may be a request, which the sockets know nothing of
			w.wake()
		}
	}
	return away
}
