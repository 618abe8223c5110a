package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"pig/model"
)

type reviewJSON struct {
	Start  float64          `json:"start"`
	End    float64          `json:"end"`
	Luck   [2]float64       `json:"luck"`
	Errors [2]float64       `json:"errors"`
	Goal   int              `json:"goal"`
	Names  [2]string        `json:"names"`
	Sender string           `json:"sender"`
	Source string           `json:"source"`
	Line   int              `json:"line"`
	Moves  []reviewMoveJSON `json:"moves"`
}

type reviewMoveJSON struct {
	Player model.Seat `json:"player"`
	Scores [2]int     `json:"scores"`
	Turn   int        `json:"turn"`
	Move   string     `json:"move"`
	Face   model.Face `json:"face,omitempty"`
	oddsJSON
	Cost   float64 `json:"cost"`
	Grade  string  `json:"grade"`
	Luck   float64 `json:"luck"`
	Chance float64 `json:"chance"`
}

// writeReviewJSON writes one element of the array of games.
func writeReviewJSON(out io.Writer, game reviewed) error {
	moves := make([]reviewMoveJSON, len(game.Moves))
	for i, m := range game.Moves {
		moves[i] = reviewMoveJSON{
			Player: m.Seat, Scores: [2]int{m.Before.Score(0), m.Before.Score(1)}, Turn: m.Before.TurnTotal(),
			Move: choiceName(m.Move.IsHold()), Face: m.Move.Face(), oddsJSON: newOddsJSON(m.Odds),
			Cost: m.Cost, Grade: m.Grade.String(), Luck: m.Luck, Chance: m.Chance,
		}
	}
	element, err := json.Marshal(reviewJSON{
		Start: game.Start, End: game.End, Luck: game.Luck, Errors: game.Errors, Goal: game.Record.Rules.Goal,
		Names: game.Names, Sender: game.Sender, Source: game.Source, Line: game.Line, Moves: moves,
	})
	if err != nil {
		return err
	}
	before, after := ",", ""
	if game.first {
		before = "["
	}
	if game.last {
		after = "]\n"
	}
	_, err = fmt.Fprintf(out, "%s%s%s", before, element, after)
	return err
}
