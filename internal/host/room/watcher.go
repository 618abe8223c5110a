package room

import "slices"

// Watcher follows one game or class. A slow one delays nobody: it misses the oldest updates, and always gets the latest.
type Watcher[T any] struct {
	audience *Audience[T]
	updates  chan T
	// These are guarded by the audience's mu.
	wake   func()
	who    int
	closed bool
}

// Watch adds a guest's watcher, with one update waiting.
func (a *Audience[T]) Watch(first T) *Watcher[T] {
	a.mu.Lock()
	defer a.mu.Unlock()
	w := &Watcher[T]{audience: a, updates: make(chan T, a.backlog), wake: func() {}}
	w.list(Guest)
	w.send(first)
	return w
}

// Updates gives them in order.
func (w *Watcher[T]) Updates() <-chan T { return w.updates }

// Notify has wake called now, and whenever Updates has more or is closed, so that
// no goroutine need wait on it. wake must not block or call the game or the class.
func (w *Watcher[T]) Notify(wake func()) {
	w.audience.mu.Lock()
	defer w.audience.mu.Unlock()
	w.wake = wake
	wake()
}

// Who is the number of the person who is watching, or Guest.
func (w *Watcher[T]) Who() int {
	w.audience.mu.Lock()
	defer w.audience.mu.Unlock()
	return w.who
}

// Identify makes this the watcher of a person, who counts as here for as long as it lasts.
func (w *Watcher[T]) Identify(who int) {
	w.ifOpen(func() {
		w.unlist()
		w.markPresent(who)
		w.list(who)
	})
}

// Send gives an update to this watcher alone.
func (w *Watcher[T]) Send(update T) { w.ifOpen(func() { w.send(update) }) }

// Close stops watching.
func (w *Watcher[T]) Close() {
	w.ifOpen(func() {
		w.markPresent(w.who)
		w.unlist()
		w.closed = true
	})
}

func (w *Watcher[T]) ifOpen(do func()) {
	w.audience.mu.Lock()
	defer w.audience.mu.Unlock()
	if !w.closed {
		do()
	}
}

func (w *Watcher[T]) markPresent(who int) {
	w.audience.person(who).mark(w.audience.now(), w.audience.grace)
}

func (w *Watcher[T]) list(who int) {
	p := w.audience.person(who)
	w.who, p.watchers, p.watched = who, append(p.watchers, w), true
}

func (w *Watcher[T]) unlist() {
	p := w.audience.person(w.who)
	p.watchers = slices.DeleteFunc(p.watchers, func(other *Watcher[T]) bool { return other == w })
	p.watched = len(p.watchers) > 0
}

// send never blocks: only the holder of the audience's mu sends, so the space that it makes stays free.
func (w *Watcher[T]) send(update T) {
	if len(w.updates) == cap(w.updates) {
		select {
		case <-w.updates:
		default:
		}
	}
	w.updates <- update
	w.wake()
}
