package lobby

import (
	"sync"
	"time"
)

// Limits bound what players can make the lobby hold.
type Limits struct {
	// Games is how many may be waiting or running. As many finished ones are kept.
	Games int
	// Moves is for one game.
	Moves int
	// Name is in characters.
	Name int
	// Expiry is how long a game is kept with neither player there.
	Expiry time.Duration
}

// DefaultLimits are far above what a school needs.
func DefaultLimits() Limits {
	return Limits{Games: 5000, Moves: 10000, Name: 40, Expiry: time.Hour}
}

// Quota shares a limit out, so that one runaway program cannot take all of it.
type Quota struct {
	limit, share int

	mu    sync.Mutex
	total int
	taken map[string]int
}

// NewQuota lets one address have half of limit, or 1,000 if that is more:
// a whole school may be behind it.
func NewQuota(limit int) *Quota {
	return &Quota{limit: limit, share: max(limit/2, 1000), taken: map[string]int{}}
}

// Take counts one more for address, or refuses, naming the things that are counted.
func (q *Quota) Take(address, things string) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.total >= q.limit:
		return refuse(Full, "The server has reached its limit of %d %s. Try again soon.", q.limit, things)
	case address != "" && q.taken[address] >= q.share:
		return refuse(Full, "Your address has reached its limit of %d %s. Try again soon.", q.share, things)
	}
	q.total++
	q.taken[address]++
	return nil
}

// force counts what exists already, whatever the limit is now.
func (q *Quota) force(address string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total++
	q.taken[address]++
}

// Return undoes one Take.
func (q *Quota) Return(address string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total--
	if q.taken[address]--; q.taken[address] == 0 {
		delete(q.taken, address)
	}
}
