package web

import (
	"pig/internal/host/lobby"
	"pig/model"
)

// summaryJSON is a game in a list.
type summaryJSON struct {
	ID     string       `json:"id"`
	Status lobby.Status `json:"status"`
	Names  []string     `json:"names"`
	Scores [2]int       `json:"scores"`
	Goal   int          `json:"goal"`
	Away   [2]bool      `json:"away"`
}

// stateJSON says enough that a client needs no rules of its own.
type stateJSON struct {
	summaryJSON
	Current     model.Seat  `json:"current"`
	TurnTotal   int         `json:"turn_total"`
	Moves       int         `json:"moves"`
	Winner      *model.Seat `json:"winner"`
	DiceHash    string      `json:"dice_hash"`
	DiceSeed    model.Seed  `json:"dice_seed,omitempty"`
	HoldWins    bool        `json:"hold_wins"`
	RecentTurns []turnJSON  `json:"recent_turns"`
	MayClaim    [2]bool     `json:"may_claim"`
	Forfeit     *string     `json:"forfeit"`
	Rematch     [2]bool     `json:"rematch"`
	Previous    *string     `json:"previous"`
	Next        *string     `json:"next"`
}

type turnJSON struct {
	Number int          `json:"number"`
	Seat   model.Seat   `json:"seat"`
	Faces  []model.Face `json:"faces"`
	Points int          `json:"points"`
	Score  int          `json:"score"`
	Ending string       `json:"ending"`
}

var endings = map[model.Ending]string{model.Underway: "underway", model.Banked: "banked", model.Lost: "lost"}

func summaryToJSON(state *lobby.State) summaryJSON {
	position, names := state.Position, state.Names()
	summary := summaryJSON{
		ID:     state.ID(),
		Status: state.Status,
		Names:  names[:],
		Scores: [2]int{position.Score(0), position.Score(1)},
		Goal:   position.Rules().Goal,
		Away:   state.Away,
	}
	if state.Status == lobby.Waiting {
		summary.Names = names[:1]
	}
	return summary
}

func stateToJSON(state *lobby.State) stateJSON {
	position, record := state.Position, state.Record()
	game := stateJSON{
		summaryJSON: summaryToJSON(state),
		Current:     position.Current(),
		TurnTotal:   position.TurnTotal(),
		Moves:       len(record.Moves),
		DiceHash:    state.DiceHash,
		DiceSeed:    state.Seed(),
		HoldWins:    state.Status == lobby.Playing && position.Situation().HoldWins(),
		RecentTurns: turnsToJSON(state.Recent, state.Turns),
		MayClaim:    state.MayClaim,
		Forfeit:     orNull(string(record.Forfeit.Reason)),
		Rematch:     state.WantsRematch(),
		Previous:    orNull(state.Previous()),
		Next:        orNull(state.Next()),
	}
	if state.Status == lobby.Over {
		game.Winner = &state.Winner
	}
	return game
}

// turnsToJSON numbers turns as the last ones of total.
func turnsToJSON(turns []model.Turn, total int) []turnJSON {
	list := make([]turnJSON, len(turns))
	for i, turn := range turns {
		if turn.Faces == nil {
			turn.Faces = []model.Face{} // [] and not null
		}
		list[i] = turnJSON{total - len(turns) + i + 1, turn.Seat, turn.Faces, turn.Points, turn.Score, endings[turn.Ending]}
	}
	return list
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
