package storage

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/storage/sqlite"
	"pig/model"
)

func TestGamesOfVersion1GetTheirAccuracyInTheBackground(t *testing.T) {
	dir := t.TempDir()
	wantEqual(t, os.WriteFile(historyPath(dir), must(os.ReadFile("testdata/1.0.0/pig.db")), 0o600), nil)
	w := openAssessing(t, dir, byLength)
	eventually(t, "each finished game has its choices", func() bool {
		return !slices.ContainsFunc(must(w.Overview()), func(game history.Summary) bool { return game.Over && game.Choices[0].Decisions == 0 })
	})
	w.quit()
	after := openWindow(t, dir)
	wantSample(t, after, 2)
	wantEqual(t, must(after.Overview())[3].Choices, must(learn.Assess(game("friend", won).Match)).Choices)
}

func TestAnOlderFilesDamagedChoicesAreWorkedOutAgain(t *testing.T) {
	dir := t.TempDir()
	wantEqual(t, os.WriteFile(historyPath(dir), must(os.ReadFile("testdata/1.1.0/family.db")), 0o600), nil)
	db := must(sqlite.Open(historyPath(dir), historyMigrations[:2]))
	must(db.Exec(`UPDATE games SET choices = unhex('41' || substr(hex(choices), 3)) WHERE key = 'plain';
		UPDATE games SET rules = substr(rules, 2) WHERE key = 'three'`))
	db.Close()
	reader := must(ReadHistory(dir))
	games := must(reader.Overview())
	reader.Close()
	wantEqual(t, []any{len(games), games[0].Choices, reader.Skipped() != nil}, []any{3, [2]history.Choices{}, true})
	w := openAssessing(t, dir, byLength)
	eventually(t, "the game is assessed again", func() bool { return must(w.Overview())[0].Choices[0].Decisions == 40 })
}

func TestMissesAreKeptUntilLearnt(t *testing.T) {
	miss := learn.Miss{Situation: model.Situation{Me: 41, Opp: 49, Turn: 22, Goal: 100, Variant: model.GreedyPig}, Due: time.Unix(1_800_000_000, 0)}
	dir := t.TempDir()
	before, inMemory := openWindow(t, dir), openWindow(t, filepath.Join(os.DevNull, "\x00"))
	before.Note("Pink", miss)
	before.exec(`INSERT INTO misses VALUES ('classic', 100, 100, 0, 5, 0, 1, 'pink'), ('loaded', 100, 0, 0, 5, 0, 1, 'pink'), ('classic', 100, 0, 0, -5, 0, 1, 'pink')`)
	miss.Streak = 2
	before.Note("Pink", miss)
	before.quit()
	inMemory.Note("Pink", miss)
	for _, w := range []*window{openWindow(t, dir), inMemory} {
		wantEqual(t, must(w.Misses("PINK")), []learn.Miss{miss})
		wantEqual(t, len(must(w.Misses("Teal"))), 0)
		w.Note("Teal", learn.Miss{Situation: miss.Situation})
		wantEqual(t, len(must(w.Misses("Pink"))), 1)
		w.Note("Pink", learn.Miss{Situation: miss.Situation})
		wantEqual(t, len(must(w.Misses("PINK"))), 0)
	}
}

// Release 1.1.0 wrote the file: a game against a rule with a // comment, Kim's against a computer in seat 0, one of three, and a miss.
func TestAFileOfVersion2KeepsItsMeaning(t *testing.T) {
	dir := t.TempDir()
	wantEqual(t, os.WriteFile(historyPath(dir), must(os.ReadFile("testdata/1.1.0/pig.db")), 0o600), nil)
	want := map[history.Key][]model.Player{
		"comment": {{Name: "Pink"}, {Name: "Computer", Strategy: "turn >= 8 # roll"}},
		"second":  {{Name: "Computer", Strategy: "hold-at-10"}, {Name: "Kim"}},
		"three":   {{Name: "a // b"}, {Name: "Computer 2", Strategy: "turn >= 9 // 2 # safe"}, {Name: "Computer 3", Strategy: "turn >= goal // 2"}},
	}
	wantGames := func(reader history.Reader) {
		games := must(reader.Overview())
		wantEqual(t, len(games), len(want))
		for _, summary := range games {
			wantEqual(t, summary.Players, want[summary.Key])
			wantEqual(t, must(reader.Game(summary.Key)).Players, want[summary.Key])
			wantEqual(t, summary.Choices[0].Decisions > 0, summary.Over)
		}
	}
	reader := must(ReadHistory(dir))
	wantGames(reader)
	reader.Close()

	w := openAssessing(t, dir, func(history.Game) (history.Assessment, error) { return history.Assessment{PerfectChance: 0.75}, nil })
	wantGames(w)
	eventually(t, "Kim's game has its perfect chance", func() bool {
		return slices.Equal(learn.ProgressOf("Kim", must(w.Overview())).Levels, []learn.LevelTally{{Opponent: "hold-at-10", Played: 1, PerfectWins: 0.75}})
	})
	wantEqual(t, learn.ProgressOf("Pink", must(w.Overview())).Levels[0].PerfectWins, 0.5)
	wantEqual(t, must(w.Misses("Kim")), []learn.Miss{{Situation: model.Situation{Me: 41, Opp: 49, Turn: 22, Goal: 100}, Streak: 1, Due: time.Unix(1_800_000_000, 0)}})
	w.wantWarnings()
}
