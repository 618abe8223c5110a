package lobbydb

import (
	"encoding/hex"
	"encoding/json"
	"fmt"

	"pig/internal/host/lobby"
	"pig/model"
)

// playerJSON is one seat in the column "players". A free seat has neither name nor computer.
type playerJSON struct {
	Name      string       `json:"name,omitempty"`
	Computer  string       `json:"computer,omitempty"`
	ID        string       `json:"id,omitempty"`
	HeadStart int          `json:"head_start,omitempty"`
	Token     hashHex      `json:"token,omitzero"`
	Key       hashHex      `json:"key,omitzero"`
	Rematch   lobby.Answer `json:"rematch,omitempty"`
}

type hashHex lobby.TokenHash

func (h hashHex) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

func (h *hashHex) UnmarshalText(text []byte) error {
	if hex.DecodedLen(len(text)) != len(h) {
		return fmt.Errorf("a hash has %d digits, not %d", hex.EncodedLen(len(h)), len(text))
	}
	_, err := hex.Decode(h[:], text)
	return err
}

func formatPlayers(game lobby.Saved) (string, error) {
	players := make([]playerJSON, len(game.Players))
	for seat, p := range game.Players {
		players[seat] = playerJSON{
			Name: p.Name, Computer: p.Computer, ID: p.ID, HeadStart: game.Record.Rules.HeadStarts[seat],
			Token: hashHex(p.TokenHash), Key: hashHex(p.KeyHash), Rematch: p.Rematch,
		}
	}
	text, err := json.Marshal(players)
	return string(text), err
}

// parsePlayers also fills in the rules that go by seat.
func parsePlayers(text string, game *lobby.Saved) error {
	var players []playerJSON
	if err := json.Unmarshal([]byte(text), &players); err != nil {
		return fmt.Errorf("its players: %w", err)
	}
	if len(players) > model.MaxSeats {
		return fmt.Errorf("it has %d players", len(players))
	}
	game.Record.Rules = game.Record.Rules.WithSeats(len(players))
	for seat, p := range players {
		game.Record.Rules.HeadStarts[seat] = p.HeadStart
		game.Players = append(game.Players, lobby.Player{
			Name: p.Name, Computer: p.Computer, ID: p.ID, TokenHash: lobby.TokenHash(p.Token), KeyHash: lobby.TokenHash(p.Key), Rematch: p.Rematch,
		})
	}
	return nil
}
