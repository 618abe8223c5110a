// Package handclock is a clock that tests drive by hand, so that they decide
// the order of timers and posted work, and never sleep.
package handclock

import (
	"slices"
	"time"
)

// Clock runs everything on the goroutine that drives it. Its zero value is ready.
type Clock struct {
	elapsed time.Duration
	timers  []*timer
	posted  []func()
}

type timer struct {
	due  time.Duration
	work func()
}

// Now starts at noon on the first day of 2026.
func (c *Clock) Now() time.Time {
	return time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC).Add(c.elapsed)
}

// After sets a timer.
func (c *Clock) After(delay time.Duration, work func()) (stop func()) {
	set := &timer{c.elapsed + delay, work}
	later := slices.IndexFunc(c.timers, func(t *timer) bool { return t.due > set.due })
	if later < 0 {
		later = len(c.timers)
	}
	c.timers = slices.Insert(c.timers, later, set)
	return func() { c.timers = slices.DeleteFunc(c.timers, func(t *timer) bool { return t == set }) }
}

// Post queues work for the next Advance.
func (c *Clock) Post(work func()) { c.posted = append(c.posted, work) }

// FireNext jumps to the next timer and runs it, but leaves what it posts
// waiting: the moment at which a stale move is on its way.
func (c *Clock) FireNext() {
	next := c.timers[0]
	c.timers, c.elapsed = c.timers[1:], next.due
	next.work()
}

// Advance runs all the work that falls due within span.
func (c *Clock) Advance(span time.Duration) {
	end := c.elapsed + span
	for {
		switch {
		case len(c.posted) > 0:
			work := c.posted[0]
			c.posted = c.posted[1:]
			work()
		case len(c.timers) > 0 && c.timers[0].due <= end:
			c.FireNext()
		default:
			c.elapsed = end
			return
		}
	}
}

// AdvanceBackwards is Advance(0) with the timers that are due run last first, as goroutines may.
func (c *Clock) AdvanceBackwards() {
	due := 0
	for due < len(c.timers) && c.timers[due].due <= c.elapsed {
		due++
	}
	slices.Reverse(c.timers[:due])
	c.Advance(0)
}
