package model

import (
	"cmp"
	"slices"
)

// Standing is how one player's game went.
type Standing struct {
	Seat Seat
	// Place counts from 1; equal scores share one, but not with the winner.
	Place int
	Score int
	// BestTurn is the most that was banked in one turn.
	BestTurn int
	// LostToOnes is the points that bad numbers took, banked ones included.
	LostToOnes int
	// Forfeit is why the player left, if they did.
	Forfeit ForfeitReason
}

// Standings go by score, with those who left behind those who stayed, the first to leave last.
func (r Replay) Standings() []Standing {
	standings := make([]Standing, r.End.rules.Seats())
	for seat := range standings {
		standings[seat] = Standing{Seat: Seat(seat), Score: r.End.scores[seat]}
	}
	for _, turn := range r.Turns() {
		switch s := &standings[turn.Seat]; turn.Ending {
		case Banked:
			s.BestTurn = max(s.BestTurn, turn.Points)
		case Lost:
			s.LostToOnes += turn.Points + turn.ScoreLost
		default:
		}
	}

	var behind [MaxSeats]int // 0 for those who stayed
	left := 0
	leave := func(forfeit Forfeit) {
		if forfeit.Happened() {
			standings[forfeit.Loser].Forfeit, behind[forfeit.Loser] = forfeit.Reason, MaxSeats-left
			left++
		}
	}
	for event := range r.All {
		leave(event.Forfeit)
	}
	leave(r.forfeit)

	// After last turns another may have the winner's score.
	var beaten [MaxSeats]int
	if winner, won := r.End.Winner(); won {
		beaten[winner] = -1
	}
	order := func(a, b Standing) int {
		return cmp.Or(behind[a.Seat]-behind[b.Seat], b.Score-a.Score, beaten[a.Seat]-beaten[b.Seat])
	}
	slices.SortStableFunc(standings, order)
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && order(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}
