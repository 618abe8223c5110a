package main

import (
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
	if err != nil || found.moves == 0 || found.bare.worst == 0 || found.lost > 0 {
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
func BenchmarkLobbyWith2000Games(b *testing.B) {
	for b.Loop() {
		var runs []loadResult
		onTarget := 0
		for range benchRuns {
			found, err := load{games: 2000, duration: 30 * time.Second}.measure(b.Context())
			if err != nil || found.lost > 0 {
				b.Fatalf("%v: %v", found, err)
			}
			runs = append(runs, found)
			if found.p99 < 50*time.Millisecond || found.p99 <= 2*found.bare.p99 {
				onTarget++
			}
		}
		b.ReportMetric(float64(onTarget), "runs-of-5-on-target")
		report(b, runs, "moves/s", loadResult.rate)
		report(b, runs, "p99-ms", func(f loadResult) float64 { return milliseconds(f.p99) })
		report(b, runs, "bare-p99-ms", func(f loadResult) float64 { return milliseconds(f.bare.p99) })
		report(b, runs, "generator-late-p99-ms", func(f loadResult) float64 { return milliseconds(f.late.p99) })
		report(b, runs, "server-MB", func(f loadResult) float64 { return f.megabytes })
	}
}
