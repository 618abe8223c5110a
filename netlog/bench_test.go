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

	rt "pig/internal/dev/recordtest"
	"pig/model"
	"pig/netlog/record"
)

const benchRounds = 7

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkThousandSenders has 1,000 senders at once against a bare loop that
// writes and syncs the same files. The targets are none lost, 0.7 or more for
// x-bare-loop, and under 100 MB. The senders share the process with the server,
// so their work and memory count against it.
func BenchmarkThousandSenders(b *testing.B) {
	games := make([][]byte, 1000)
	for i := range games {
		games[i] = []byte(wire(rt.PlayedOut(model.Seed(strconv.Itoa(i)))))
	}
	for b.Loop() {
		var rates, bareRates, ratios []float64
		for range benchRounds {
			bare, served := timeBareLoop(b, games).Seconds(), timeSenders(b, games).Seconds()
			rates, bareRates = append(rates, float64(len(games))/served), append(bareRates, float64(len(games))/bare)
			ratios = append(ratios, bare/served)
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(median(rates), "games/s")
		b.ReportMetric(median(bareRates), "bare-files/s")
		b.ReportMetric(median(ratios), "x-bare-loop")
		b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB") // all that was ever taken from the system
	}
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
	for b.Loop() {
		var listens, firsts, ratios []float64
		for range benchRounds {
			game, start := rt.PlayedOut(model.NewSeed()), time.Now()
			server := startServer(b, NewFolder(dataDir))
			listens = append(listens, time.Since(start).Seconds())
			if got := post(server, wire(game)); !strings.HasPrefix(got, "OK ") {
				b.Fatalf("got %+v", got)
			}
			first := time.Since(start).Seconds()
			start = time.Now()
			rt.Must(os.ReadDir(folder.Path()))
			firsts, ratios = append(firsts, first), append(ratios, first/time.Since(start).Seconds())
		}
		b.ReportMetric(1000*median(listens), "listen-ms")
		b.ReportMetric(1000*median(firsts), "first-game-ms")
		b.ReportMetric(median(ratios), "x-listing")
	}
}

// BenchmarkStream reads 200 MB from a pipe. The target is a heap that stays under 50 MB.
func BenchmarkStream(b *testing.B) {
	game := wire(rt.PlayedOut("oink"))
	for b.Loop() {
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
		b.ReportMetric(float64(peak)/1e6, "peak-heap-MB")
	}
}
