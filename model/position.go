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
	// safeUsed counts this turn's safe throws so far.
	safeUsed uint8
	// Where there is a last turn, closer was the first to bank the goal, and closed is set once the others have had theirs.
	closer uint8
	closed bool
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
	_, err := p.apply(seat, move)
	return p, err
}

// Play is Apply, with all that there is to tell of the move.
func (p Position) Play(seat Seat, move Move) (event Event, err error) {
	event = Event{Seat: seat, Move: move, Before: p, After: p}
	event.Outcome, err = event.After.apply(seat, move)
	return event, err
}

// apply works in place, as a position is too large to copy at each step. After an error it has changed nothing.
func (p *Position) apply(seat Seat, move Move) (outcome Outcome, err error) {
	if _, won := p.winner(); won {
		return outcome, ErrGameOver
	}
	if seat != p.current {
		return outcome, ErrOutOfTurn
	}
	variant := p.rules.Variant
	if err := move.Check(variant); err != nil {
		return outcome, err
	}
	if move.IsHold() {
		p.bank()
		return outcome, nil
	}
	outcome = variant.Outcome(move, p.safeUsed < variant.safe)
	if outcome.LosesScore {
		p.scores[seat] = 0
	}
	if outcome.LosesTurn {
		p.passDice()
	} else {
		p.turnTotal, p.safeUsed = p.turnTotal+outcome.Points, min(p.safeUsed+1, variant.safe)
	}
	return outcome, nil
}

func (p *Position) bank() {
	wasClosing := p.isClosing()
	p.scores[p.current] += p.turnTotal
	if !wasClosing && p.isClosing() {
		p.closer = uint8(p.current)
	}
	p.passDice()
}

func (p *Position) passDice() {
	p.closed = p.isClosing() && !p.othersFollow()
	p.current, p.turnTotal, p.safeUsed = p.next(p.current), 0, 0
}

// isClosing reports whether the last turns have begun. They are called off if all who had banked the goal drop out.
func (p *Position) isClosing() bool {
	return p.rules.Variant.lastTurn && p.scores[p.leader()] >= p.rules.Goal
}

// othersFollow reports whether, in the last turns, someone is still to come after the current player.
func (p *Position) othersFollow() bool {
	seats := Seat(p.rules.Seats())
	afterCloser := func(seat Seat) Seat { return (seat + seats - Seat(p.closer)) % seats }
	return afterCloser(p.next(p.current)) > afterCloser(p.current)
}

// leader has the highest score of those still in the game. Of equal scores in the last turns, it has the one that was banked first.
func (p *Position) leader() Seat {
	first := p.next(Seat(p.closer) - 1)
	leader := first
	for seat := p.next(first); seat != first; seat = p.next(seat) {
		if p.scores[seat] > p.scores[leader] {
			leader = seat
		}
	}
	return leader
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

// Winner is the seat that has banked the goal or, after last turns, the most. There is none until then.
func (p Position) Winner() (Seat, bool) { return p.winner() }

func (p *Position) winner() (Seat, bool) {
	if p.closed {
		return p.leader(), true
	}
	if !p.rules.Variant.lastTurn {
		for seat, score := range &p.scores {
			if score >= p.rules.Goal {
				return Seat(seat), true
			}
		}
	}
	return 0, false
}

// OffersHold reports whether a screen offers the mover a hold. The rules also allow those that
// could only be slips: with nothing at stake, before a safe throw, or where it loses a game of two.
func (p Position) OffersHold() bool {
	s := p.Situation()
	return s.HoldWins() || s.Turn > 0 && s.SafeLeft() == 0 && (!s.HoldLoses() || p.rules.Seats() > MinSeats)
}

// Situation is the position as the player whose turn it is sees it.
func (p Position) Situation() Situation {
	s := Situation{Me: p.scores[p.current], Turn: p.turnTotal, Goal: p.rules.Goal, Variant: p.rules.Variant}
	for rival := p.next(p.current); rival != p.current; rival = p.next(rival) {
		s.Opp = max(s.Opp, p.scores[rival])
	}
	if p.turnTotal > 0 {
		s.safeLeft = s.Variant.safe - p.safeUsed
	}
	s.othersFollow = s.IsLastTurn() && p.othersFollow()
	return s
}
