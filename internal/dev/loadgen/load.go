package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"golang.org/x/sync/errgroup"

	"pig/internal/dev/ownserver"
)

// maxDelay is the 99th percentile that the lobby is meant to stay under.
const maxDelay = 100 * time.Millisecond

// load is a number of games, each making a move a second with both sockets open.
type load struct {
	games    int
	duration time.Duration
	pooled   bool
	// program is the build of Pig to measure, or empty for this one.
	program string
}

// loadResult is what one load did.
type loadResult struct {
	load
	moves, lost, finished int
	// spread is from a request to the opponent's socket.
	spread
	// late is the generator's own lateness, which shows a busy machine, and bare is the disk's commits alone.
	late, bare spread
	megabytes  float64
	// cpu is the server's CPU time while the games were played.
	cpu time.Duration
}

func (f loadResult) rate() float64 { return float64(f.moves) / f.duration.Seconds() }

func (f loadResult) cpuPerMove() time.Duration { return f.cpu / time.Duration(max(1, f.moves)) }

func (f loadResult) String() string {
	return fmt.Sprintf("%d games: %.0f moves/s, delay %v; server %.0f MB, %d µs of CPU a move; %d games finished, %d moves lost\n"+
		"  bare commits: %v; the generator's lateness: %v", f.games, f.rate(), f.spread, f.megabytes, f.cpuPerMove().Microseconds(), f.finished, f.lost, f.bare, f.late)
}

// shortfall is how the lobby failed to hold the load, if it did.
func (f loadResult) shortfall() error {
	switch {
	case f.lost > 0:
		return errors.New("moves were lost")
	case f.p99 >= maxDelay:
		return fmt.Errorf("the 99th percentile is not under %v", maxDelay)
	case f.rate() < 0.99*float64(f.games):
		return errors.New("the games fell behind a move a second")
	}
	return nil
}

// measure plays the load, kills the server, and asks a new one for every acknowledged move.
func (l load) measure(ctx context.Context) (loadResult, error) {
	// The generator's own collections would be counted as the server's delay.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(2 << 30))
	found := loadResult{load: l}
	dataDir, err := os.MkdirTemp("", "pig-load-")
	if err != nil {
		return found, err
	}
	defer os.RemoveAll(dataDir)
	server, err := ownserver.StartProgram(l.program, dataDir)
	if err != nil {
		return found, err
	}
	pairs := l.pairs(server.URL)
	err = seat(ctx, pairs)
	if err == nil {
		before := server.CPUTime()
		err = l.play(ctx, pairs)
		found.cpu = server.CPUTime() - before
	}
	found.megabytes = server.PeakMegabytes()
	err = errors.Join(err, server.Kill())

	var delays, lateness []time.Duration
	for _, p := range pairs {
		p.hangUp()
		p.players[0].client.close()
		p.players[1].client.close()
		delays, lateness = append(delays, p.delays...), append(lateness, p.lateness...)
		found.finished += max(0, len(p.made)-1)
	}
	if err != nil {
		return found, err
	}
	found.moves, found.spread, found.late = len(delays), spreadOf(delays), spreadOf(lateness)
	found.bare, err = timeBareCommits(dataDir, l.duration/4)
	if err != nil {
		return found, err
	}
	found.lost, err = countLost(ctx, dataDir, pairs)
	return found, err
}

func (l load) pairs(url string) []*pair {
	pool, pairs := newClient(url, 512), make([]*pair, l.games)
	for i := range pairs {
		pairs[i] = &pair{made: map[string]int{}}
		for seat := range pairs[i].players {
			pairs[i].players[seat].client = pool
			if !l.pooled {
				pairs[i].players[seat].client = newClient(url, 1)
			}
		}
	}
	return pairs
}

func seat(ctx context.Context, pairs []*pair) error {
	setUp, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	seating, seatingCtx := errgroup.WithContext(setUp)
	seating.SetLimit(64)
	for i, p := range pairs {
		// The first goals differ, so that games end, are filed and are replaced all through the run.
		seating.Go(func() error { return p.start(seatingCtx, 2+i%99) })
	}
	return seating.Wait()
}

func (l load) play(ctx context.Context, pairs []*pair) error {
	runtime.GC() // now, and not in the middle of the measuring
	start := time.Now().Add(100 * time.Millisecond)
	end := start.Add(l.duration)
	ctx, cancel := context.WithDeadline(ctx, end.Add(timeout))
	defer cancel()
	playing, ctx := errgroup.WithContext(ctx)
	for i, p := range pairs {
		first := start.Add(time.Second * time.Duration(i) / time.Duration(len(pairs)))
		playing.Go(func() error { return p.play(ctx, first, end) })
	}
	return playing.Wait()
}

func countLost(ctx context.Context, dataDir string, pairs []*pair) (lost int, err error) {
	server, err := ownserver.Start(dataDir)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, server.Kill()) }()
	visitor := player{client: newClient(server.URL, 1)}
	defer visitor.client.close()
	for _, p := range pairs {
		for id, made := range p.made {
			game, err := visitor.call(ctx, http.MethodGet, gamesPath+"/"+id, "")
			if err != nil {
				return 0, fmt.Errorf("after a kill: %w", err)
			}
			lost += max(0, made-game.Moves)
		}
	}
	return lost, nil
}
