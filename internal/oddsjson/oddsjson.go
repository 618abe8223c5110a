// Package oddsjson is the JSON of odds and reviews, which the commands and the
// lobby share. Programs read its keys: add, never rename.
package oddsjson

import (
	"pig/ai/review"
	"pig/ai/solver"
	"pig/model"
)

// Odds are the mover's chances, and the better move.
type Odds struct {
	Roll float64 `json:"roll"`
	Hold float64 `json:"hold"`
	Best string  `json:"best"`
}

// Review is a game's luck and errors, move by move.
type Review struct {
	Start  float64    `json:"start"`
	End    float64    `json:"end"`
	Luck   [2]float64 `json:"luck"`
	Errors [2]float64 `json:"errors"`
	// Accuracy is null for a player without a decision.
	Accuracy  [2]*float64 `json:"accuracy"`
	Decisions [2]int      `json:"decisions"`
	Moves     []move      `json:"moves"`
}

type move struct {
	Player model.Seat   `json:"player"`
	Scores [2]int       `json:"scores"`
	Turn   int          `json:"turn"`
	Move   string       `json:"move"`
	Face   model.Face   `json:"face,omitempty"`
	Faces  []model.Face `json:"faces,omitempty"`
	Odds
	Cost   float64 `json:"cost"`
	Grade  string  `json:"grade"`
	Luck   float64 `json:"luck"`
	Chance float64 `json:"chance"`
}

// OfOdds readies odds for encoding.
func OfOdds(odds solver.Odds) Odds {
	return Odds{Roll: odds.Roll, Hold: odds.Hold, Best: Choice(odds.HoldIsBest())}
}

// OfReview readies a review for encoding.
func OfReview(r review.Review) Review {
	moves := make([]move, len(r.Moves))
	for i, m := range r.Moves {
		moves[i] = move{
			Player: m.Seat, Scores: [2]int{m.Before.Score(0), m.Before.Score(1)}, Turn: m.Before.TurnTotal(),
			Move: Choice(m.Move.IsHold()), Face: m.Move.Face(), Faces: m.Move.Faces(), Odds: OfOdds(m.Odds),
			Cost: m.Cost, Grade: m.Grade.String(), Luck: m.Luck, Chance: m.Chance,
		}
	}
	out := Review{Start: r.Start, End: r.End, Luck: r.Luck, Errors: r.Errors, Moves: moves}
	for seat := range out.Accuracy {
		skill := r.Skill(model.Seat(seat))
		out.Accuracy[seat], out.Decisions[seat] = Accuracy(skill), skill.Decisions
	}
	return out
}

// Accuracy is nil without a decision.
func Accuracy(skill review.Skill) *float64 {
	if accuracy, known := skill.Accuracy(); known {
		return &accuracy
	}
	return nil
}

// Choice is "hold" or "roll".
func Choice(hold bool) string {
	if hold {
		return "hold"
	}
	return "roll"
}
