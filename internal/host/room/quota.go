package room

import "sync"

// Quota shares a limit out, so that one runaway program cannot take all of it.
type Quota struct {
	limit, share int
	refusals     QuotaRefusals

	mu    sync.Mutex
	total int
	taken map[string]int
}

// QuotaRefusals are the ids of the messages for the whole limit and for an address's share.
type QuotaRefusals struct{ All, Address string }

// NewQuota lets one address have half of limit, or 1,000 if that is more:
// a whole school may be behind it.
func NewQuota(limit int, refusals QuotaRefusals) *Quota {
	return &Quota{limit: limit, share: max(limit/2, 1000), refusals: refusals, taken: map[string]int{}}
}

// Take counts one more for address, or refuses.
func (q *Quota) Take(address string) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.total < q.limit && !q.usedUpLocked(address):
		q.total++
		q.taken[address]++
		return nil
	case q.total >= q.limit:
		return Refuse(Full, q.refusals.All, Most(q.limit))
	default:
		return Refuse(Full, q.refusals.Address, Most(q.share))
	}
}

// UsedUp reports whether address has the whole of its share.
func (q *Quota) UsedUp(address string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.usedUpLocked(address)
}

// usedUpLocked is false for the empty address, which is that of every game stored by release 1.0.0.
func (q *Quota) usedUpLocked(address string) bool {
	return address != "" && q.taken[address] >= q.share
}

// Force counts what exists already, whatever the limit is now.
func (q *Quota) Force(address string) {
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
	q.taken[address]--
	if q.taken[address] == 0 {
		delete(q.taken, address)
	}
}
