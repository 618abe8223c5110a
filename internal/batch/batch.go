// Package batch lets many goroutines share one slow commit, such as a sync of the disk.
package batch

import (
	"sync"
	"time"
)

// Queue commits together all that was added while its last commit ran. A lone item waits for nothing.
type Queue[T any] struct {
	// Commit gets the items in order. Only one call runs at a time.
	Commit func(items []T) error
	// Pace is the least time from the start of a commit of several items to the start of the next.
	Pace time.Duration

	mu         sync.Mutex
	next, last *round[T] // the one that takes items, and the latest of all
	running    bool
}

// round is the items of one commit.
type round[T any] struct {
	items []T
	done  chan struct{}
	err   error
}

func (r *round[T]) wait() error {
	<-r.done
	return r.err
}

// Add returns at once. wait, which need not be called, gives the result of the item's commit.
func (q *Queue[T]) Add(item T) (wait func() error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.next == nil {
		q.next = &round[T]{done: make(chan struct{})}
		q.last = q.next
	}
	q.next.items = append(q.next.items, item)
	if !q.running {
		q.running = true
		go q.run()
	}
	return q.next.wait
}

// Flush waits for the commits of all that has been added.
func (q *Queue[T]) Flush() {
	q.mu.Lock()
	last := q.last
	q.mu.Unlock()
	if last != nil {
		<-last.done
	}
}

func (q *Queue[T]) run() {
	for r := q.take(); r != nil; r = q.take() {
		started, shared := time.Now(), len(r.items) > 1
		r.err, r.items = q.Commit(r.items), nil
		close(r.done)
		if shared {
			time.Sleep(q.Pace - time.Since(started))
		}
	}
}

// take gives the round that waits, or nil to end the run.
func (q *Queue[T]) take() *round[T] {
	q.mu.Lock()
	defer q.mu.Unlock()
	r := q.next
	q.next, q.running = nil, r != nil
	return r
}
