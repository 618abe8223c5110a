package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"pig/internal/oddsjson"
)

type reviewJSON struct {
	oddsjson.Review
	Goal   int       `json:"goal"`
	Names  [2]string `json:"names"`
	Sender string    `json:"sender"`
	Source string    `json:"source"`
	Line   int       `json:"line"`
}

// writeReviewJSON writes one element of the array of games.
func writeReviewJSON(out io.Writer, game reviewed) error {
	element, err := json.Marshal(reviewJSON{
		Review: oddsjson.OfReview(game.Review), Goal: game.Record.Rules.Goal,
		Names: game.Names, Sender: game.Sender, Source: game.Source, Line: game.Line,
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
