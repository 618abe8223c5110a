package class

import "sync/atomic"

// worker runs a background job whenever it is woken. The job finds out for itself what there is to do.
type worker struct {
	run   func()
	wakes atomic.Int32 // not yet handled
}

// wake has the worker run once more, after any run that is under way. It never blocks.
func (c *worker) wake(school *School) {
	if c.wakes.Add(1) > 1 {
		return
	}
	school.spawn(func() {
		for wakes := c.wakes.Load(); wakes > 0; wakes = c.wakes.Add(-wakes) {
			c.run()
		}
	})
}
