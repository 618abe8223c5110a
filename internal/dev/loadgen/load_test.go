package main

import (
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	becomeServerIfAsked()
	m.Run()
}

func TestAKilledServerHasEveryAcknowledgedMove(t *testing.T) {
	found, err := load{games: 20, duration: 2 * time.Second}.measure(t.Context())
	if err != nil || found.moves == 0 || found.lost > 0 {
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
	for _, most := range []int{0, 1, 700, 2000, 5300, 2 * mostGames} {
		got, want := findMost(2000, func(games int) bool { return games <= most }), min(most, mostGames)
		if got > want || got < want*9/10 {
			t.Errorf("found %d of %d", got, most)
		}
	}
}

func BenchmarkHallOf1000Pupils(b *testing.B) {
	for b.Loop() {
		found, err := hall{pupils: 1000, rounds: 20}.measure(b.Context())
		if err != nil || found.lost > 0 {
			b.Fatalf("%v: %v", found, err)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(found.p99.Seconds()*1000, "throw-p99-ms")
		b.ReportMetric(found.holds.Seconds()*1000, "all-holds-ms")
		b.ReportMetric(found.megabytes, "server-MB")
	}
}

// The baseline is the same server with a class's 20 games.
func BenchmarkLobbyWith2000Games(b *testing.B) {
	for b.Loop() {
		quiet, err := load{games: 20, duration: 10 * time.Second}.measure(b.Context())
		if err != nil {
			b.Fatal(err)
		}
		busy, err := load{games: 2000, duration: 30 * time.Second}.measure(b.Context())
		if err != nil || busy.lost > 0 {
			b.Fatalf("%v: %v", busy, err)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(busy.rate(), "moves/s")
		b.ReportMetric(busy.p99.Seconds()*1000, "p99-ms")
		b.ReportMetric(float64(busy.p99)/float64(quiet.p99), "p99/20-games")
		b.ReportMetric(busy.megabytes, "server-MB")
		b.ReportMetric(float64(busy.lost), "moves-lost")
	}
}
