package storage

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pig/internal/history"
	"pig/internal/words"
)

// withOldGames makes a data folder with an interrupted game and a waiting record.
func withOldGames(t *testing.T) (dir, path string) {
	dir = t.TempDir()
	w := openWindow(t, dir)
	w.Finish(game("old", lost), server)
	w.Save(game("broken-off", "2"))
	w.quit()
	return dir, historyPath(dir)
}

func overwrite(t *testing.T, path string, edit func(content []byte)) []byte {
	content := must(os.ReadFile(path))
	edit(content)
	wantEqual(t, os.WriteFile(path, content, 0o600), nil)
	return content
}

// playAndDeliver goes through all that must work whatever the disk does.
func (w *window) playAndDeliver(oldHistory string) {
	t := w.t
	t.Helper()
	w.Save(game("a", "23"))
	w.Shelve("a")
	wantEqual(t, must(w.Claim("a")).Record, game("a", "23").Record)
	w.Finish(game("a", won), server)
	waiting := history.Delivery{Key: "a", To: *server, State: history.Waiting}
	queue := w.Waiting()
	wantEqual(t, queue[len(queue)-1], waiting)
	if delivery, ok := w.Reserve("a"); !ok || delivery != waiting {
		t.Errorf("reserved %+v, %v", delivery, ok)
	}
	wantEqual(t, must(w.Game("a")).Record, game("a", won).Record)
	w.NoteConfirming(server.Server)
	w.Report(history.Delivery{Key: "a", To: *server, State: history.Sent}, words.Message{})
	w.Release("a")
	wantEqual(t, w.Confirming(server.Server), true)
	wantEqual(t, len(w.Waiting()), len(queue)-1)
	wantHistory(t, w, strings.TrimSpace("a:8:sent "+oldHistory))
}

func TestADamagedFileIsSetAsideAndItsGamesAreCarriedOver(t *testing.T) {
	const page = 4096
	for name, c := range map[string]struct {
		page       int
		kept, told string
	}{
		"the header": {0, "", "starts afresh"},
		"the games":  {1, "", "starts afresh"},
		"an index":   {2, "broken-off:1 old:5:waiting", "No game was lost"},
	} {
		t.Run(name, func(t *testing.T) {
			dir, path := withOldGames(t)
			damaged := overwrite(t, path, func(content []byte) { clear(content[c.page*page:][:page]) })
			w := openWindow(t, dir)
			w.playAndDeliver(c.kept)
			w.quit()
			w.wantWarnings(c.told)
			wantEqual(t, bytes.Equal(must(os.ReadFile(path+".damaged-1")), damaged), true)
			wantHistory(t, openWindow(t, dir), strings.TrimSpace("a:8:sent "+c.kept))
		})
	}
}

func TestGamesInPlayFollowAFileThatIsSetAside(t *testing.T) {
	dir := t.TempDir()
	one, other := openWindow(t, dir), openWindow(t, dir)
	one.Save(game("a", "2"))
	one.settle()
	other.Save(game("b", "2"))
	other.settle()
	one.disk.Lock()
	one.file.replace()
	one.disk.Unlock()
	one.settle()
	other.Save(game("b", "23"))
	other.quit()
	one.quit()
	wantHistory(t, openWindow(t, dir), "b:2 a:1")
}

func TestOneDamagedGameSpoilsNoOther(t *testing.T) {
	dir, _ := withOldGames(t)
	w := openWindow(t, dir)
	w.exec(`UPDATE games SET moves = '29' WHERE key = 'broken-off'`)
	w.wantResumed("")
	if _, err := w.Game("broken-off"); !errors.Is(err, errDamagedGame) {
		t.Errorf("got %v", err)
	}
	w.playAndDeliver("old:5:waiting")
	w.wantWarnings("cannot be continued", "1 saved game is damaged")

	next := openWindow(t, dir)
	next.wantResumed("")
	next.wantWarnings()
}

func TestAGameThatCannotBeReadIsLeftOutAndReported(t *testing.T) {
	dir, _ := withOldGames(t)
	w := openWindow(t, dir)
	w.exec(`UPDATE games SET moves = 'X' WHERE key = 'old'`)
	wantHistory(t, w, "broken-off:1")
	w.wantWarnings("1 saved game is damaged")
	reader := must(ReadHistory(dir))
	defer reader.Close()
	wantHistory(t, reader, "broken-off:1")
	wantEqual(t, strings.HasPrefix(reader.Skipped().Error(), "Game 1 is damaged"), true)
}

func TestADeletedFolderIsMadeAgainForTheGameInPlay(t *testing.T) {
	dir, _ := withOldGames(t)
	w := openWindow(t, dir)
	w.wantResumed("broken-off")
	w.settle()
	if err := os.RemoveAll(dir); err != nil {
		t.Skip("this system does not delete an open file")
	}
	w.Save(game("broken-off", "23"))
	wantHistory(t, w, "broken-off:2")
	w.settle()
	w.wantWarnings("were deleted")
	other := openWindow(t, dir)
	wantHistory(t, other, "broken-off:2")
	other.wantResumed("") // the first window still has it
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	dir, path := withOldGames(t)
	const schemaVersionByte = 63
	newer := overwrite(t, path, func(content []byte) { content[schemaVersionByte]++ })
	w := openWindow(t, dir)
	w.wantResumed("")
	w.playAndDeliver("")
	w.quit()
	w.wantWarnings("newer version of Pig")
	wantEqual(t, bytes.Equal(must(os.ReadFile(path)), newer), true)
}

func TestAReadOnlyFileIsShownButNeitherResumedNorSent(t *testing.T) {
	dir, path := withOldGames(t)
	// SQLite only reads a file with a high write version, even for root, whom permissions do not stop.
	const writeVersionByte = 18
	overwrite(t, path, func(content []byte) { content[writeVersionByte] = 3 })
	w := openWindow(t, dir)
	w.wantResumed("")
	if _, ok := w.Reserve("old"); ok {
		t.Error("reserved a record that every launch would send again")
	}
	w.playAndDeliver("broken-off:1 old:5:waiting")
	w.wantWarnings("read-only")
}

func TestAnUnusableFolderIsUsedOnceItCanBe(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	wantEqual(t, os.WriteFile(dir, []byte("a file in the folder's place"), 0o600), nil)
	w := openWindow(t, dir)
	w.playAndDeliver("")
	w.Save(game("unbegun", ""))
	if unsaved := w.Unsaved(); len(unsaved) != 1 || unsaved[0].Key != "a" || !w.failing.Load() {
		t.Errorf("the unsaved games are %+v", unsaved)
	}
	wantEqual(t, os.Remove(dir), nil)
	if unsaved := w.Unsaved(); len(unsaved) > 0 || w.failing.Load() {
		t.Errorf("once it can be used, the unsaved games are %+v", unsaved)
	}
	w.quit()
	w.wantWarnings("cannot be used")
	wantHistory(t, openWindow(t, dir), "a:8:sent")
}

func TestWritesToAFullDiskAreKeptAndTriedAgain(t *testing.T) {
	dir, _ := withOldGames(t)
	w, other := openWindow(t, dir), openWindow(t, dir)
	w.exec(`PRAGMA max_page_count = 1`)
	big := w.wantResumed("broken-off")
	big.Players[0].Name, big.Record = strings.Repeat("Pink", 5000), game("", lost).Record
	w.Finish(big, nil)
	w.playAndDeliver("broken-off:5 old:5:waiting")
	w.wantWarnings("is full")
	wantHistory(t, other, "broken-off:1 old:5:waiting")
	other.wantResumed("") // its end is not on the disk, but it has ended

	w.exec(`PRAGMA max_page_count = 100000`)
	eventually(t, "the writes are tried again", func() bool {
		select {
		case w.timeUp <- now():
		default:
		}
		return w.copyUnsaved().empty()
	})
	wantHistory(t, other, "a:8:sent broken-off:5 old:5:waiting")
	wantEqual(t, other.Confirming(server.Server), true)
}

func TestARecordStaysReservedUntilItsNewsIsOnTheDisk(t *testing.T) {
	dir, _ := withOldGames(t)
	w, other := openWindow(t, dir), openWindow(t, dir)
	w.exec(`PRAGMA query_only = on`)
	delivery, _ := w.Reserve("old")
	delivery.State = history.Sent
	w.Report(delivery, words.Message{})
	w.Release("old")
	w.settle()
	if _, ok := other.Reserve("old"); ok {
		t.Error("another window could send it again")
	}
	w.exec(`PRAGMA query_only = off`)
	w.settle()
	if got, ok := other.Reserve("old"); !ok || got != delivery {
		t.Errorf("got %+v, %v", got, ok)
	}
}
