package storage

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pig/controller"
	"pig/internal/learn"
	"pig/model"
)

func TestGamesOfVersion1GetTheirAccuracyInTheBackground(t *testing.T) {
	dir := t.TempDir()
	wantEqual(t, os.WriteFile(historyPath(dir), must(os.ReadFile("testdata/1.0.0/pig.db")), 0o600), nil)
	w := openAssessing(t, dir, byLength)
	eventually(t, "each finished game has its choices", func() bool {
		return !slices.ContainsFunc(must(w.Overview()).Games, func(game controller.GameSummary) bool { return game.Finished && game.Choices[0].Decisions == 0 })
	})
	w.quit()
	after := openWindow(t, dir)
	wantSample(t, after, 2)
	wantEqual(t, must(after.Overview()).Games[3].Choices, must(learn.MeasureChoices(game("friend", won).Record)))
}

func TestDamagedChoicesCountAsNone(t *testing.T) {
	choices := must(learn.MeasureChoices(wholeGame(1).Record))
	packed := packChoices(choices)
	wantEqual(t, unpackChoices(packed), choices)
	wantEqual(t, unpackChoices(packed[1:]), [2]controller.Choices{})
	packed[9] ^= 1
	wantEqual(t, unpackChoices(packed), [2]controller.Choices{})
}

func TestMissesAreKeptUntilLearnt(t *testing.T) {
	miss := learn.Miss{Situation: model.Situation{Me: 41, Opp: 49, Turn: 22, Goal: 100, Dice: model.BigPig}, Due: time.Unix(1_800_000_000, 0)}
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
	want := map[controller.GameKey][]controller.Player{
		"comment": {{Name: "Pink"}, {Name: "Computer", Strategy: "turn >= 8 # roll"}},
		"second":  {{Name: "Computer", Strategy: "hold-at-10"}, {Name: "Kim"}},
		"three":   {{Name: "a // b"}, {Name: "Computer 2", Strategy: "turn >= 9 // 2 # safe"}, {Name: "Computer 3", Strategy: "turn >= goal // 2"}},
	}
	wantGames := func(history controller.History) {
		games := must(history.Overview()).Games
		wantEqual(t, len(games), len(want))
		for _, summary := range games {
			wantEqual(t, summary.Players(), want[summary.Key])
			wantEqual(t, must(history.Game(summary.Key)).Players(), want[summary.Key])
			wantEqual(t, summary.Choices[0].Decisions > 0, summary.Finished)
		}
		wantEqual(t, must(history.Game("second")).Opponent, "hold-at-10")
	}
	reader := must(ReadHistory(dir))
	wantGames(reader)
	reader.Close()

	w := openAssessing(t, dir, func(controller.SavedGame) (float64, float64, error) { return 0, 0.75, nil })
	wantGames(w)
	eventually(t, "Kim's game has its perfect chance", func() bool {
		return slices.Equal(learn.ProgressOf("Kim", must(w.Overview()).Games).Levels, []learn.LevelTally{{Opponent: "hold-at-10", Played: 1, PerfectWins: 0.75}})
	})
	wantEqual(t, learn.ProgressOf("Pink", must(w.Overview()).Games).Levels[0].PerfectWins, 0.5)
	wantEqual(t, must(w.Misses("Kim")), []learn.Miss{{Situation: model.Situation{Me: 41, Opp: 49, Turn: 22, Goal: 100}, Streak: 1, Due: time.Unix(1_800_000_000, 0)}})
	w.wantWarnings()
}
