package main

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"pig/internal/dev/ownserver"
)

func TestMain(m *testing.M) {
	ownserver.BecomeIfAsked()
	m.Run()
}

func TestAKilledServerHasEveryAcknowledgedMove(t *testing.T) {
	found, err := load{games: 20, duration: 2 * time.Second}.measure(t.Context())
	if err != nil || found.moves == 0 || found.bare.worst == 0 || runtime.GOOS == "linux" && found.cpu == 0 || found.lost > 0 {
		t.Errorf("%v: %v", found, err)
	}
}

func TestAKilledServerHasEveryAcknowledgedHold(t *testing.T) {
	found, err := hall{pupils: 30, rounds: 1}.measure(t.Context())
	if err != nil || found.worst == 0 || found.lost > 0 {
		t.Errorf("%v: %v", found, err)
	}
}

func TestTheSearchEndsWithinATenthOfTheMost(t *testing.T) {
	for _, most := range []int{0, 1, 700, 2000, 5300, 2 * maxGames} {
		got, want := findMost(2000, func(games int) bool { return games <= most }), min(most, maxGames)
		if got > want || got < want*9/10 {
			t.Errorf("found %d of %d", got, most)
		}
	}
}

func TestAFigureIsAMedianWithItsRange(t *testing.T) {
	same := func(x float64) float64 { return x }
	if median, least, most := medianAndRange([]float64{9, 1, 4, 2, 3}, same); median != 3 || least != 1 || most != 9 {
		t.Errorf("got %v (%v to %v)", median, least, most)
	}
}

const benchRuns = 5

// report gives a figure's median over the runs, and its least and most.
func report[T any](b *testing.B, runs []T, unit string, figure func(T) float64) {
	median, least, most := medianAndRange(runs, figure)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median, unit)
	b.ReportMetric(least, unit+"-least")
	b.ReportMetric(most, unit+"-most")
}

// The targets are 100 ms for a throw, 1,000 ms for the holds, and 200 MB.
func BenchmarkHallOf1000Pupils(b *testing.B) {
	for b.Loop() {
		var runs []hallResult
		for range benchRuns {
			found, err := hall{pupils: 1000, rounds: 20}.measure(b.Context())
			if err != nil || found.lost > 0 {
				b.Fatalf("%v: %v", found, err)
			}
			runs = append(runs, found)
		}
		report(b, runs, "throw-p99-ms", func(f hallResult) float64 { return milliseconds(f.p99) })
		report(b, runs, "all-holds-ms", func(f hallResult) float64 { return milliseconds(f.holds) })
		report(b, runs, "server-MB", func(f hallResult) float64 { return f.megabytes })
	}
}

// In each run the target is a p99 under 50 ms, or within twice that of the bare commits, and under 400 MB.
// Release 1.1.0 runs in turn with today's program: the targets are 0.67 of its CPU time for a move, and 0.5 of its p99.
func BenchmarkLobbyWith2000Games(b *testing.B) {
	released, err := ownserver.BuildRelease(b.Context(), b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	measure := func(program string) loadResult {
		found, err := load{games: 2000, duration: 30 * time.Second, program: program}.measure(b.Context())
		if err != nil || found.lost > 0 {
			b.Fatalf("%v: %v", found, err)
		}
		return found
	}
	cpu := func(f loadResult) float64 { return float64(f.cpuPerMove().Microseconds()) }
	p99 := func(f loadResult) float64 { return milliseconds(f.p99) }
	for b.Loop() {
		var runs, releaseRuns []loadResult
		var both [][2]loadResult
		onTarget := 0
		for range benchRuns {
			found := measure("")
			runs = append(runs, found)
			if found.p99 < 50*time.Millisecond || found.p99 <= 2*found.bare.p99 {
				onTarget++
			}
			old := measure(released)
			releaseRuns, both = append(releaseRuns, old), append(both, [2]loadResult{found, old})
		}
		b.ReportMetric(float64(onTarget), "runs-of-5-on-target")
		report(b, runs, "moves/s", loadResult.rate)
		report(b, runs, "p99-ms", p99)
		report(b, runs, "cpu-µs/move", cpu)
		report(b, runs, "bare-p99-ms", func(f loadResult) float64 { return milliseconds(f.bare.p99) })
		report(b, runs, "generator-late-p99-ms", func(f loadResult) float64 { return milliseconds(f.late.p99) })
		report(b, runs, "server-MB", func(f loadResult) float64 { return f.megabytes })
		report(b, releaseRuns, "release-p99-ms", p99)
		report(b, both, "p99-ratio", func(f [2]loadResult) float64 { return p99(f[0]) / p99(f[1]) })
		if releaseRuns[0].cpu > 0 {
			report(b, releaseRuns, "release-cpu-µs/move", cpu)
			report(b, both, "cpu-ratio", func(f [2]loadResult) float64 { return cpu(f[0]) / cpu(f[1]) })
		}
	}
}

// medianAndRange is of one figure over several runs.
func medianAndRange[T any](runs []T, figure func(T) float64) (median, least, most float64) {
	values := make([]float64, len(runs))
	for i, run := range runs {
		values[i] = figure(run)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2, values[0], values[len(values)-1]
}
