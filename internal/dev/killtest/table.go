package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"pig/model"
)

// table is a few people and computers who play one game after another, under changing rules.
type table struct {
	random *rand.Rand
	// setup, unless nil, is the game that is being filled. Each of its people has a retry key.
	setup object
	keys  []string
	// game is under way, and played are those before it.
	game   *game
	played []*game
	// checked is how many of played have been checked after a kill.
	checked int
	again   bool // they want a rematch
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func retryKey(random *rand.Rand) string { return fmt.Sprintf("%x%x", random.Uint64(), random.Uint64()) }

func (t *table) busy() bool { return t.setup != nil || t.game != nil }

func (t *table) step(ctx context.Context, c *client) error {
	switch {
	case !t.busy():
		t.plan()
		return nil
	case t.setup != nil:
		return t.seatNext(ctx, c)
	case t.game.over():
		return t.leaveOrRematch(ctx, c)
	}
	s := t.game.state
	if s.Status == "playing" && s.Computers[s.Current] == "" && t.random.IntN(60) == 0 {
		return t.game.act(ctx, c, s.Current, "resign")
	}
	return t.game.play(ctx, c, 5+t.random.IntN(15))
}

func (t *table) plan() {
	seats := pick(t.random, 2, 2, 2, 3, 4, model.MaxSeats)
	computers, headStarts := []string{}, make([]int, seats)
	for range t.random.IntN(seats) {
		computers = append(computers, pick(t.random, "easy", "medium", "hard", "hold-at-7"))
	}
	headStarts[t.random.IntN(seats)] = pick(t.random, 0, 0, 5)
	t.setup = object{
		"name": "Player 0", "goal": 10 + t.random.IntN(40), "dice": pick(t.random, model.Kinds()...),
		"seats": seats, "computers": computers, "head_starts": headStarts,
		"bad": []int{pick(t.random, 1, 1, 6)}, "safe": pick(t.random, 0, 0, 2), "last_turn": t.random.IntN(4) == 0,
	}
	t.keys, t.again = nil, t.random.IntN(3) == 0
	for range seats - len(computers) {
		t.keys = append(t.keys, retryKey(t.random))
	}
}

// seatNext repeats a request that a kill left unanswered. Its retry key must keep that from taking two seats.
func (t *table) seatNext(ctx context.Context, c *client) error {
	var got ticket
	if t.game == nil {
		if err := c.post(ctx, caller{retryKey: t.keys[0]}, "/api/games", t.setup, &got); err != nil {
			return err
		}
		t.game = newGame(got.ID, map[int]string{0: got.Token})
		return nil
	}
	seat := len(t.game.tokens)
	if seat == len(t.keys) {
		t.setup = nil
		return t.game.look(ctx, c)
	}
	if err := c.post(ctx, caller{retryKey: t.keys[seat]}, t.game.route()+"/join", object{"name": fmt.Sprint("Player ", seat)}, &got); err != nil {
		return err
	}
	t.game.tokens[seat] = got.Token
	if got.Seat != seat {
		return fmt.Errorf("in game %s, the person for seat %d got seat %d", got.ID, seat, got.Seat)
	}
	return nil
}

func (t *table) leaveOrRematch(ctx context.Context, c *client) error {
	g := t.game
	if t.again && g.state.Next == "" && g.state.Winner != nil {
		// An offer may have lapsed, so the state says who is still to ask.
		if seat := slices.Index(g.state.Rematch[:len(g.tokens)], false); seat >= 0 {
			return g.act(ctx, c, seat, "rematch")
		}
		return fmt.Errorf("all have asked for a rematch of game %s, and there is none", g.id)
	}
	t.played, t.game, t.again = append(t.played, g), nil, false
	if g.state.Next != "" {
		t.game = newGame(g.state.Next, g.tokens)
	}
	return nil
}

func (t *table) check(ctx context.Context, c *client) error {
	for ; t.checked < len(t.played); t.checked++ {
		if err := t.played[t.checked].check(ctx, c); err != nil {
			return err
		}
	}
	if t.game == nil {
		return nil
	}
	return t.game.check(ctx, c)
}

func (t *table) audit(ctx context.Context, c *client, records *recordFolder) error {
	for _, g := range t.played {
		if err := g.audit(ctx, c, records); err != nil {
			return err
		}
	}
	return nil
}
