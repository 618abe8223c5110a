package learn

import (
	"pig/ai/solver"
	"pig/model"
)

// The commands and the lobby share this JSON. Programs read its keys: add, never rename.

// OddsJSON are the mover's chances, and the better move.
type OddsJSON struct {
	Roll float64 `json:"roll"`
	Hold float64 `json:"hold"`
	Best string  `json:"best"`
}

// ReviewJSON is a game's luck and errors, move by move.
type ReviewJSON struct {
	Start  float64    `json:"start"`
	End    float64    `json:"end"`
	Luck   [2]float64 `json:"luck"`
	Errors [2]float64 `json:"errors"`
	// AccuracyOrNil is null for a player without a decision.
	Accuracy  [2]*float64 `json:"accuracy"`
	Decisions [2]int      `json:"decisions"`
	Moves     []moveJSON  `json:"moves"`
}

type moveJSON struct {
	Player model.Seat   `json:"player"`
	Scores [2]int       `json:"scores"`
	Turn   int          `json:"turn"`
	Move   string       `json:"move"`
	Face   model.Face   `json:"face,omitempty"`
	Faces  []model.Face `json:"faces,omitempty"`
	OddsJSON
	Cost   float64 `json:"cost"`
	Grade  string  `json:"grade"`
	Luck   float64 `json:"luck"`
	Chance float64 `json:"chance"`
}

// OddsToJSON readies odds for encoding.
func OddsToJSON(odds solver.Odds) OddsJSON {
	return OddsJSON{Roll: odds.Roll, Hold: odds.Hold, Best: MoveName(odds.HoldIsBest())}
}

// ReviewToJSON readies a review for encoding.
func ReviewToJSON(r Review) ReviewJSON {
	moves := make([]moveJSON, len(r.Moves))
	for i, m := range r.Moves {
		moves[i] = moveJSON{
			Player: m.Seat, Scores: [2]int{m.Before.Score(0), m.Before.Score(1)}, Turn: m.Before.TurnTotal(),
			Move: MoveName(m.Move.IsHold()), Face: m.Move.Face(), Faces: m.Move.Faces(), OddsJSON: OddsToJSON(m.Odds),
			Cost: m.Cost, Grade: m.Grade.String(), Luck: m.Luck, Chance: m.Chance,
		}
	}
	out := ReviewJSON{Start: r.Start, End: r.End, Luck: r.Luck, Errors: r.Errors, Moves: moves}
	for seat := range out.Accuracy {
		skill := r.Skill(model.Seat(seat))
		out.Accuracy[seat], out.Decisions[seat] = AccuracyOrNil(skill), skill.Decisions
	}
	return out
}

// AccuracyOrNil is nil without a decision.
func AccuracyOrNil(skill Skill) *float64 {
	if accuracy, known := skill.Accuracy(); known {
		return &accuracy
	}
	return nil
}

// MoveName is "hold" or "roll".
func MoveName(hold bool) string {
	if hold {
		return "hold"
	}
	return "roll"
}
