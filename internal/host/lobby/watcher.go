package lobby

import (
	"time"

	"pig/internal/host/room"
)

const (
	// backlog is how many states wait for a watcher before it starts to miss some.
	backlog = 32
	// reloadGrace is how long a player still shows as here after their watcher has closed.
	reloadGrace = 2 * time.Second
)

// Watcher follows one game. Its Updates are closed if the game goes, and Why then says why.
type Watcher struct {
	*room.Watcher[*State]
	game *game
}

// Watch follows a game, from its present state. Anyone may.
func (l *Lobby) Watch(code string) (*Watcher, error) {
	g, err := l.find(code)
	if err != nil {
		return nil, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.gone != nil {
		return nil, g.gone
	}
	return &Watcher{g.audience.Watch(g.current()), g}, nil
}

// Why is the reason that the game is no longer there.
func (w *Watcher) Why() error {
	w.game.mu.Lock()
	defer w.game.mu.Unlock()
	return w.game.gone
}

// Sit makes the token's player count as here for as long as this watcher lasts.
func (w *Watcher) Sit(token room.Token) error {
	g := w.game
	g.mu.Lock()
	defer g.mu.Unlock()
	seat, ok := g.current().seatOf(token)
	if !ok {
		return errStranger
	}
	if w.Who() == room.Guest {
		w.Identify(int(seat))
		g.refreshLocked()
	}
	return nil
}

// Repeat sends the present state again.
func (w *Watcher) Repeat() {
	w.game.mu.Lock()
	defer w.game.mu.Unlock()
	w.Send(w.game.current())
}

// broadcast is called with g.mu held.
func (g *game) broadcast(state *State) {
	state.encoded = new(encoded)
	g.state.Store(state)
	g.audience.TellAll(state)
	g.notifyClass()
}
