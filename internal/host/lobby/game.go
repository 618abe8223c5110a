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
	diceHash string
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
	g := &game{lobby: l, id: saved.ID, number: saved.Number, diceHash: saved.Seed.Hash(), started: now, lastMove: now}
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

// close tells the watchers that the game has gone; Lobby.forget must follow. The caller holds g.changing.
func (g *game) close(why error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.gone = why
	if state := g.current(); state.isOpen() {
		g.lobby.open.Return(state.Address())
	}
	g.audience.Dismiss()
	g.notifyClass()
}
