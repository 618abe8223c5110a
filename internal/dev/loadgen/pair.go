package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// patience is how long anything may take before the lobby counts as having failed.
const patience = 15 * time.Second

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

// arrival is a state as it came out of a socket.
type arrival struct {
	moves int
	at    time.Time
}

type player struct {
	client   *http.Client
	token    string
	socket   *websocket.Conn
	arrivals chan arrival
}

// pair is two players who play one game after another, as the page would for them.
type pair struct {
	url     string
	players [2]player
	game    state
	// made is how many moves the server has acknowledged, by game.
	made   map[string]int
	delays []time.Duration
}

func (p *player) call(ctx context.Context, method, url, body string) (answer state, err error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Authorization", "Bearer "+p.token)
	response, err := p.client.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return answer, err
	}
	if response.StatusCode >= http.StatusBadRequest {
		return answer, fmt.Errorf("%s %s: %s", method, url, strings.TrimSpace(string(text)))
	}
	err = json.Unmarshal(text, &answer)
	return answer, err
}

func (p *player) listen(ctx context.Context, url string) (err error) {
	p.socket, _, err = websocket.Dial(ctx, url, &websocket.DialOptions{ //nolint:bodyclose // Dial sees to that
		HTTPClient: socketClient, HTTPHeader: http.Header{"Authorization": {"Bearer " + p.token}},
	})
	if err != nil {
		return err
	}
	socket, arrivals := p.socket, make(chan arrival, 8)
	p.arrivals = arrivals
	go func() {
		defer close(arrivals)
		for seen, latest := 0, (state{}); wsjson.Read(context.Background(), socket, &latest) == nil; seen = latest.Moves {
			if latest.Moves > seen {
				arrivals <- arrival{latest.Moves, time.Now()} // each is taken before the next move
			}
		}
	}()
	return nil
}

func (p *pair) start(ctx context.Context, goal int) error {
	p.hangUp()
	made, err := p.players[0].call(ctx, http.MethodPost, p.url, fmt.Sprintf(`{"name":"Pink","goal":%d}`, goal))
	if err != nil {
		return err
	}
	url := p.url + "/" + made.ID
	joined, err := p.players[1].call(ctx, http.MethodPost, url+"/join", `{"name":"Teal"}`)
	if err != nil {
		return err
	}
	for seat, token := range []string{made.Token, joined.Token} {
		p.players[seat].token = token
		if err := p.players[seat].listen(ctx, url+"/events"); err != nil {
			return err
		}
	}
	p.game, err = p.players[0].call(ctx, http.MethodGet, url, "")
	return err
}

// move plays hold-at-20, and times the way from the request to the opponent's socket.
func (p *pair) move(ctx context.Context) (err error) {
	action, mover := "roll", p.game.Current
	if p.game.HoldWins || p.game.TurnTotal >= 20 {
		action = "hold"
	}
	sent := time.Now()
	p.game, err = p.players[mover].call(ctx, http.MethodPost, p.url+"/"+p.game.ID+"/"+action, fmt.Sprintf(`{"move":%d}`, p.game.Moves))
	if err != nil {
		return err
	}
	p.made[p.game.ID] = p.game.Moves
	for seat := range p.players {
		select {
		case got := <-p.players[seat].arrivals:
			if got.moves != p.game.Moves {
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
		if player.socket != nil {
			_ = player.socket.CloseNow() // the server may have closed it first
		}
	}
}
