package cli

import (
	"pig/internal/oddsjson"
	"pig/netlog"
)

type reviewJSON struct {
	oddsjson.Review
	Goal   int       `json:"goal"`
	Names  [2]string `json:"names"`
	Sender string    `json:"sender"`
	Source string    `json:"source"`
	Line   int       `json:"line"`
}

func newReviewJSON(game netlog.Game) (reviewJSON, error) {
	r, err := reviewOf(game)
	return reviewJSON{
		Review: oddsjson.OfReview(r), Goal: game.Record.Rules.Goal,
		Names: game.Names, Sender: game.Sender, Source: game.Source, Line: game.Line,
	}, err
}
