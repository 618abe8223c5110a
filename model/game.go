package model

import "slices"

// Event is one change to a game: a move or a forfeit.
type Event struct {
	// Seat made the move, or lost by the forfeit.
	Seat Seat
	Move Move
	// Forfeit is set, and Move means nothing, when the game ended early.
	Forfeit       Forfeit
	Before, After Position
}

// Game is a game in play: the rules' position, the dice, and those who watch.
// One goroutine owns it; others post their calls to that owner.
type Game struct {
	seed      Seed
	record    Record   // as far as observers have been told
	position  Position // likewise
	rolls     int      // including those in untold
	untold    []Event  // accepted, in order; the first is being told now
	observers []*func(Event)
}

// NewGame sets a game up at the end of record, which has no moves for a fresh one.
func NewGame(record Record, seed Seed) (*Game, error) {
	replay, err := record.Replay()
	if err != nil {
		return nil, err
	}
	record.Moves = slices.Clone(record.Moves)
	game := &Game{seed: seed, record: record, position: replay.End}
	for _, move := range record.Moves {
		if !move.IsHold() {
			game.rolls++
		}
	}
	return game, nil
}

// Position is where the game stands.
func (g *Game) Position() Position { return g.position }

// Record is a copy of the game so far.
func (g *Game) Record() Record {
	record := g.record
	record.Moves = slices.Clone(record.Moves)
	return record
}

// Winner is who won, at the goal or by forfeit, if the game is over.
func (g *Game) Winner() (Seat, bool) { return winner(g.position, g.record.Forfeit) }

// Roll throws the die for seat.
func (g *Game) Roll(seat Seat) error { return g.play(seat, Roll(g.seed.Face(g.rolls+1))) }

// Hold banks the turn total of seat.
func (g *Game) Hold(seat Seat) error { return g.play(seat, Hold()) }

// Forfeit ends the game early, on either player's turn.
func (g *Game) Forfeit(forfeit Forfeit) error {
	position, over := g.latest()
	if over {
		return ErrGameOver
	}
	if err := forfeit.check(); err != nil {
		return err
	}
	g.tell(Event{Seat: forfeit.Loser, Forfeit: forfeit, Before: position, After: position})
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

func (g *Game) play(seat Seat, move Move) error {
	before, over := g.latest()
	if over {
		return ErrGameOver
	}
	after, err := before.Apply(seat, move)
	if err != nil {
		return err
	}
	if !move.IsHold() {
		g.rolls++
	}
	g.tell(Event{Seat: seat, Move: move, Before: before, After: after})
	return nil
}

// latest looks past the waiting events, so that a move made from inside a
// notification is accepted or refused at once.
func (g *Game) latest() (position Position, over bool) {
	position, forfeit := g.position, g.record.Forfeit
	if n := len(g.untold); n > 0 {
		position, forfeit = g.untold[n-1].After, g.untold[n-1].Forfeit
	}
	_, over = winner(position, forfeit)
	return position, over
}

func (g *Game) tell(event Event) {
	g.untold = append(g.untold, event)
	if len(g.untold) > 1 {
		return // the call that is telling the first will come to this one
	}
	for len(g.untold) > 0 {
		event := g.untold[0]
		g.position, g.record.Forfeit = event.After, event.Forfeit
		if !event.Forfeit.Happened() {
			g.record.Moves = append(g.record.Moves, event.Move)
		}
		for _, observer := range slices.Clone(g.observers) {
			if slices.Contains(g.observers, observer) { // it may have just been stopped
				(*observer)(event)
			}
		}
		g.untold = slices.Delete(g.untold, 0, 1)
	}
}
