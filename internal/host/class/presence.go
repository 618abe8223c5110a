package class

import "maps"

// away has the pupils with no watcher and no recent request.
func (c *Class) away(s *state) map[int]bool {
	away, now := map[int]bool{}, c.school.config.Now()
	for p := range s.present() {
		if c.audience.Presence(p.number).Away(now) {
			away[p.number] = true
		}
	}
	return away
}

// refreshPresence tells the teacher what the passing of time has changed.
func (c *Class) refreshPresence() {
	if c.audience.Watchers(teacher) > 0 {
		c.awayForTeacher(c.current())
	}
}

// awayForTeacher is away. If that has changed, it tells the teacher's watchers, since the caller may be none of them.
func (c *Class) awayForTeacher(s *state) map[int]bool {
	away := c.away(s)
	c.mu.Lock()
	defer c.mu.Unlock()
	if !maps.Equal(away, c.lastAway) {
		c.lastAway = away
		c.audience.Tell(changed{}, teacher)
	}
	return away
}
