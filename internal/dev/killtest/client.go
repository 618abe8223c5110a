package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"

	"pig/internal/dev/ownserver"
)

// errKilled is the one failure that a client expects.
var errKilled = errors.New("the server was killed")

// object is a request's body.
type object = map[string]any

// caller is who makes a request. Either part may be empty.
type caller struct{ token, retryKey string }

// ticket is the answer to creating or joining.
type ticket struct {
	ID, Token string
	Seat      int
}

// client talks to one life of the server.
type client struct {
	server *ownserver.Server
	http   *http.Client
	tally  *tally
	// due is closed when so many more changes have been acknowledged as left says.
	left   atomic.Int64
	due    chan struct{}
	killed atomic.Bool
}

func newClient(server *ownserver.Server, sum *tally) *client {
	// A transport of our own goes through no proxy.
	transport := &http.Transport{MaxIdleConnsPerHost: 64}
	return &client{server: server, http: &http.Client{Transport: transport}, tally: sum, due: make(chan struct{})}
}

func (c *client) acknowledge(route string) {
	c.tally.acknowledge(route)
	if c.left.Add(-1) == 0 {
		close(c.due)
	}
}

// explain blames a broken connection on the kill, if there has been one.
func (c *client) explain(err error) error {
	if c.killed.Load() {
		return errKilled
	}
	return err
}

// get decodes JSON into answer, or gives the text itself to a *[]byte.
func (c *client) get(ctx context.Context, who caller, route string, answer any) error {
	return c.call(ctx, who, http.MethodGet, route, nil, answer)
}

func (c *client) post(ctx context.Context, who caller, route string, body object, answer any) error {
	if c.killed.Load() {
		return errKilled
	}
	err := c.call(ctx, who, http.MethodPost, route, body, answer)
	if err == nil {
		c.acknowledge(route)
	} else if errors.Is(err, errKilled) {
		c.tally.cut()
	}
	return err
}

// call takes any refusal for a failure: the clients ask only for what they know to be allowed.
func (c *client) call(ctx context.Context, who caller, method, route string, body object, answer any) error {
	var text []byte
	if body != nil {
		text, _ = json.Marshal(body) // it holds only numbers and text
	}
	request, err := http.NewRequestWithContext(ctx, method, c.server.URL+route, bytes.NewReader(text))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+who.token)
	if who.retryKey != "" {
		request.Header.Set("Idempotency-Key", who.retryKey)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return c.explain(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return c.explain(err)
	}
	if response.StatusCode >= http.StatusBadRequest {
		return fmt.Errorf("%s %s %s: %s", method, route, text, bytes.TrimSpace(reply))
	}
	if whole, ok := answer.(*[]byte); ok {
		*whole = reply
		return nil
	}
	return json.Unmarshal(reply, answer)
}

// mismatch shows two answers that should have agreed.
func mismatch(what string, before, now any) error {
	beforeText, _ := json.Marshal(before) // both came from JSON
	nowText, _ := json.Marshal(now)
	return fmt.Errorf("%s\nacknowledged: %s\nfound now:    %s", what, beforeText, nowText)
}
