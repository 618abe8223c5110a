package lobby

import (
	"slices"

	"pig/model"
)

// backlog is how many states wait for a watcher before it starts to miss some.
const backlog = 32

// Watcher follows one game. One that is slow delays nobody: it misses the
// oldest states, and always gets the latest.
type Watcher struct {
	game   *game
	states chan *State
	// These are guarded by game.mu.
	wake   func()
	seat   model.Seat
	seated bool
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
	w := &Watcher{game: g, states: make(chan *State, backlog), wake: func() {}}
	g.watchers = append(g.watchers, w)
	w.send(g.current())
	return w, nil
}

// States gives the states in order. It is closed if the game goes; Why then says why.
func (w *Watcher) States() <-chan *State { return w.states }

// Notify has wake called now, and whenever States has more or is closed, so
// that no goroutine need wait on it. wake must not block or call the lobby.
func (w *Watcher) Notify(wake func()) {
	w.game.mu.Lock()
	defer w.game.mu.Unlock()
	w.wake = wake
	wake()
}

// Why is the reason that the game is no longer there.
func (w *Watcher) Why() error {
	w.game.mu.Lock()
	defer w.game.mu.Unlock()
	return w.game.gone
}

// Sit makes the token's player count as here for as long as this watcher lasts.
func (w *Watcher) Sit(token Token) error {
	g := w.game
	g.mu.Lock()
	defer g.mu.Unlock()
	seat, ok := g.current().seatOf(token)
	if !ok {
		return errStranger
	}
	if !w.seated && slices.Contains(g.watchers, w) {
		w.seat, w.seated = seat, true
		g.seats[seat].mark(g.lobby.clock.read().now, watcherGrace)
		g.seats[seat].watchers++
		g.refreshLocked()
	}
	return nil
}

// Repeat sends the present state again.
func (w *Watcher) Repeat() {
	g := w.game
	g.mu.Lock()
	defer g.mu.Unlock()
	if slices.Contains(g.watchers, w) {
		w.send(g.current())
	}
}

// Close stops watching.
func (w *Watcher) Close() {
	g := w.game
	g.mu.Lock()
	defer g.mu.Unlock()
	g.watchers = slices.DeleteFunc(g.watchers, func(o *Watcher) bool { return o == w })
	if w.seated {
		w.seated = false
		g.seats[w.seat].mark(g.lobby.clock.read().now, watcherGrace)
		g.seats[w.seat].watchers--
	}
}

// send never blocks: only the holder of game.mu sends, so room once made stays.
func (w *Watcher) send(state *State) {
	if len(w.states) == cap(w.states) {
		select {
		case <-w.states:
		default:
		}
	}
	w.states <- state
	w.wake()
}

// broadcast is called with g.mu held.
func (g *game) broadcast(state *State) {
	g.state.Store(state)
	for _, w := range g.watchers {
		w.send(state)
	}
	g.tellClass()
}
