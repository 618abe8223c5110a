package model

import "slices"

// Event is one change to a game: a move or a forfeit.
type Event struct {
	// Seat made the move, or lost by the forfeit.
	Seat Seat
	Move Move
	// Outcome is what a roll did.
	Outcome
	// Forfeit is set, and Move means nothing, when a player lost early.
	Forfeit       Forfeit
	Before, After Position
}

// EndsTurn reports whether the dice pass to the next player after the move.
func (e Event) EndsTurn() bool { return e.Move.IsHold() || e.LosesTurn }

// Game is a game in play: the rules' position, the dice, and those who watch.
// It is not safe for concurrent use: the window keeps it on one goroutine, and the lobby under a lock.
type Game struct {
	seed      Seed
	record    Record   // as far as observers have been told
	position  Position // likewise
	throws    int      // of the turn under way, likewise
	rolled    int      // single dice, including those in pending
	pending   []Event  // accepted, in order; the first is being published now
	observers []*func(Event)
}

// NewGame sets a game up at the end of record, which has no moves for a fresh one.
func NewGame(record Record, seed Seed) (*Game, error) {
	replay, err := record.Replay()
	if err != nil {
		return nil, err
	}
	game := &Game{seed: seed, record: record.clone(), position: replay.End}
	for event := range replay.All {
		game.rolled += len(event.Move.Faces())
		game.countThrows(&event)
	}
	return game, nil
}

// Position is where the game stands.
func (g *Game) Position() Position { return g.position }

// Record is a copy of the game so far.
func (g *Game) Record() Record { return g.record.clone() }

// Situation is the position's, with the throws of this turn counted.
func (g *Game) Situation() Situation {
	s := g.position.Situation()
	s.Rolls = g.throws
	return s
}

// ToMove is whose move it is and what they see. ok is false once the game is over.
func (g *Game) ToMove() (seat Seat, situation Situation, ok bool) {
	_, over := g.Winner()
	return g.position.current, g.Situation(), !over
}

// Winner is who won, at the goal or by forfeit, if the game is over.
func (g *Game) Winner() (Seat, bool) { return winner(g.position, g.record.Forfeit) }

// Roll throws the dice for seat.
func (g *Game) Roll(seat Seat) error {
	return g.play(seat, g.seed.Throw(g.record.Rules.Variant, g.rolled))
}

// Hold banks the turn total of seat.
func (g *Game) Hold(seat Seat) error { return g.play(seat, Hold()) }

// Forfeit takes a player out, on anyone's turn. The last one left wins.
func (g *Game) Forfeit(forfeit Forfeit) error {
	position, over := g.latest()
	if over {
		return ErrGameOver
	}
	event, err := position.forfeit(forfeit)
	if err != nil {
		return err
	}
	g.pending = append(g.pending, event)
	g.publish()
	return nil
}

// Observe has observer told of every later event, in order, until stop is
// called. An observer must not block. It may move: that move waits until
// everyone has heard the present one.
func (g *Game) Observe(observer func(Event)) (stop func()) {
	g.observers = append(g.observers, &observer)
	return func() {
		g.observers = slices.DeleteFunc(g.observers, func(o *func(Event)) bool { return o == &observer })
	}
}

// play is split up to keep its stack frames small, as the lobby runs thousands of games at once.
func (g *Game) play(seat Seat, move Move) error {
	if err := g.accept(seat, move); err != nil {
		return err
	}
	g.publish()
	return nil
}

func (g *Game) accept(seat Seat, move Move) error {
	before, over := g.latest()
	if over {
		return ErrGameOver
	}
	event, err := before.Play(seat, move)
	if err != nil {
		return err
	}
	g.rolled += len(move.Faces())
	g.pending = append(g.pending, event)
	return nil
}

// latest looks past the waiting events, so that a move made from inside a
// notification is accepted or refused at once.
func (g *Game) latest() (position *Position, over bool) {
	position, forfeit := &g.position, g.record.Forfeit
	if n := len(g.pending); n > 0 {
		position, forfeit = &g.pending[n-1].After, g.pending[n-1].ending()
	}
	_, over = winner(*position, forfeit)
	return position, over
}

// publish follows each event that is added to pending.
func (g *Game) publish() {
	if len(g.pending) > 1 {
		return // the call that is publishing the first will come to this one
	}
	for len(g.pending) > 0 {
		g.applyEvent(&g.pending[0])
		for _, observer := range slices.Clone(g.observers) {
			if slices.Contains(g.observers, observer) { // it may have just been stopped
				(*observer)(g.pending[0])
			}
		}
		g.pending = slices.Delete(g.pending, 0, 1)
	}
}

// applyEvent keeps its copies of the event out of the frame of publish.
//
//go:noinline
func (g *Game) applyEvent(event *Event) {
	g.position = event.After
	g.record.add(*event)
	g.countThrows(event)
}

func (g *Game) countThrows(event *Event) {
	if event.After.turnTotal == 0 {
		g.throws = 0
	} else if !event.Move.IsHold() {
		g.throws++
	}
}
