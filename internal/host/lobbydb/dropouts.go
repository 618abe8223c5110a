package lobbydb

import (
	"encoding/json"
	"fmt"

	"pig/model"
)

// dropoutJSON is one entry in the column "dropouts".
type dropoutJSON struct {
	Seat       model.Seat          `json:"seat"`
	Reason     model.ForfeitReason `json:"reason"`
	AfterMoves int                 `json:"after_moves"`
}

func formatDropouts(dropouts []model.Dropout) (string, error) {
	entries := make([]dropoutJSON, len(dropouts))
	for i, d := range dropouts {
		entries[i] = dropoutJSON{d.Loser, d.Reason, d.AfterMoves}
	}
	text, err := json.Marshal(entries)
	return string(text), err
}

func parseDropouts(text string) (dropouts []model.Dropout, err error) {
	var entries []dropoutJSON
	if err := json.Unmarshal([]byte(text), &entries); err != nil {
		return nil, fmt.Errorf("its dropouts: %w", err)
	}
	for _, e := range entries {
		dropouts = append(dropouts, model.Dropout{Forfeit: model.Forfeit{Reason: e.Reason, Loser: e.Seat}, AfterMoves: e.AfterMoves})
	}
	return dropouts, nil
}
