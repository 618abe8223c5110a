package learn

import (
	"pig/ai/solver"
	"pig/model"
)

// Review separates luck from skill in a game. It accounts for the whole change in seat 0's chance:
//
//	End - Start = Luck[0] - Luck[1] - Errors[0] + Errors[1]
type Review struct {
	// Start and End are seat 0's chance before the first move and after the
	// last. A forfeit is no move, so End is the chance on the board at that time.
	Start, End float64
	// Luck and Errors are the sums of Luck and Cost over each seat's own moves.
	Luck, Errors [2]float64
	Moves        []Move
}

// Move is one move with its verdict.
type Move struct {
	model.Event
	// Odds are the mover's, before the move.
	Odds solver.Odds
	// Cost is what the choice gave up against the better one.
	Cost float64
	// Luck is what the face added to the roller's chance; 0 for a hold.
	Luck float64
	// Chance is seat 0's, after the move.
	Chance float64
	Grade  Grade
}

// ReviewOf reviews a game, finished or not. It may have to solve the game first, and
// refuses one of three or more players with solver.ErrTooManySeats.
func ReviewOf(record model.Record) (Review, error) {
	replay, err := record.Replay()
	if err != nil {
		return Review{}, err
	}
	table, err := solver.ForRules(record.Rules)
	if err != nil {
		return Review{}, err
	}
	r := Review{End: table.Chance(replay.End, 0), Moves: make([]Move, len(replay.Events))}
	r.Start = r.End
	if len(replay.Events) > 0 {
		r.Start = table.Chance(replay.Events[0].Before, 0)
	}
	for i, event := range replay.Events {
		move := judge(table, event)
		r.Luck[event.Seat] += move.Luck
		r.Errors[event.Seat] += move.Cost
		r.Moves[i] = move
	}
	return r, nil
}

func judge(table *solver.Table, event model.Event) Move {
	move := Move{Event: event, Odds: table.Odds(event.Before.Situation())}
	after := table.Chance(event.After, event.Seat)
	move.Cost = move.Odds.Cost(event.Move.IsHold())
	if !event.Move.IsHold() {
		move.Luck = after - move.Odds.Roll
	} else if move.Odds.Hold > move.Odds.Best() { // no screen offers such a hold, which perfect play may not make
		move.Luck = after - move.Odds.Best()
	}
	move.Grade = GradeOf(move.Cost)
	move.Chance = after
	if event.Seat != 0 {
		move.Chance = 1 - after
	}
	return move
}

// LowestChance is the worst that seat's chance of winning stood after any move.
func (r Review) LowestChance(seat model.Seat) float64 {
	lowest := 1.0
	for _, move := range r.Moves {
		lowest = min(lowest, [...]float64{move.Chance, 1 - move.Chance}[seat])
	}
	return lowest
}
