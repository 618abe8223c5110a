package review

import (
	"cmp"
	"fmt"
	"slices"

	"pig/model"
)

// Entry is a game to be ranked.
type Entry struct {
	Record model.Record
	// Names are the players', where the record has them.
	Names [2]string
	// Sender is who sent the record, if it came over the wire.
	Sender string
}

// Standing is how well one player played one game.
type Standing struct {
	// Rank counts from 1; players with equal errors share one.
	Rank int
	// Game is the game's index among the entries.
	Game int
	Seat model.Seat
	// Name is the player's, or else the sender's; it may be empty, as may Opponent.
	Name, Opponent string
	Summary
	// Scores are the player's and then the opponent's.
	Scores [2]int
	// Finished is whether the game has a winner, at the goal or by forfeit.
	Finished, Forfeited, Won bool
}

func (s Standing) playedOut() bool { return s.Finished && !s.Forfeited }

// Summary is one player's side of a review.
type Summary struct {
	// Errors is the win chance that the player's choices gave up, and Dice what the dice gave.
	Errors, Dice float64
	// Moves counts the player's moves; the others count those with each grade.
	Moves, Inaccuracies, Mistakes, Blunders int
}

// Summary is seat's side of the review.
func (r Review) Summary(seat model.Seat) Summary {
	var graded [Blunder + 1]int
	moves := 0
	for _, move := range r.Moves {
		if move.Seat == seat {
			graded[move.Grade]++
			moves++
		}
	}
	return Summary{
		Errors: r.Errors[seat], Dice: r.Dice(seat),
		Moves: moves, Inaccuracies: graded[Inaccuracy], Mistakes: graded[Mistake], Blunders: graded[Blunder],
	}
}

// Rank orders the people in many games by their errors, fewest first.
// Unfinished and forfeited games come last, since stopping early is no way to the top.
// progress, if not nil, is told how many games are done.
func Rank(entries []Entry, progress func(done int)) ([]Standing, error) {
	var standings []Standing
	for i, entry := range entries {
		r, err := Of(entry.Record)
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", i+1, err)
		}
		for _, seat := range entry.people() {
			standings = append(standings, entry.standing(i, seat, r))
		}
		if progress != nil {
			progress(i + 1)
		}
	}
	slices.SortStableFunc(standings, compare)
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings, nil
}

// people is the seats that people sat in. On the wire seat 1 is the computer
// and has no name, and a saved game names it "Computer". A game with both names
// and a sender is the lobby's, where a person may go by that name.
func (e Entry) people() []model.Seat {
	if e.Names[1] == "" || e.Names[1] == "Computer" && e.Sender == "" {
		return []model.Seat{0}
	}
	return []model.Seat{0, 1}
}

func (e Entry) standing(game int, seat model.Seat, r Review) Standing {
	winner, finished := r.replay.Winner()
	s := Standing{
		Game: game, Seat: seat, Name: e.Names[seat], Opponent: e.Names[seat.Other()], Summary: r.Summary(seat),
		Scores:   [2]int{r.replay.End.Score(seat), r.replay.End.Score(seat.Other())},
		Finished: finished, Forfeited: e.Record.Forfeit.Happened(), Won: finished && winner == seat,
	}
	if seat == 0 {
		s.Name = cmp.Or(s.Name, e.Sender)
	}
	return s
}

func compare(a, b Standing) int {
	switch {
	case a.playedOut() == b.playedOut():
		return cmp.Compare(a.Errors, b.Errors)
	case a.playedOut():
		return -1
	default:
		return 1
	}
}
