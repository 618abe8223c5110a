package netlog

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"pig/model"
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
		games[i] = appendMoves(nil, must(playedOut(model.Seed(strconv.Itoa(i))).Replay()))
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
		file := must(os.Create(filepath.Join(dir, strconv.Itoa(i)+".txt")))
		must(file.Write(text))
		must(0, errors.Join(file.Sync(), file.Close()))
	}
	return time.Since(start)
}

func timeSenders(b *testing.B, games [][]byte) time.Duration {
	server := startServer(b, b.TempDir(), standardLimits)
	var senders sync.WaitGroup
	gate := make(chan struct{})
	for _, game := range games {
		senders.Go(func() {
			<-gate
			if got := patient.deliver(b.Context(), server.Addr().String(), game); got.Outcome != Accepted {
				b.Errorf("got %+v", got)
			}
		})
	}
	start := time.Now()
	close(gate)
	senders.Wait()
	took := time.Since(start)

	server.stop(b)
	var want []string
	for _, game := range games {
		want = append(want, string(game))
	}
	if got := storedIn(server.folder); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		b.Fatalf("the %d files are not the %d games", len(got), len(want))
	}
	return took
}

// BenchmarkCrowdedFolder starts a server on 20,000 records and sends it a game,
// against a plain sorted listing of that folder.
func BenchmarkCrowdedFolder(b *testing.B) {
	dataDir := b.TempDir()
	folder := NewFolder(dataDir)
	must(0, folder.create())
	for range 20_000 {
		must(0, os.WriteFile(filepath.Join(folder.Path(), fileName(time.Now(), "127.0.0.1", freshKey())), nil, 0o644))
	}
	for b.Loop() {
		var listens, firsts, ratios []float64
		for range benchRounds {
			game, start := playedOut(model.NewSeed()), time.Now()
			server := startServer(b, dataDir, standardLimits)
			listens = append(listens, time.Since(start).Seconds())
			if got := patient.send(b.Context(), server.Addr().String(), game, false); got.Outcome != Accepted {
				b.Fatalf("got %+v", got)
			}
			first := time.Since(start).Seconds()
			start = time.Now()
			must(os.ReadDir(folder.Path()))
			firsts, ratios = append(firsts, first), append(ratios, first/time.Since(start).Seconds())
		}
		b.ReportMetric(1000*median(listens), "listen-ms")
		b.ReportMetric(1000*median(firsts), "first-game-ms")
		b.ReportMetric(median(ratios), "x-listing")
	}
}
