package class

import (
	"slices"

	"pig/internal/host/lobby"
)

// Watcher follows a class for one visitor. It keeps no backlog: whoever is woken asks for the latest view.
type Watcher struct {
	// These are guarded by the class's mu.
	visitor Visitor
	wake    func()
	closed  bool

	class *Class
}

// Watch follows the class as a guest, until Sit.
func (c *Class) Watch() *Watcher {
	w := &Watcher{class: c, visitor: Visitor{class: c, who: guest}, wake: func() {}}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.watchers[guest] = append(c.watchers[guest], w)
	return w
}

// Notify has wake called now, and whenever the view may have changed. wake must not block or call the class.
func (w *Watcher) Notify(wake func()) {
	w.class.mu.Lock()
	defer w.class.mu.Unlock()
	w.wake = wake
	wake()
}

// View is the latest, or why this visitor no longer has one.
func (w *Watcher) View() (*View, error) {
	w.class.mu.Lock()
	visitor := w.visitor
	w.class.mu.Unlock()
	if now, err := visitor.in(w.class.current()); err == nil && now.who != visitor.who {
		_ = w.Sit(visitor.token) // View gives any refusal
	}
	return visitor.View()
}

// Sit makes the view that of the token's holder, who counts as here for as long as the watcher lasts.
func (w *Watcher) Sit(token lobby.Token) error {
	c := w.class
	visitor, err := c.Visit(token)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !w.closed {
		w.unlist()
		w.visitor, c.watchers[visitor.who] = visitor, append(c.watchers[visitor.who], w)
		w.wake()
	}
	return nil
}

// Repeat has the view sent again.
func (w *Watcher) Repeat() {
	w.class.mu.Lock()
	defer w.class.mu.Unlock()
	w.wake()
}

// Close stops watching.
func (w *Watcher) Close() {
	c := w.class
	c.mu.Lock()
	defer c.mu.Unlock()
	w.unlist()
	w.closed, c.presence.seen[w.visitor.who] = true, c.school.config.Now()
}

func (w *Watcher) unlist() {
	watchers, who := w.class.watchers, w.visitor.who
	watchers[who] = slices.DeleteFunc(watchers[who], func(other *Watcher) bool { return other == w })
}

func (c *Class) isWatched() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, watchers := range c.watchers {
		if len(watchers) > 0 {
			return true
		}
	}
	return false
}

func (c *Class) wake(whose ...int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, who := range whose {
		for _, w := range c.watchers[who] {
			w.wake()
		}
	}
}

func (c *Class) wakeAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, watchers := range c.watchers {
		for _, w := range watchers {
			w.wake()
		}
	}
}
