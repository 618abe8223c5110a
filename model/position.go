package model

import (
	"errors"
	"fmt"
)

// The moves that the rules refuse whatever the die shows.
var (
	ErrOutOfTurn = errors.New("it is the other player's turn")
	ErrGameOver  = errors.New("the game is over")
)

// Position is the state of a game between two moves. It is a comparable value
// that only Start and Apply make, so every position is a legal one.
type Position struct {
	rules     Rules
	scores    [2]int
	current   Seat
	turnTotal int
}

// Start is the position before the first move.
func Start(rules Rules, first Seat) (Position, error) {
	if err := errors.Join(rules.Check(), first.check()); err != nil {
		return Position{}, err
	}
	return Position{rules: rules, current: first}, nil
}

// Apply is the rules of Pig: the position after seat makes move.
func (p Position) Apply(seat Seat, move Move) (Position, error) {
	if _, won := p.Winner(); won {
		return p, ErrGameOver
	}
	if seat != p.current {
		return p, ErrOutOfTurn
	}
	switch {
	case move.IsHold():
		p.scores[seat] += p.turnTotal
	case move.face < 1 || move.face > Sides:
		return p, fmt.Errorf("a die shows 1 to %d, not %d", Sides, move.face)
	default:
		p.turnTotal += int(move.face)
	}
	if move.EndsTurn() {
		p.current, p.turnTotal = seat.Other(), 0
	}
	return p, nil
}

// Rules are the rules that the game is played by.
func (p Position) Rules() Rules { return p.rules }

// Score is what seat has banked.
func (p Position) Score(seat Seat) int { return p.scores[seat] }

// Current is the seat whose turn it is.
func (p Position) Current() Seat { return p.current }

// TurnTotal is the points at stake in this turn.
func (p Position) TurnTotal() int { return p.turnTotal }

// Winner is the seat that has banked the goal, if one has.
func (p Position) Winner() (Seat, bool) {
	for seat, score := range p.scores {
		if score >= p.rules.Goal {
			return Seat(seat), true
		}
	}
	return 0, false
}

// Situation is the position as the player whose turn it is sees it.
func (p Position) Situation() Situation {
	return Situation{Me: p.scores[p.current], Opp: p.scores[p.current.Other()], Turn: p.turnTotal, Goal: p.rules.Goal}
}

// Situation is all that a decision can rest on. It holds nothing of the dice.
type Situation struct {
	Me, Opp int // banked scores
	Turn    int // points at stake
	Goal    int
}

// HoldWins reports whether holding now reaches the goal.
func (s Situation) HoldWins() bool { return s.Me+s.Turn >= s.Goal }
