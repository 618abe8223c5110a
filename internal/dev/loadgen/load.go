package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// longestDelay is the 99th percentile that the lobby is meant to stay under.
const longestDelay = 100 * time.Millisecond

// Transports of our own, which go through no proxy.
var socketClient = &http.Client{Transport: &http.Transport{}}

func newClient(connections int) *http.Client {
	return &http.Client{Timeout: patience, Transport: &http.Transport{MaxConnsPerHost: connections, MaxIdleConnsPerHost: connections}}
}

// load is a number of games, each making a move a second with both sockets open.
type load struct {
	games    int
	duration time.Duration
	pooled   bool
}

// findings are what one load did.
type findings struct {
	load
	moves, lost, finished int
	median, p99, worst    time.Duration
	megabytes             float64
}

func (f findings) rate() float64 { return float64(f.moves) / f.duration.Seconds() }

func (f findings) String() string {
	const grain = 100 * time.Microsecond
	return fmt.Sprintf("%d games: %.0f moves/s, delay median %v, 99%% %v, worst %v; server %.0f MB; %d games finished, %d moves lost",
		f.games, f.rate(), f.median.Round(grain), f.p99.Round(grain), f.worst.Round(grain), f.megabytes, f.finished, f.lost)
}

// shortfall is how the lobby failed to hold the load, if it did.
func (f findings) shortfall() error {
	switch {
	case f.lost > 0:
		return errors.New("moves were lost")
	case f.p99 >= longestDelay:
		return fmt.Errorf("the 99th percentile is not under %v", longestDelay)
	case f.rate() < 0.99*float64(f.games):
		return errors.New("the games fell behind a move a second")
	}
	return nil
}

// measure plays the load, kills the server, and asks a new one for every acknowledged move.
func (l load) measure(ctx context.Context) (findings, error) {
	// The generator's own collections would be counted as the server's delay.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(2 << 30))
	found := findings{load: l}
	dataDir, err := os.MkdirTemp("", "pig-load-")
	if err != nil {
		return found, err
	}
	defer os.RemoveAll(dataDir)
	server, err := startServer(dataDir)
	if err != nil {
		return found, err
	}
	pairs := l.pairs(server.url + "/api/games")
	err = l.play(ctx, pairs)
	found.megabytes = server.peakMegabytes()
	server.kill()

	var delays []time.Duration
	for _, p := range pairs {
		p.hangUp()
		delays = append(delays, p.delays...)
		found.finished += max(0, len(p.made)-1)
	}
	if err != nil {
		return found, err
	}
	if found.moves = len(delays); found.moves > 0 {
		slices.Sort(delays)
		found.median, found.p99, found.worst = delays[len(delays)/2], delays[len(delays)*99/100], delays[len(delays)-1]
	}
	found.lost, err = countLost(ctx, dataDir, pairs)
	return found, err
}

func (l load) pairs(url string) []*pair {
	pool, pairs := newClient(512), make([]*pair, l.games)
	for i := range pairs {
		pairs[i] = &pair{url: url, made: map[string]int{}}
		for seat := range pairs[i].players {
			pairs[i].players[seat].client = pool
			if !l.pooled {
				pairs[i].players[seat].client = newClient(1)
			}
		}
	}
	return pairs
}

func (l load) play(ctx context.Context, pairs []*pair) error {
	setUp, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	seating, seatingCtx := errgroup.WithContext(setUp)
	seating.SetLimit(64)
	for i, p := range pairs {
		// The first goals differ, so that games end, are filed and are replaced all through the run.
		seating.Go(func() error { return p.start(seatingCtx, 2+i%99) })
	}
	if err := seating.Wait(); err != nil {
		return err
	}

	runtime.GC() // now, and not in the middle of the measuring
	start := time.Now().Add(100 * time.Millisecond)
	end := start.Add(l.duration)
	ctx, cancel = context.WithDeadline(ctx, end.Add(patience))
	defer cancel()
	playing, ctx := errgroup.WithContext(ctx)
	for i, p := range pairs {
		first := start.Add(time.Second * time.Duration(i) / time.Duration(len(pairs)))
		playing.Go(func() error { return p.play(ctx, first, end) })
	}
	return playing.Wait()
}

func countLost(ctx context.Context, dataDir string, pairs []*pair) (lost int, err error) {
	server, err := startServer(dataDir)
	if err != nil {
		return 0, err
	}
	defer server.kill()
	visitor := player{client: newClient(1)}
	for _, p := range pairs {
		for id, made := range p.made {
			game, err := visitor.call(ctx, http.MethodGet, server.url+"/api/games/"+id, "")
			if err != nil {
				return 0, fmt.Errorf("after a kill: %w", err)
			}
			lost += max(0, made-game.Moves)
		}
	}
	return lost, nil
}
