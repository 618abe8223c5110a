package cli

import (
	"pig/ai/solver"
	"pig/internal/learn"
	"pig/model"
	"pig/netlog/record"
)

// recordJSON is what a review's JSON says of the record itself.
type recordJSON struct {
	Goal   int      `json:"goal"`
	Names  []string `json:"names"`
	Sender string   `json:"sender"`
	Source string   `json:"source"`
	Line   int      `json:"line"`
	otherRules
}

type reviewJSON struct {
	learn.ReviewJSON
	recordJSON
}

// standingsJSON takes a review's place in a game without chances.
type standingsJSON struct {
	Note      string         `json:"note"`
	Winner    *model.Seat    `json:"winner"`
	Standings []standingJSON `json:"standings"`
	recordJSON
}

// standingJSON is a model.Standing with keys.
type standingJSON struct {
	Seat       model.Seat          `json:"player"`
	Place      int                 `json:"place"`
	Score      int                 `json:"score"`
	BestTurn   int                 `json:"best_turn"`
	LostToOnes int                 `json:"lost_to_ones"`
	Forfeit    model.ForfeitReason `json:"forfeit,omitempty"`
}

func reviewOrStandingsJSON(game record.Game) (any, error) {
	record := recordJSON{
		Goal: game.Rules.Goal, otherRules: otherRulesOf(game.Rules),
		Names: game.Players.Names(), Sender: game.Sender, Source: game.Source, Line: game.Line,
	}
	if hasChances(game) {
		r, err := reviewOf(game)
		return reviewJSON{learn.ReviewToJSON(r), record}, err
	}
	replay, err := game.Replay()
	if err != nil {
		return nil, err
	}
	result := standingsJSON{Note: solver.ErrTooManySeats.Error(), recordJSON: record}
	if winner, over := replay.Winner(); over {
		result.Winner = &winner
	}
	for _, standing := range replay.Standings() {
		result.Standings = append(result.Standings, standingJSON(standing))
	}
	return result, nil
}
