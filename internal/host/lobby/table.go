package lobby

import (
	"sync"
	"sync/atomic"
	"time"

	"pig/model"
)

// table is one game with those around it.
type table struct {
	lobby   *Lobby
	id      string
	number  int64
	address string // of its creator, for the quota
	state   atomic.Pointer[State]

	// owner is held from deciding on a change, through storing it, to telling of it.
	owner sync.Mutex
	game  *model.Game
	turns []model.Turn

	// mu is never held while waiting, so a slow disk holds up no watcher.
	mu       sync.Mutex
	seats    [2]presence
	moved    time.Time // or when the lobby opened, if that is later
	watchers []*Watcher
	cleared  error // why the game is no longer there; set under both locks
}

func newTable(l *Lobby, saved Saved, address string) (*table, error) {
	now := l.config.Now()
	t := &table{lobby: l, id: saved.ID, number: saved.Number, address: address, moved: now}
	for seat := range t.seats {
		t.seats[seat].see(now, requestGrace)
	}
	if err := t.setUp(saved); err != nil {
		return nil, err
	}
	t.tell(saved)
	return t, nil
}

func (t *table) current() *State { return t.state.Load() }

// setUp puts the game at the end of the saved record.
func (t *table) setUp(saved Saved) error {
	replay, err := saved.Record.Replay()
	if err != nil {
		return err
	}
	game, err := model.NewGame(saved.Record, saved.Seed)
	if err != nil {
		return err
	}
	t.game, t.turns = game, replay.Turns()
	game.Observe(func(event model.Event) { t.turns = model.AddToTurns(t.turns, event) })
	return nil
}

// own runs change as the game's only owner, and gives the state that it left.
func (l *Lobby) own(id string, change func(*table) error) (*State, error) {
	t, err := l.find(id)
	if err != nil {
		return nil, err
	}
	t.owner.Lock()
	defer t.owner.Unlock()
	if t.cleared != nil {
		return nil, t.cleared
	}
	if err := change(t); err != nil {
		return nil, err
	}
	return t.current(), nil
}

// seated is own for a change that only a player may make.
func (l *Lobby) seated(id string, token Token, change func(*table, model.Seat) error) (*State, error) {
	return l.own(id, func(t *table) error {
		seat, ok := t.current().seatOf(token)
		if !ok {
			return errStranger
		}
		t.see(seat)
		defer t.refresh() // only then, so that a return and a move are told as one change
		return change(t, seat)
	})
}

// commitGame commits what has been done to t.game.
func (t *table) commitGame(saved Saved) error {
	saved.Record, saved.Changed = t.game.Record(), t.lobby.config.Now()
	if err := t.store(saved); err != nil {
		return err
	}
	t.tell(saved)
	if t.current().Status == Over {
		t.lobby.wakeArchiver()
	}
	return nil
}

// store saves games, or else takes t.game back to what was last told.
func (t *table) store(games ...Saved) error {
	if err := t.lobby.config.Storage.Save(games...); err != nil {
		_ = t.setUp(t.current().saved) // it has been set up from this before
		return t.lobby.unsaved(err)
	}
	return nil
}

// tell makes saved the state that everyone sees.
func (t *table) tell(saved Saved) {
	state := State{
		Status:   Playing,
		Position: t.game.Position(),
		DiceHash: saved.Seed.Hash(),
		Recent:   append([]model.Turn(nil), t.turns[max(0, len(t.turns)-recentTurns):]...),
		Turns:    len(t.turns),
		saved:    saved,
	}
	if winner, over := t.game.Winner(); over {
		state.Status, state.Winner = Over, winner
	} else if saved.Players[1].Name == "" {
		state.Status = Waiting
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if old := t.current(); old != nil && old.Status != Over {
		t.moved = saved.Changed
		if state.Status == Over {
			t.lobby.open.Return(t.address)
		}
	}
	state.Away, state.MayClaim = t.attendance(&state)
	t.publish(&state)
}

// clear ends the table for those at it; Lobby.forget must follow. The caller is its owner.
func (t *table) clear(why error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cleared = why
	if t.current().Status != Over {
		t.lobby.open.Return(t.address)
	}
	for _, watcher := range t.watchers {
		close(watcher.states)
		watcher.wake()
	}
	t.watchers = nil
}
