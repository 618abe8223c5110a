package room

import (
	"slices"
	"sync"
	"time"
)

// Guest is the number of anyone who has shown no token. Other people have a seat's or a pupil's number, from 0.
const Guest = -1

// Audience is the watchers of one game or class, who get updates of type T, and the
// presence of its people. It is safe for concurrent use, and no call waits for a watcher.
type Audience[T any] struct {
	now     func() time.Time
	backlog int
	grace   time.Duration
	opened  time.Time

	mu     sync.Mutex
	people []person[T] // from Guest up
}

type person[T any] struct {
	Presence
	watchers []*Watcher[T]
}

// NewAudience keeps up to backlog updates for each watcher. Someone whose watcher has closed counts as here for grace.
func NewAudience[T any](now func() time.Time, backlog int, grace time.Duration) *Audience[T] {
	return &Audience[T]{now: now, backlog: backlog, grace: grace, opened: now()}
}

// person is called with a.mu held, and its result is good until the next call.
func (a *Audience[T]) person(who int) *person[T] {
	for len(a.people) <= who-Guest {
		a.people = append(a.people, person[T]{Presence: expected(a.opened)})
	}
	return &a.people[who-Guest]
}

// Presence is that of one person at this moment.
func (a *Audience[T]) Presence(who int) Presence {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.person(who).Presence
}

// MarkPresent notes a request.
func (a *Audience[T]) MarkPresent(who int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.person(who).mark(a.now(), RequestGrace)
}

// Reset is for a number that passes to someone else. Its watchers become guests.
func (a *Audience[T]) Reset(who int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, w := range a.person(who).watchers {
		w.list(Guest)
	}
	*a.person(who) = person[T]{Presence: expected(a.now())}
}

// Watchers counts one person's.
func (a *Audience[T]) Watchers(who int) int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.person(who).watchers)
}

// IsWatched reports whether there is any watcher.
func (a *Audience[T]) IsWatched() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.ContainsFunc(a.people, func(p person[T]) bool { return p.watched })
}

// Tell sends an update to the watchers of some people.
func (a *Audience[T]) Tell(update T, people ...int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, who := range people {
		for _, w := range a.person(who).watchers {
			w.send(update)
		}
	}
}

// TellAll sends an update to every watcher.
func (a *Audience[T]) TellAll(update T) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for i := range a.people {
		for _, w := range a.people[i].watchers {
			w.send(update)
		}
	}
}

// Dismiss closes the Updates of every watcher.
func (a *Audience[T]) Dismiss() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for i := range a.people {
		for _, w := range a.people[i].watchers {
			w.closed = true
			close(w.updates)
			w.wake()
		}
		a.people[i].watchers = nil
	}
}
