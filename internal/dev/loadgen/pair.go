package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

const gamesPath = "/api/games"

type state struct {
	ID        string `json:"id"`
	Token     string `json:"token"`
	Status    string `json:"status"`
	Current   int    `json:"current"`
	TurnTotal int    `json:"turn_total"`
	Moves     int    `json:"moves"`
	HoldWins  bool   `json:"hold_wins"`
	// Pupils are a class's.
	Pupils []struct {
		Score int `json:"score"`
	} `json:"pupils"`
}

// pair is two players who play one game after another, as the page would for them.
type pair struct {
	players [2]player
	game    state
	// made is how many moves the server has acknowledged, by game.
	made   map[string]int
	delays []time.Duration
	// lateness is how long after it was due each move was sent.
	lateness []time.Duration
}

func (p *pair) start(ctx context.Context, goal int) error {
	p.hangUp()
	made, err := p.players[0].call(ctx, http.MethodPost, gamesPath, fmt.Sprintf(`{"name":"Pink","goal":%d}`, goal))
	if err != nil {
		return err
	}
	path := gamesPath + "/" + made.ID
	joined, err := p.players[1].call(ctx, http.MethodPost, path+"/join", `{"name":"Teal"}`)
	if err != nil {
		return err
	}
	for seat, token := range []string{made.Token, joined.Token} {
		p.players[seat].token = token
		if err := p.players[seat].listen(ctx, path+"/events", "moves"); err != nil {
			return err
		}
	}
	p.game, err = p.players[0].call(ctx, http.MethodGet, path, "")
	return err
}

// move plays hold-at-20, and times the way from the request to the opponent's socket.
func (p *pair) move(ctx context.Context) (err error) {
	action, mover := "roll", p.game.Current
	if p.game.HoldWins || p.game.TurnTotal >= 20 {
		action = "hold"
	}
	sent := time.Now()
	p.game, err = p.players[mover].call(ctx, http.MethodPost, gamesPath+"/"+p.game.ID+"/"+action, fmt.Sprintf(`{"move":%d}`, p.game.Moves))
	if err != nil {
		return err
	}
	p.made[p.game.ID] = p.game.Moves
	for seat := range p.players {
		select {
		case got := <-p.players[seat].arrivals:
			if got.count != p.game.Moves {
				return fmt.Errorf("a socket of game %s missed move %d", p.game.ID, p.game.Moves)
			}
			if seat != mover {
				p.delays = append(p.delays, got.at.Sub(sent))
			}
		case <-ctx.Done():
			return fmt.Errorf("move %d of game %s did not reach a socket: %w", p.game.Moves, p.game.ID, ctx.Err())
		}
	}
	return nil
}

// play makes a move at each second from first, and skips those that it is too late for.
func (p *pair) play(ctx context.Context, first, end time.Time) error {
	for due := first; due.Before(end); due = due.Add(time.Second) {
		if time.Since(due) > time.Second {
			continue
		}
		time.Sleep(time.Until(due))
		p.lateness = append(p.lateness, time.Since(due))
		if err := p.move(ctx); err != nil {
			return err
		}
		if p.game.Status == "over" {
			if err := p.start(ctx, 100); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *pair) hangUp() {
	for _, player := range p.players {
		player.closeSocket()
	}
}
