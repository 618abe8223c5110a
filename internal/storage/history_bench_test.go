package storage

import (
	"testing"

	"pig/internal/dev/bench"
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

// BenchmarkHistory times a launch's use of the store, and its first Overview,
// with 20,000 games. The baseline only fetches each game's moves from the same file.
func BenchmarkHistory(b *testing.B) {
	dir := withManyGames(b)
	bench.Repeat(b, 9, func() bench.Figures {
		var s *History
		launch := bench.Milliseconds(1, func() {
			s = OpenHistory(dir, HistoryOptions{})
			if _, found := s.ClaimInterrupted(); !found {
				b.Fatal("no game resumed")
			}
		})
		overview := bench.Milliseconds(1, func() {
			if got := len(must(s.Overview())); got != manyGames {
				b.Fatalf("%d games", got)
			}
		})
		s.Close()
		<-s.closed

		db := must(sqlite.OpenReadOnly(historyPath(dir), historyMigrations))
		baseline := bench.Milliseconds(1, func() {
			var moves string
			if err := eachRow(db, `SELECT moves FROM games`, nil, []any{&moves}, func() {}); err != nil {
				b.Fatal(err)
			}
		})
		db.Close()
		return bench.Figures{"launch-ms": launch, "overview-ms": overview, "x-bare-scan": overview / baseline}
	})
}
