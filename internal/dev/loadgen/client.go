package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// timeout is how long anything may take before the server counts as having failed.
const timeout = 15 * time.Second

// client makes requests over a few connections. The generator shares its cores with the server, and
// http.Client's two goroutines a connection and its garbage would be counted as the server's delay.
type client struct {
	address string
	idle    chan *connection
}

// connection is dialled at its first request.
type connection struct {
	net.Conn
	reader *bufio.Reader
	text   bytes.Buffer // the request, and then the answer
}

func newClient(url string, connections int) *client {
	c := &client{address: strings.TrimPrefix(url, "http://"), idle: make(chan *connection, connections)}
	for range connections {
		c.idle <- &connection{}
	}
	return c
}

func (c *client) call(ctx context.Context, method, path, token, body string, answer any) (err error) {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	conn := <-c.idle
	defer func() { c.idle <- conn }()
	if conn.Conn == nil {
		conn.Conn, err = net.DialTimeout("tcp", c.address, timeout)
		if err != nil {
			return err
		}
		conn.reader = bufio.NewReaderSize(conn.Conn, 2048)
	}
	conn.text.Reset()
	fmt.Fprintf(&conn.text, "%s %s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s",
		method, path, c.address, token, len(body), body)
	status, err := conn.exchange()
	if err != nil {
		conn.close()
		return fmt.Errorf("%s %s: %w", method, path, err)
	}
	if status >= http.StatusBadRequest {
		return fmt.Errorf("%s %s: %s", method, path, bytes.TrimSpace(conn.text.Bytes()))
	}
	return json.Unmarshal(conn.text.Bytes(), answer)
}

func (c *connection) exchange() (status int, err error) {
	if err := c.SetDeadline(time.Now().Add(timeout)); err != nil {
		return 0, err
	}
	if _, err := c.text.WriteTo(c.Conn); err != nil {
		return 0, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	_, err = c.text.ReadFrom(response.Body)
	return response.StatusCode, err
}

func (c *connection) close() {
	if c.Conn != nil {
		_ = c.Close() // the server may have closed it first
		c.Conn = nil
	}
}

// close waits for the requests under way.
func (c *client) close() {
	for range cap(c.idle) {
		conn := <-c.idle
		conn.close()
		c.idle <- conn
	}
}

// socketClient has a transport of its own, which goes through no proxy.
var socketClient = &http.Client{Transport: &http.Transport{}}

// arrival is a move or throw as it came out of a socket.
type arrival struct {
	count int
	at    time.Time
}

// player is someone with a connection for requests, and a socket.
type player struct {
	client   *client
	token    string
	socket   *websocket.Conn
	arrivals chan arrival
}

func (p *player) call(ctx context.Context, method, path, body string) (answer state, err error) {
	err = p.client.call(ctx, method, path, p.token, body, &answer)
	return answer, err
}

// listen opens the socket, and notes each rise of the number under key. Nothing
// else of a message is decoded: phones would not do that on the server's cores.
func (p *player) listen(ctx context.Context, path, key string) (err error) {
	p.socket, _, err = websocket.Dial(ctx, "http://"+p.client.address+path, &websocket.DialOptions{ //nolint:bodyclose // Dial sees to that
		HTTPClient: socketClient, HTTPHeader: http.Header{"Authorization": {"Bearer " + p.token}},
	})
	if err != nil {
		return err
	}
	p.socket.SetReadLimit(-1) // a teacher's view lists the hall
	socket, arrivals, label := p.socket, make(chan arrival, 8), []byte(`"`+key+`":`)
	p.arrivals = arrivals
	go func() {
		defer close(arrivals)
		var text bytes.Buffer
		for seen := 0; ; text.Reset() {
			_, message, err := socket.Reader(context.Background())
			if err == nil {
				_, err = text.ReadFrom(message)
			}
			if err != nil {
				return
			}
			if count := numberAfter(text.Bytes(), label); count > seen {
				seen = count
				arrivals <- arrival{count, time.Now()} // each is taken before the next move
			}
		}
	}()
	return nil
}

// numberAfter is 0 if there is none.
func numberAfter(text, label []byte) (number int) {
	_, rest, _ := bytes.Cut(text, label)
	for ; len(rest) > 0 && '0' <= rest[0] && rest[0] <= '9'; rest = rest[1:] {
		number = 10*number + int(rest[0]-'0')
	}
	return number
}

func (p *player) closeSocket() {
	if p.socket != nil {
		_ = p.socket.CloseNow() // the server may have closed it first
	}
}
