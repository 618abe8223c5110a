package class

import "sync/atomic"

// chore is background work that looks for what there is to do. It has a goroutine only while it runs.
type chore struct {
	run   func()
	wakes atomic.Int32 // not yet handled
}

// wake has the chore run once more, after any run that is under way. It never blocks.
func (c *chore) wake(school *School) {
	if c.wakes.Add(1) > 1 {
		return
	}
	school.spawn(func() {
		for wakes := c.wakes.Load(); wakes > 0; wakes = c.wakes.Add(-wakes) {
			c.run()
		}
	})
}
