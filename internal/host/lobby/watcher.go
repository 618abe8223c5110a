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
	table  *table
	states chan *State
	// These are guarded by table.mu.
	wake   func()
	seat   model.Seat
	seated bool
}

// Watch follows a game, from its present state. Anyone may.
func (l *Lobby) Watch(id string) (*Watcher, error) {
	t, err := l.find(id)
	if err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.cleared != nil {
		return nil, t.cleared
	}
	w := &Watcher{table: t, states: make(chan *State, backlog), wake: func() {}}
	t.watchers = append(t.watchers, w)
	w.send(t.current())
	return w, nil
}

// States gives the states in order. It is closed if the game goes; Why then says why.
func (w *Watcher) States() <-chan *State { return w.states }

// Notify has wake called now, and whenever States has more or is closed, so
// that no goroutine need wait on it. wake must not block or call the lobby.
func (w *Watcher) Notify(wake func()) {
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	w.wake = wake
	wake()
}

// Why is the reason that the game is no longer there.
func (w *Watcher) Why() error {
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	return w.table.cleared
}

// Sit makes the token's player count as here for as long as this watcher lasts.
func (w *Watcher) Sit(token Token) error {
	t := w.table
	seat, ok := t.current().seatOf(token)
	if !ok {
		return errStranger
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if !w.seated && slices.Contains(t.watchers, w) {
		w.seat, w.seated = seat, true
		t.seats[seat].watchers++
		t.refreshLocked()
	}
	return nil
}

// Repeat sends the present state again.
func (w *Watcher) Repeat() {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if slices.Contains(t.watchers, w) {
		w.send(t.current())
	}
}

// Close stops watching.
func (w *Watcher) Close() {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	t.watchers = slices.DeleteFunc(t.watchers, func(o *Watcher) bool { return o == w })
	if w.seated {
		w.seated = false
		t.seats[w.seat].watchers--
		t.seats[w.seat].see(t.lobby.config.Now(), watcherGrace)
	}
}

// send never blocks: only the holder of table.mu sends, so room once made stays.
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

// publish is called with t.mu held.
func (t *table) publish(state *State) {
	t.state.Store(state)
	for _, w := range t.watchers {
		w.send(state)
	}
}
