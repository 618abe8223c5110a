// Loadgen measures the lobby, or a class, under load. It starts "pig serve" in a process of
// its own, on loopback and with a scratch data folder, and can be aimed nowhere else.
//
//	go run ./internal/dev/loadgen -games 2000
//	go run ./internal/dev/loadgen -find
//	go run ./internal/dev/loadgen -hall 1000
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"pig/internal/dev/ownserver"
	"pig/model"
)

const (
	maxGames    = 20000
	maxDuration = 5 * time.Minute
)

func main() {
	ownserver.BecomeIfAsked()
	var load load
	flag.IntVar(&load.games, "games", 2000, "games at once, each making a move a second")
	flag.DurationVar(&load.duration, "time", 20*time.Second, "how long they play")
	flag.BoolVar(&load.pooled, "pool", false, "share connections for requests, as behind a proxy; otherwise each player has one")
	find := flag.Bool("find", false, "from -games, find the most games that stay within the delay")
	pupils := flag.Int("hall", 0, "in place of games, so many pupils on one die")
	flag.Parse()
	if load.games < 1 || load.games > maxGames || load.duration < time.Second || load.duration > maxDuration || *pupils < 0 || *pupils > maxPupils || flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "loadgen: -games is from 1 to %d, -time from 1s to %v, and -hall from 1 to %d\n", maxGames, maxDuration, maxPupils)
		os.Exit(2)
	}
	if err := run(load, *find, *pupils); err != nil {
		fmt.Fprintln(os.Stderr, "loadgen:", err)
		os.Exit(1)
	}
}

func run(load load, find bool, pupils int) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if pupils > 0 {
		found, err := hall{pupils: pupils, rounds: model.MaxRounds}.measure(ctx)
		if err != nil {
			return err
		}
		fmt.Println(found)
		return found.shortfall()
	}
	if find {
		most := findMost(load.games, func(games int) bool {
			load.games = games
			return ctx.Err() == nil && try(ctx, load, os.Stdout) == nil
		})
		if ctx.Err() == nil {
			fmt.Printf("The most that it held: %d games.\n", most)
		}
		return ctx.Err()
	}
	return try(ctx, load, os.Stdout)
}

func try(ctx context.Context, load load, out io.Writer) error {
	found, err := load.measure(ctx)
	if err != nil {
		fmt.Fprintf(out, "%d games: %v\n", load.games, err)
		return err
	}
	fmt.Fprintln(out, found)
	return found.shortfall()
}

// findMost goes up by half until the lobby fails, then halves the gap down to a tenth.
func findMost(games int, holds func(games int) bool) int {
	held, failed := 0, maxGames+1
	for failed-held > max(1, held/10) {
		if holds(games) {
			held = games
		} else {
			failed = games
		}
		games = min(games+games/2+1, maxGames)
		if failed <= maxGames {
			games = (held + failed) / 2
		}
	}
	return held
}
