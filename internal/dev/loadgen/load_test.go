package main

import (
	"runtime"
	"testing"
	"time"

	"pig/internal/dev/bench"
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

const benchRuns = 5

// The targets are 100 ms for a throw, 1,000 ms for the holds, and 200 MB.
func BenchmarkHallOf1000Pupils(b *testing.B) {
	bench.Repeat(b, benchRuns, func() bench.Figures {
		found, err := hall{pupils: 1000, rounds: 20}.measure(b.Context())
		if err != nil || found.lost > 0 {
			b.Fatalf("%v: %v", found, err)
		}
		return bench.Figures{"throw-p99-ms": milliseconds(found.p99), "all-holds-ms": milliseconds(found.holds), "server-MB": found.megabytes}
	})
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
	bench.Repeat(b, benchRuns, func() bench.Figures {
		now, old := measure(""), measure(released)
		figures := bench.Figures{
			"moves/s": now.rate(), "p99-ms": p99(now), "server-MB": now.megabytes, "bare-p99-ms": milliseconds(now.bare.p99), "generator-late-p99-ms": milliseconds(now.late.p99),
			"release-p99-ms": p99(old), "p99-ratio": p99(now) / p99(old),
		}
		if old.cpu > 0 {
			figures["cpu-µs/move"], figures["cpu-ratio"] = cpu(now), cpu(now)/cpu(old)
		}
		return figures
	})
}
