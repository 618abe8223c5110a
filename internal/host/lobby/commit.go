package lobby

import (
	"pig/internal/host/room"
	"pig/model"
)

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

// commitPlay commits what has been done to g.model.
// The steps from here down are small and pass pointers: merged, they took the stacks of 2,000 games from 59 MB to 90.
func (g *game) commitPlay(saved *Saved) error {
	over := g.copyFromModel(saved)
	if err := g.commit(saved); err != nil {
		return err
	}
	if over {
		g.lobby.wakeArchiver()
	}
	g.computer.TakeTurn()
	return nil
}

func (g *game) copyFromModel(saved *Saved) (over bool) {
	saved.Record, saved.Changed, saved.Expired = g.model.Record(), g.lobby.clock.time(), false
	_, over = g.model.Winner()
	return over
}

// commit stores the game and then publishes it. If that fails, g.model goes back to what was last published.
func (g *game) commit(saved *Saved) error {
	saved.Version++
	if err := g.store(saved); err != nil {
		_ = g.replay(g.current().saved) // this record has been replayed before
		return err
	}
	g.publish(saved)
	return nil
}

// store relies on each move being committed alone, with no other change.
func (g *game) store(saved *Saved) error {
	if len(saved.Moves) > len(g.current().saved.Moves) {
		return g.lobby.config.Report.WriteFailed(g.lobby.config.Storage.SaveMove(saved))
	}
	return g.lobby.save(*saved)
}

// publish makes saved the state that everyone sees.
func (g *game) publish(saved *Saved) { g.publishState(g.stateOf(saved)) }

func (g *game) publishState(state *State) {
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
		DiceHash: g.diceHash,
		Recent:   append([]model.Turn(nil), recent...),
		Turns:    len(g.turns),
		saved:    *saved,
	}
	// Whoever has no turn in the first round went out before it came.
	for _, turn := range g.turns[:min(len(g.turns), len(saved.Players))] {
		state.moved[turn.Seat] = true
	}
	if winner, over := g.model.Winner(); over || saved.Void {
		state.Status, state.Winner, state.NoResult = Over, winner, state.hasNoResult(saved.Forfeit)
	} else if saved.isWaiting() {
		state.Status = Waiting
	}
	return state
}
