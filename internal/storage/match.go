package storage

import (
	"encoding/json"
	"errors"
	"fmt"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/model"
)

// matchColumns hold a model.Match, in pig.db and in lobby.db alike.
const matchColumns = "goal, dice, first, moves, dropouts, forfeit, loser, seed, players"

// matchRow is the values of matchColumns.
type matchRow struct {
	goal, first, loser   int64
	dice, moves, forfeit string
	seed                 string
	dropouts, players    string // JSON
}

// storedPlayer is one seat in the column "players". In the lobby a free seat has neither name nor computer.
type storedPlayer struct {
	Name      string `json:"name,omitempty"`
	Computer  string `json:"computer,omitempty"`
	ID        string `json:"id,omitempty"`
	HeadStart int    `json:"head_start,omitempty"`
	storedSeat
}

// storedSeat is what only the lobby keeps of a seat.
type storedSeat struct {
	Token   room.Hash    `json:"token,omitzero"`
	Key     room.Hash    `json:"key,omitzero"`
	Rematch lobby.Answer `json:"rematch,omitempty"`
}

// storedDropout is one entry in the column "dropouts".
type storedDropout struct {
	Seat       model.Seat          `json:"seat"`
	Reason     model.ForfeitReason `json:"reason"`
	AfterMoves int                 `json:"after_moves"`
}

// values are for a statement's placeholders.
func (r *matchRow) values() []any {
	return []any{r.goal, r.dice, r.first, r.moves, r.dropouts, r.forfeit, r.loser, r.seed, r.players}
}

// targets are for Scan.
func (r *matchRow) targets() []any {
	return []any{&r.goal, &r.dice, &r.first, &r.moves, &r.dropouts, &r.forfeit, &r.loser, &r.seed, &r.players}
}

// encodeMatch takes the lobby's seats, or nil for a game of the window's.
func encodeMatch(match *model.Match, seats []lobby.Seat) *matchRow {
	players := make([]storedPlayer, len(match.Players))
	for seat, p := range match.Players {
		players[seat] = storedPlayer{Name: p.Name, Computer: p.Strategy, ID: p.ID, HeadStart: match.Rules.HeadStarts[seat]}
	}
	for seat, kept := range seats {
		players[seat].storedSeat = storedSeat(kept)
	}
	dropouts := make([]storedDropout, len(match.Dropouts))
	for i, d := range match.Dropouts {
		dropouts[i] = storedDropout{d.Loser, d.Reason, d.AfterMoves}
	}
	return &matchRow{
		goal: int64(match.Rules.Goal), dice: match.Rules.Variant.String(), first: int64(match.First), moves: model.FormatMoves(match.Moves),
		dropouts: toJSON(dropouts), forfeit: string(match.Forfeit.Reason), loser: int64(match.Forfeit.Loser), seed: string(match.Seed), players: toJSON(players),
	}
}

// decode does not check the match against the rules: a replay does.
func (r *matchRow) decode() (match model.Match, seats []lobby.Seat, err error) {
	var dropouts []storedDropout
	var players []storedPlayer
	if err := errors.Join(json.Unmarshal([]byte(r.players), &players), json.Unmarshal([]byte(r.dropouts), &dropouts)); err != nil {
		return match, nil, fmt.Errorf("its players or dropouts: %w", err)
	}
	if len(players) > model.MaxSeats {
		return match, nil, fmt.Errorf("it has %d players", len(players))
	}
	match.Rules = model.Rules{Goal: int(r.goal)}.WithSeats(len(players))
	match.First, match.Seed = model.Seat(r.first), model.Seed(r.seed)
	match.Forfeit = model.Forfeit{Reason: model.ForfeitReason(r.forfeit), Loser: model.Seat(r.loser)}
	for seat, p := range players {
		match.Rules.HeadStarts[seat] = p.HeadStart
		match.Players = append(match.Players, model.Player{Name: p.Name, Strategy: p.Computer, ID: p.ID})
		seats = append(seats, lobby.Seat(p.storedSeat))
	}
	for _, d := range dropouts {
		match.Dropouts = append(match.Dropouts, model.Dropout{Forfeit: model.Forfeit{Reason: d.Reason, Loser: d.Seat}, AfterMoves: d.AfterMoves})
	}
	match.Rules.Variant, err = model.ParseVariant(r.dice)
	if err == nil {
		match.Moves, err = match.Rules.Variant.ParseMoves(r.moves)
	}
	return match, seats, err
}

func toJSON(value any) string {
	text, _ := json.Marshal(value) // numbers and text always encode
	return string(text)
}
