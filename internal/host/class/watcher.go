package class

import (
	"sync"

	"pig/internal/host/room"
)

// changed is the update that a watcher gets: it then asks for the latest View.
type changed struct{}

// Watcher follows a class for one visitor. Its Updates has one waiting whenever the view may have changed.
type Watcher struct {
	*room.Watcher[changed]
	mu      sync.Mutex
	visitor Visitor
	class   *Class
}

// Watch follows the class as a guest, until Sit.
func (c *Class) Watch() *Watcher {
	return &Watcher{Watcher: c.audience.Watch(changed{}), class: c, visitor: Visitor{class: c, who: guest}}
}

// View is the latest, or why this visitor no longer has one.
func (w *Watcher) View() (*View, error) {
	w.mu.Lock()
	visitor := w.visitor
	w.mu.Unlock()
	if now, err := visitor.asOf(w.class.current()); err == nil && now.who != visitor.who {
		_ = w.Sit(visitor.token) // View gives any refusal
	}
	return visitor.View()
}

// Sit makes the view that of the token's holder, who counts as here for as long as the watcher lasts.
func (w *Watcher) Sit(token room.Token) error {
	visitor, err := w.class.Visit(token)
	if err != nil {
		return err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.visitor = visitor
	w.Identify(visitor.who)
	w.Repeat()
	return nil
}

// Repeat has the view sent again.
func (w *Watcher) Repeat() { w.Send(changed{}) }
