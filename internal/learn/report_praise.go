package learn

import (
	"math"

	"pig/internal/words"
)

// Praise is what a player did well in a game.
type Praise struct {
	// Headline is zero, and Best nil, if no choice was the best.
	Headline words.Message `json:"headline,omitzero"`
	Best     *Choice       `json:"best"`
}

// PraiseOf counts the player's best choices, and picks the one that took most
// judgement: the weightiest that holding at the usual total gets wrong, or else the one with most at stake.
func PraiseOf(r Review, player Subject) (praise Praise) {
	right, best, bestMerit := 0, -1, 0.0
	for i, move := range r.Moves {
		if move.Seat != player.Seat || move.Cost > 0 || move.Skill().Decisions == 0 {
			continue
		}
		right++
		s, gap := move.Before.Situation(), math.Abs(move.Odds.Roll-move.Odds.Hold)
		merit := -1 / float64(s.Turn) // below any gap
		if againstHabit := (s.Turn >= breakEven(s.Variant, 0)) != move.Move.IsHold(); againstHabit && gap >= smallestGap {
			merit = gap
		}
		if best < 0 || merit > bestMerit {
			best, bestMerit = i, merit
		}
	}
	if best < 0 {
		return praise
	}
	praise.Best = new(bestChoiceAt(r, best, player))
	praise.Headline = player.say("report.often_best_you", "report.often_best", words.With{"count": right, "decisions": r.Skill(player.Seat).Decisions})
	if r.Errors[player.Seat] == 0 {
		praise.Headline = player.say("review.faultless_you", "review.faultless")
	}
	return praise
}

func bestChoiceAt(r Review, index int, player Subject) Choice {
	move := r.Moves[index]
	s := move.Before.Situation()
	with := words.With{"me": s.Me, "opp": s.Opp, "stake": s.Turn}
	summary := player.say("report.rolled_well_you", "report.rolled_well", with)
	if move.Move.IsHold() {
		summary = player.say("report.held_well_you", "report.held_well", with)
	}
	return Choice{Move: index, Summary: summary, Reason: ReasonFor(s, move.Odds)}
}
