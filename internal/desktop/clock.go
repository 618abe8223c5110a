//go:build cgo

package desktop

import (
	"sync"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
)

// clock is real time, with Fyne's thread as the game's owner.
type clock struct {
	stopped atomic.Bool
	// working matters after a signal: Fyne ends its loop without telling us, and
	// from then on runs posted work on the goroutine that posts it.
	working sync.Mutex
}

func (c *clock) Now() time.Time { return time.Now() }

func (c *clock) After(delay time.Duration, work func()) (stop func()) {
	timer := time.AfterFunc(delay, work)
	return func() { timer.Stop() }
}

func (c *clock) Post(work func()) {
	if c.stopped.Load() {
		return
	}
	fyne.Do(func() {
		c.working.Lock()
		defer c.working.Unlock()
		if !c.stopped.Load() {
			work()
		}
	})
}

// stop drops all work from now on, and waits for any that is running.
func (c *clock) stop() {
	c.stopped.Store(true)
	c.working.Lock()
	defer c.working.Unlock()
}
