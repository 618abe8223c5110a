package model

import "errors"

// The moves that the rules refuse whatever the dice show.
var (
	ErrOutOfTurn = errors.New("it is the other player's turn")
	ErrGameOver  = errors.New("the game is over")
)

// Position is the state of a game between two moves. It is a comparable value
// that only this package makes, so every position is a legal one.
type Position struct {
	rules     Rules
	scores    [MaxSeats]int
	out       [MaxSeats]bool
	current   Seat
	turnTotal int
}

// Start is the position before the first move.
func Start(rules Rules, first Seat) (Position, error) {
	if err := rules.Check(); err != nil {
		return Position{}, err
	}
	if err := rules.checkSeat(first); err != nil {
		return Position{}, err
	}
	return Position{rules: rules, scores: rules.HeadStarts, current: first}, nil
}

// Apply is the rules of Pig: the position after seat makes move.
func (p Position) Apply(seat Seat, move Move) (Position, error) {
	err := p.apply(seat, move)
	return p, err
}

// apply works in place, as a position is too large to copy at each step. After an error it has changed nothing.
func (p *Position) apply(seat Seat, move Move) error {
	if _, won := p.winner(); won {
		return ErrGameOver
	}
	if seat != p.current {
		return ErrOutOfTurn
	}
	if err := move.Check(p.rules.Dice); err != nil {
		return err
	}
	switch outcome := move.Outcome(); {
	case move.IsHold():
		p.scores[seat] += p.turnTotal
	case outcome.LosesScore:
		p.scores[seat] = 0
	case !outcome.LosesTurn:
		p.turnTotal += outcome.Points
		return nil
	}
	p.passDice()
	return nil
}

func (p *Position) passDice() {
	p.current, p.turnTotal = p.next(p.current), 0
}

// next is the first seat after seat that is still in the game.
func (p *Position) next(seat Seat) Seat {
	for seat = p.rules.After(seat); p.out[seat]; {
		seat = p.rules.After(seat)
	}
	return seat
}

// Rules are the rules that the game is played by.
func (p Position) Rules() Rules { return p.rules }

// Score is what seat has banked.
func (p Position) Score(seat Seat) int { return p.scores[seat] }

// Scores are the banked scores, by seat.
func (p Position) Scores() []int { return p.scores[:p.rules.Seats()] }

// IsOut reports whether seat has dropped out of a game that went on without it.
func (p Position) IsOut(seat Seat) bool { return p.out[seat] }

// Current is the seat whose turn it is.
func (p Position) Current() Seat { return p.current }

// TurnTotal is the points at stake in this turn.
func (p Position) TurnTotal() int { return p.turnTotal }

// Winner is the seat that has banked the goal, if one has.
func (p Position) Winner() (Seat, bool) { return p.winner() }

func (p *Position) winner() (Seat, bool) {
	for seat, score := range &p.scores {
		if score >= p.rules.Goal {
			return Seat(seat), true
		}
	}
	return 0, false
}

// Situation is the position as the player whose turn it is sees it.
func (p Position) Situation() Situation {
	s := Situation{Me: p.scores[p.current], Turn: p.turnTotal, Goal: p.rules.Goal, Dice: p.rules.Dice}
	for rival := p.next(p.current); rival != p.current; rival = p.next(rival) {
		s.Opp = max(s.Opp, p.scores[rival])
	}
	return s
}

// Situation is all that a decision can rest on. It holds nothing of the throws to come.
type Situation struct {
	Me, Opp int // banked scores; with several opponents, Opp is their leader's
	Turn    int // points at stake
	Goal    int
	Dice    Dice
	// Rolls counts the throws so far this turn. A Game knows it; a Position does not, and leaves it 0.
	Rolls int
}

// HoldWins reports whether holding now reaches the goal.
func (s Situation) HoldWins() bool { return s.Me+s.Turn >= s.Goal }

// Rules are those of the game of two that the situation could be from.
func (s Situation) Rules() Rules { return Rules{Goal: s.Goal, Dice: s.Dice} }
