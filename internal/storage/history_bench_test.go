package storage

import (
	"slices"
	"testing"
	"time"

	"pig/internal/history"
	"pig/internal/storage/sqlite"
)

const manyGames = 20_000

func withManyGames(b *testing.B) (dir string) {
	dir = b.TempDir()
	games := noChanges()
	for n := range manyGames {
		last := must(newSnapshot(wholeGame(n), now()))
		key := last.game.Key
		last.queued = history.Delivery{Key: key, State: history.Sent}
		games.games[key], games.assessments[key] = last, history.Assessment{Errors: 0.04, PerfectChance: 0.57, Choices: [2]history.Choices{{Decisions: 23, Stake: 1, HeldEarly: 0.04}}}
	}
	games.games["playing"] = must(newSnapshot(game("playing", ""), now()))
	db := must(sqlite.Open(historyPath(dir), historyMigrations))
	defer db.Close()
	if err := db.Write(games.write); err != nil {
		b.Fatal(err)
	}
	return dir
}

func milliseconds(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds() * 1000
}

// BenchmarkHistory times a launch's use of the store, and its first Overview,
// with 20,000 games. The baseline only fetches each game's moves from the same file.
func BenchmarkHistory(b *testing.B) {
	dir := withManyGames(b)
	var launch, overview, baseline []float64
	for range 9 * b.N {
		var s *History
		launch = append(launch, milliseconds(func() {
			s = OpenHistory(dir, HistoryOptions{})
			if _, found := s.ClaimInterrupted(); !found {
				b.Fatal("no game resumed")
			}
		}))
		overview = append(overview, milliseconds(func() {
			if got := len(must(s.Overview())); got != manyGames {
				b.Fatalf("%d games", got)
			}
		}))
		s.Close()
		<-s.closed

		db := must(sqlite.OpenReadOnly(historyPath(dir), historyMigrations))
		baseline = append(baseline, milliseconds(func() {
			var moves string
			if err := eachRow(db, `SELECT moves FROM games`, nil, []any{&moves}, func() {}); err != nil {
				b.Fatal(err)
			}
		}))
		db.Close()
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(launch), "launch-ms")
	b.ReportMetric(median(overview), "overview-ms")
	b.ReportMetric(median(overview)/median(baseline), "x-bare-scan")
}
