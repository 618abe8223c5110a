package lobby

import (
	"sync"
	"time"
)

// UsualPause is for Config.Pause. A running lobby reads its clock twice a second.
const UsualPause = 3 * time.Second

// clock notices when the program has been stopped or the computer has slept.
// It checks at every reading, since a request may be the first thing to run afterwards.
type clock struct {
	now   func() time.Time
	pause time.Duration

	mu   sync.Mutex
	last moment
}

// moment is a reading of the clock.
type moment struct {
	now time.Time
	// resumed is since when the lobby has run without a pause.
	resumed time.Time
}

func (c *clock) read() moment {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.now()
	// On some systems only the wall clock, which Round(0) picks, goes on during sleep.
	gap := max(now.Sub(c.last.now), now.Round(0).Sub(c.last.now))
	if c.last.now.IsZero() || c.pause > 0 && gap > c.pause {
		c.last.resumed = now
	}
	c.last.now = now
	return c.last
}

func (c *clock) time() time.Time { return c.read().now }

func latest(first time.Time, others ...time.Time) time.Time {
	for _, other := range others {
		if other.After(first) {
			first = other
		}
	}
	return first
}
