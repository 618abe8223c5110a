package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pig/controller"
	"pig/internal/learn/practice"
	"pig/internal/learn/progress"
	"pig/model"
)

func TestGamesOfVersion1GetTheirAccuracyInTheBackground(t *testing.T) {
	dir := t.TempDir()
	wantEqual(t, os.WriteFile(databasePath(dir), must(os.ReadFile("testdata/version-1.db")), 0o600), nil)
	w := openAssessing(t, dir, byLength)
	eventually(t, "each finished game has its choices", func() bool {
		return !slices.ContainsFunc(must(w.Overview()).Games, func(game controller.GameSummary) bool { return game.Finished && game.Choices[0].Decisions == 0 })
	})
	w.quit()
	after := openWindow(t, dir)
	wantSample(t, after, 2)
	wantEqual(t, must(after.Overview()).Games[3].Choices, must(progress.Measure(game("friend", won).Record)))
}

func TestDamagedChoicesCountAsNone(t *testing.T) {
	choices := must(progress.Measure(wholeGame(1).Record))
	packed := packChoices(choices)
	wantEqual(t, unpackChoices(packed), choices)
	wantEqual(t, unpackChoices(packed[1:]), [2]controller.Choices{})
	packed[9] ^= 1
	wantEqual(t, unpackChoices(packed), [2]controller.Choices{})
}

func TestMissesAreKeptUntilLearnt(t *testing.T) {
	miss := practice.Miss{Situation: model.Situation{Me: 41, Opp: 49, Turn: 22, Goal: 100, Dice: model.BigPig}, Due: time.Unix(1_800_000_000, 0)}
	dir := t.TempDir()
	before, inMemory := openWindow(t, dir), openWindow(t, filepath.Join(os.DevNull, "\x00"))
	before.Note(miss)
	before.exec(`INSERT INTO misses VALUES ('classic', 100, 100, 0, 5, 0, 1), ('loaded', 100, 0, 0, 5, 0, 1), ('classic', 100, 0, 0, -5, 0, 1)`)
	miss.Streak = 2
	before.Note(miss)
	before.quit()
	inMemory.Note(miss)
	for _, w := range []*window{openWindow(t, dir), inMemory} {
		wantEqual(t, must(w.Misses()), []practice.Miss{miss})
		w.Note(practice.Miss{Situation: miss.Situation})
		wantEqual(t, len(must(w.Misses())), 0)
	}
}
