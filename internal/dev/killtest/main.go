// Killtest kills "pig serve" again and again while games, classes and senders of records use it.
// After each restart, all that was acknowledged must be there, whole and consistent. The server
// is its own, on loopback and with a scratch data folder, and it can be aimed nowhere else.
//
//	go run ./internal/dev/killtest -kills 1000 -seed 7
//
// The seed fixes the clients' choices and the moments of the kills. The
// server's dice and the order of its threads still differ from run to run.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"time"

	"pig/internal/dev/ownserver"
)

// killsPerFolder keeps an audit quick, as it reads all that the data folder holds.
const killsPerFolder = 50

func main() {
	ownserver.BecomeIfAsked()
	kills := flag.Int("kills", 1000, "how often to kill the server")
	seed := flag.Uint64("seed", 1, "the seed of the clients' choices and the kills' moments")
	flag.Parse()
	if *kills < 1 || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "killtest: -kills is 1 or more, and there are no other arguments")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *kills, *seed, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintf(os.Stderr, "killtest: with seed %d: %v\n", *seed, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, kills int, seed uint64, out io.Writer) error {
	began, random, sum := time.Now(), rand.New(rand.NewPCG(seed, 0)), &tally{}
	for sum.kills < kills {
		dataDir, err := os.MkdirTemp("", "pig-kills-")
		if err != nil {
			return err
		}
		if err := newTrial(dataDir, random, sum).run(ctx, min(killsPerFolder, kills-sum.kills)); err != nil {
			return fmt.Errorf("after kill %d: %w\nThe data folder is kept: %s", sum.kills, err, dataDir)
		}
		if err := os.RemoveAll(dataDir); err != nil {
			return err
		}
		fmt.Fprintf(out, "%d kills in %v\n", sum.kills, time.Since(began).Round(time.Second))
	}
	_, err := fmt.Fprintf(out, "Nothing was lost with seed %d: %v.\n", seed, sum)
	return err
}
