package main

import (
	"bytes"
	"context"
	"fmt"
	"reflect"
	"slices"
	"time"

	"pig/netlog/record"
)

// gameState is the part of a state that changes only with its version.
type gameState struct {
	Version    int
	Status     string
	Names      []string
	Computers  []string
	Goal       int
	Dice       string
	HeadStarts []int `json:"head_starts"`
	Scores     []int
	Current    int
	TurnTotal  int  `json:"turn_total"`
	HoldWins   bool `json:"hold_wins"`
	Moves      int
	Out        []string
	Winner     *int
	DiceHash   string `json:"dice_hash"`
	DiceSeed   string `json:"dice_seed"`
	Recent     []turn `json:"recent_turns"`
	Rematch    []bool
	Next       string
}

type turn struct {
	Number, Seat, Points, Score int
	Faces                       []int
	Ending                      string
}

// isPrefixOf reports whether later is the same turn, or more of it.
func (t turn) isPrefixOf(later turn) bool {
	if t.Ending != "underway" {
		return reflect.DeepEqual(t, later)
	}
	return t.Seat == later.Seat && len(later.Faces) >= len(t.Faces) && slices.Equal(t.Faces, later.Faces[:len(t.Faces)])
}

// game is all that the server has said of one game. What it showed of a computer's moves counts too.
type game struct {
	id     string
	tokens map[int]string // by seat
	state  gameState
	turns  map[int]turn // by number
}

func newGame(id string, tokens map[int]string) *game {
	return &game{id: id, tokens: tokens, turns: map[int]turn{}}
}

func (g *game) route() string { return "/api/games/" + g.id }
func (g *game) over() bool    { return g.state.Status == "over" }

// note takes a state in, unless it goes back on the one before.
func (g *game) note(now gameState) error {
	before := g.state
	switch {
	case before.Status == "": // the first
	case now.Version < before.Version, now.Moves < before.Moves, now.DiceHash != before.DiceHash,
		now.Version == before.Version && !reflect.DeepEqual(now, before),
		g.over() && (now.Moves != before.Moves || !reflect.DeepEqual(now.Winner, before.Winner)):
		return mismatch("game "+g.id+" has lost something", before, now)
	}
	g.state = now
	return g.noteTurns(now.Recent)
}

func (g *game) noteTurns(turns []turn) error {
	for _, now := range turns {
		if before, seen := g.turns[now.Number]; seen && !before.isPrefixOf(now) {
			return mismatch("a turn of game "+g.id+" has changed", before, now)
		}
		g.turns[now.Number] = now
	}
	return nil
}

func (g *game) look(ctx context.Context, c *client) error {
	var now gameState
	if err := c.get(ctx, caller{}, g.route(), &now); err != nil {
		return err
	}
	return g.note(now)
}

func (g *game) act(ctx context.Context, c *client, seat int, action string) error {
	var now gameState
	if err := c.post(ctx, caller{token: g.tokens[seat]}, g.route()+"/"+action, object{"move": g.state.Moves}, &now); err != nil {
		return err
	}
	return g.note(now)
}

// play makes a person's move, or waits a little for a computer's.
func (g *game) play(ctx context.Context, c *client, holdAt int) error {
	switch s := g.state; {
	case s.Status != "playing" || s.Computers[s.Current] != "":
		time.Sleep(pollInterval)
		return g.look(ctx, c)
	case s.HoldWins || s.TurnTotal >= holdAt:
		return g.act(ctx, c, s.Current, "hold")
	default:
		return g.act(ctx, c, s.Current, "roll")
	}
}

// check holds the state and every turn to what was acknowledged, and the record to the rules and the state.
func (g *game) check(ctx context.Context, c *client) error {
	if err := g.look(ctx, c); err != nil || g.state.Status == "waiting" {
		return err
	}
	var all struct{ Turns []turn }
	if err := c.get(ctx, caller{}, g.route()+"/turns", &all); err != nil {
		return err
	}
	if len(all.Turns) < len(g.turns) {
		return mismatch("game "+g.id+" has lost turns", g.turns, all.Turns)
	}
	if err := g.noteTurns(all.Turns); err != nil {
		return err
	}
	var text []byte
	if err := c.get(ctx, caller{}, g.route()+"/record", &text); err != nil {
		return err
	}
	records, err := record.Read("game "+g.id, bytes.NewReader(text))
	if err != nil {
		return err
	}
	return g.agreesWith(records[0])
}

// agreesWith takes a record that may be longer, as a computer may have moved since.
func (g *game) agreesWith(read record.Game) error {
	replay, err := read.Replay()
	if err != nil {
		return err
	}
	s, position := g.state, replay.End
	if s.Moves < len(replay.Events) && !g.over() {
		position = replay.Events[s.Moves].Before
	}
	if len(replay.Events) < s.Moves || read.Hash != s.DiceHash || !slices.Equal(position.Scores(), s.Scores) || position.TurnTotal() != s.TurnTotal {
		return mismatch("game "+g.id+" does not agree with its record", s, record.Describe(replay))
	}
	return nil
}

// audit is for a game that is over. If it has a result, the lobby must still have it, and the records folder have it once.
func (g *game) audit(ctx context.Context, c *client, records *recordFolder) error {
	if g.state.Winner == nil { // no person moved in it, so it may have expired
		return nil
	}
	if err := g.check(ctx, c); err != nil {
		return err
	}
	return eventually(ctx, func() error {
		read, err := records.only(g.state.DiceHash)
		if err != nil {
			return fmt.Errorf("game %s: %w", g.id, err)
		}
		return g.agreesWith(read)
	})
}
