package present

import (
	"pig/internal/learn"
	"pig/internal/words"
)

// Figure is one that stands large, with a caption.
type Figure struct {
	Value   words.Message `json:"value"`
	Caption words.Message `json:"caption"`
}

// WhatIf is the best total to hold at, what a turn is worth, and the first player's edge.
func WhatIf(answer learn.WhatIf) []Figure {
	totals := words.With{"least": answer.HoldAt[0], "most": answer.HoldAt[len(answer.HoldAt)-1]}
	holdAt := [...]string{1: "what_if.total", 2: "what_if.either", 3: "what_if.span"}[min(3, len(answer.HoldAt))]
	return []Figure{
		{words.New(holdAt, totals), words.New("what_if.hold_at")},
		{words.New("what_if.figure", words.With{"figure": words.Decimal(answer.Points)}), words.New("what_if.points")},
		{words.New("what_if.figure", words.With{"figure": words.Percent(answer.First)}), words.New("what_if.first")},
	}
}
