package netlog

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"pig/internal/dev/bench"
	rt "pig/internal/dev/recordtest"
	"pig/model"
	"pig/netlog/record"
)

const benchRounds = 7

// BenchmarkThousandSenders has 1,000 senders at once against a bare loop that
// writes and syncs the same files. The targets are none lost, 0.7 or more for
// x-bare-loop, and under 100 MB. The senders share the process with the server,
// so their work and memory count against it.
func BenchmarkThousandSenders(b *testing.B) {
	games := make([][]byte, 1000)
	for i := range games {
		games[i] = []byte(wire(rt.PlayedOut(model.Seed(strconv.Itoa(i)))))
	}
	bench.Repeat(b, benchRounds, func() bench.Figures {
		bare, served := timeBareLoop(b, games).Seconds(), timeSenders(b, games).Seconds()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return bench.Figures{
			"games/s": float64(len(games)) / served, "bare-files/s": float64(len(games)) / bare, "x-bare-loop": bare / served,
			"peak-MB": float64(memory.Sys) / 1e6, // all that was ever taken from the system
		}
	})
}

func timeBareLoop(b *testing.B, games [][]byte) time.Duration {
	dir := b.TempDir()
	start := time.Now()
	for i, text := range games {
		file := rt.Must(os.Create(filepath.Join(dir, strconv.Itoa(i)+".txt")))
		rt.Must(file.Write(text))
		rt.Must(0, errors.Join(file.Sync(), file.Close()))
	}
	return time.Since(start)
}

func timeSenders(b *testing.B, games [][]byte) time.Duration {
	folder := NewFolder(b.TempDir())
	server := startServer(b, folder)
	var senders sync.WaitGroup
	gate := make(chan struct{})
	for _, game := range games {
		senders.Go(func() {
			<-gate
			if got := post(server, string(game)); !strings.HasPrefix(got, "OK ") {
				b.Errorf("got %+v", got)
			}
		})
	}
	start := time.Now()
	close(gate)
	senders.Wait()
	took := time.Since(start)

	var want []string
	for _, game := range games {
		want = append(want, string(game))
	}
	if got := rt.StoredIn(folder.Path()); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		b.Fatalf("the %d files are not the %d games", len(got), len(want))
	}
	return took
}

// BenchmarkCrowdedFolder starts a server on 20,000 records and sends it a game,
// against a plain sorted listing of that folder.
func BenchmarkCrowdedFolder(b *testing.B) {
	dataDir := b.TempDir()
	folder := NewFolder(dataDir)
	rt.Must(0, os.Mkdir(folder.Path(), 0o755))
	for i := range 20_000 {
		rt.Must(0, os.WriteFile(filepath.Join(folder.Path(), fmt.Sprintf("2026-03-04_15-06-07.123_127.0.0.1_%016x.txt", i)), nil, 0o644))
	}
	bench.Repeat(b, benchRounds, func() bench.Figures {
		game, start := rt.PlayedOut(model.NewSeed()), time.Now()
		server := startServer(b, NewFolder(dataDir))
		listening := time.Since(start).Seconds() * 1000
		if got := post(server, wire(game)); !strings.HasPrefix(got, "OK ") {
			b.Fatalf("got %+v", got)
		}
		first := time.Since(start).Seconds() * 1000
		return bench.Figures{"listen-ms": listening, "first-game-ms": first, "x-listing": first / bench.Milliseconds(1, func() { rt.Must(os.ReadDir(folder.Path())) })}
	})
}

// BenchmarkStream reads 200 MB from a pipe. The target is a heap that stays under 50 MB.
func BenchmarkStream(b *testing.B) {
	game := wire(rt.PlayedOut("oink"))
	bench.Repeat(b, 3, func() bench.Figures {
		pieces := make([]io.Reader, 200)
		for i, piece := 0, strings.Repeat(game, 1e6/len(game)); i < len(pieces); i++ {
			pieces[i] = strings.NewReader(piece)
		}
		var memory runtime.MemStats
		games, peak := 0, uint64(0)
		for _, err := range record.Stream("-", io.MultiReader(pieces...)) {
			games = rt.Must(games+1, err)
			if games%1000 == 1 {
				runtime.ReadMemStats(&memory)
				peak = max(peak, memory.HeapAlloc)
			}
		}
		return bench.Figures{"peak-heap-MB": float64(peak) / 1e6}
	})
}
