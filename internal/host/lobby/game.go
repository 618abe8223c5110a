package lobby

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"pig/ai"
	"pig/internal/host/room"
	"pig/model"
)

// game is one game in the lobby, with its players' presence and its watchers.
type game struct {
	lobby    *Lobby
	id       string
	number   int64
	state    atomic.Pointer[State]
	audience *room.Audience[*State]
	// unusedTicks counts since the game was last asked for.
	unusedTicks atomic.Int32

	// changing is held from deciding on a change, through storing it, to publishing it.
	changing sync.Mutex
	model    *model.Game
	turns    []model.Turn
	computer *ai.Computer

	// mu is never held while waiting, so a slow disk holds up no watcher.
	mu sync.Mutex
	// started and lastMove are never before the lobby opened.
	started, lastMove time.Time
	gone              error // why the game is no longer in the lobby; set under both locks
}

func newGame(l *Lobby, saved Saved) (*game, error) {
	if len(saved.Players) == 0 || !isPerson(saved.Players[0]) {
		return nil, errors.New("it has no creator")
	}
	now := l.clock.time()
	g := &game{lobby: l, id: saved.ID, number: saved.Number, started: now, lastMove: now}
	g.audience = room.NewAudience[*State](l.clock.time, backlog, reloadGrace)
	if err := g.setUp(saved); err != nil {
		return nil, err
	}
	g.publish(&saved)
	return g, nil
}

func (g *game) current() *State { return g.state.Load() }

// setUp seats the computers, and replays the record. Only a game that has not started may be set up again.
func (g *game) setUp(saved Saved) (err error) {
	computer, err := ai.NewComputer(g, saved.Players, g, func() time.Duration { return g.lobby.config.Pace })
	if err != nil {
		return err
	}
	g.computer = computer
	return g.replay(saved)
}

// replay puts g.model at the end of the saved record.
func (g *game) replay(saved Saved) error {
	replay, err := saved.Replay()
	if err != nil {
		return err
	}
	played, err := model.NewGame(saved.Record, saved.Seed)
	if err != nil {
		return err
	}
	g.model, g.turns = played, replay.Turns()
	played.Observe(func(event model.Event) { g.turns = model.AddToTurns(g.turns, event) })
	return nil
}

// change runs do with the game locked against other changes, and gives the state that it left.
func (g *game) change(do func() error) (*State, error) {
	g.changing.Lock()
	defer g.changing.Unlock()
	if g.gone != nil {
		return nil, g.gone
	}
	if err := do(); err != nil {
		return nil, err
	}
	return g.current(), nil
}

// changeAs makes a change that only a player may make.
func (l *Lobby) changeAs(code string, token room.Token, do func(*game, model.Seat) error) (*State, error) {
	g, err := l.find(code)
	if err != nil {
		return nil, err
	}
	return g.change(func() error {
		seat, ok := g.current().seatOf(token)
		if !ok {
			return errStranger
		}
		g.audience.MarkPresent(int(seat))
		defer g.refresh() // only then, so that a return and a move are published as one change
		return do(g, seat)
	})
}

// resume sets a game going that has just been listed: a computer may be the first to move.
func (g *game) resume() {
	g.changing.Lock()
	defer g.changing.Unlock()
	g.computer.TakeTurn()
}

// commitPlay commits what has been done to g.model.
//
// From here down the steps are small, and saved points to the caller's own copy. With larger frames
// a move takes its goroutine's stack past 8 KB, and each collection then has thousands to shrink.
func (g *game) commitPlay(saved *Saved) error {
	over := g.notePlay(saved)
	if err := g.commit(saved); err != nil {
		return err
	}
	if over {
		g.lobby.wakeArchiver()
	}
	g.computer.TakeTurn()
	return nil
}

func (g *game) notePlay(saved *Saved) (over bool) {
	saved.Record, saved.Changed, saved.Shelved = g.model.Record(), g.lobby.clock.time(), false
	_, over = g.model.Winner()
	return over
}

// commit stores the game and then publishes it. If that fails, g.model goes back to what was last published.
func (g *game) commit(saved *Saved) error {
	saved.Version++
	if err := g.lobby.save(*saved); err != nil {
		_ = g.replay(g.current().saved) // this record has been replayed before
		return err
	}
	g.publish(saved)
	return nil
}

// publish makes saved the state that everyone sees.
func (g *game) publish(saved *Saved) { g.show(g.stateOf(saved)) }

func (g *game) show(state *State) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if old := g.current(); old != nil {
		g.lastMove = g.lobby.clock.time()
		if old.Status != state.Status || old.saved.Paused != state.saved.Paused {
			g.started = g.lastMove // nobody was idle or away before
		}
		switch {
		case old.isOpen() && !state.isOpen():
			g.lobby.open.Return(state.Address())
		case state.isOpen() && !old.isOpen():
			g.lobby.open.Force(state.Address()) // no limit keeps a player from their own game
		}
	}
	state.Attendance = g.attendance(state)
	g.broadcast(state)
}

func (g *game) stateOf(saved *Saved) *State {
	// A whole round and one turn more: enough to show each player's last, and to bridge a missed state.
	recent := g.turns[max(0, len(g.turns)-len(saved.Players)-1):]
	state := &State{
		Status:   Playing,
		Position: g.model.Position(),
		DiceHash: saved.Seed.Hash(),
		Recent:   append([]model.Turn(nil), recent...),
		Turns:    len(g.turns),
		saved:    *saved,
	}
	// Whoever has no turn in the first round went out before it came.
	for _, turn := range g.turns[:min(len(g.turns), len(saved.Players))] {
		state.moved[turn.Seat] = true
	}
	if winner, over := g.model.Winner(); over || saved.Void {
		state.Status, state.Winner, state.NoResult = Over, winner, state.countsForNobody(saved.Forfeit)
	} else if _, free := saved.freeSeat(); free {
		state.Status = Waiting
	}
	return state
}

// close tells the watchers that the game has gone; Lobby.forget must follow. The caller holds g.changing.
func (g *game) close(why error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.gone = why
	if state := g.current(); state.isOpen() {
		g.lobby.open.Return(state.Address())
	}
	g.audience.Dismiss()
	g.tellClass()
}
