package netlog

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"testing"

	rt "pig/internal/dev/recordtest"
	"pig/model"
	"pig/netlog/record"
)

func TestLargeInputIsGivenWholeOrNotAtAll(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 30 MB")
	}
	const games = 5
	// Comments make it larger than what is kept in memory, and are quick to read.
	good := strings.Repeat(strings.Repeat("# "+strings.Repeat("x", 1e4)+"\n", 100)+rt.Sample("good/whole-game.txt"), games)
	temporary, dir := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	for text, want := range map[string]string{good: "5 games, <nil>", good + "0:0:0:0:ROLL:7": "0 games, f:901: "} {
		path := filepath.Join(dir, "f")
		rt.Must(0, os.WriteFile(path, []byte(text), 0o600))
		for _, stream := range []iter.Seq2[record.Game, error]{record.Stream("f", strings.NewReader(text)), StreamPath(path)} {
			got, err := collect(stream)
			rt.WantIn(t, strings.Replace(fmt.Sprint(len(got), " games, ", err), path, "f", 1), want)
			if err == nil && (got[games-1].Line != 821 || !sameGame(got[games-1], record.Game{Match: model.Match{Record: rt.PlayedOut("oink"), Players: model.Players{{}, {Strategy: model.UnknownStrategy}}}})) {
				t.Errorf("the last game is %+v", got[games-1])
			}
		}
	}
	if left := rt.StoredIn(temporary); left != nil {
		t.Errorf("%d temporary files are left", len(left))
	}
}

func fill(t *testing.T, count int, name, text string, dir string) {
	t.Helper()
	for i := range count {
		rt.Must(0, os.WriteFile(filepath.Join(dir, fmt.Sprint(name, i)), []byte(text), 0o600))
	}
}

func TestAFolderOfOtherFilesIsSummedUpAndItsBrokenRecordsAreNamed(t *testing.T) {
	dir := t.TempDir()
	fill(t, 20, "a-photo", "\x89PNG\x01", dir)
	fill(t, 20, "a-program", "int zeros[] = {0, 0, 0};", dir)
	fill(t, 5, "pupil", "0:0:0:0:ROLL3", dir)
	fill(t, 1, "star", rt.Sample("good/opening.txt"), dir)
	games, err := ReadPath(dir)
	rt.WantRefusal(t, err, dir+": 40 files are not records", "a-photo0:1: ", "pupil0:1: ", "pupil4:1: ")
	if lines := strings.Count(err.Error(), "\n") + 1; len(games) != 1 || lines != 1+3+5 {
		t.Errorf("got %d games and %v", len(games), err)
	}

	fill(t, 120, "pupil", rt.Sample("bad/face-seven.txt"), dir)
	_, err = ReadPath(dir)
	rt.WantRefusal(t, err, "120 records have a fault; only the first 100")
	for _, err := range StreamPath(dir) {
		if err != nil {
			t.Errorf("the errors came before the good game: %v", err)
		}
		break // which must end the walk
	}
}

func TestPigsOwnFilesAreNeverReadAsRecords(t *testing.T) {
	data, elsewhere := t.TempDir(), t.TempDir()
	// Each holds a game, which would show if it were read.
	put := func(dir, name string) string {
		path := filepath.Join(dir, name)
		return rt.Must(path, os.WriteFile(path, []byte(rt.Sample("good/opening.txt")), 0o600))
	}
	for _, name := range []string{"pig.db", "PIG.DB-shm", "lobby.db-wal", "pig.db.lock", "pig.db.damaged-2-wal", "settings.json", "pig.log"} {
		_, err := ReadPath(put(data, name))
		rt.WantRefusal(t, err, "Pig's own files")
	}
	_, err := ReadPath(data)
	rt.WantRefusal(t, err, "holds no records")

	_ = os.Symlink(filepath.Join(data, "pig.db"), filepath.Join(elsewhere, "link.txt")) // Windows may not allow it
	put(elsewhere, "pig.log")
	put(elsewhere, "pig.db.txt")
	if games, err := ReadPath(elsewhere); len(games) != 2 || err != nil {
		t.Errorf("got %+v, %v", games, err)
	}
}

func TestADataFolderIsReadWithoutItsClassResults(t *testing.T) {
	dir := t.TempDir()
	put := func(name, text string) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		rt.Must(path, os.MkdirAll(filepath.Dir(path), 0o700))
		rt.Must(path, os.WriteFile(path, []byte(text), 0o600))
	}
	put("data/class.db", "")
	put("data/classes/2026-03-09-K7M3P/1-shared.csv", "name,score\nPink,12\n")
	put("data/records/game.txt", rt.Sample("good/opening.txt"))
	put("classes/7b/game.txt", rt.Sample("good/opening.txt")) // a teacher's own folder of that name
	if games, err := ReadPath(dir); len(games) != 2 || err != nil {
		t.Errorf("got %d games, %v", len(games), err)
	}
}

func TestABadFileInAFolderIsNamedAndHidesNoOther(t *testing.T) {
	dir := t.TempDir()
	_, err := ReadPath(dir)
	rt.WantRefusal(t, err, "holds no records")
	_, err = ReadPath(filepath.Join(dir, "gone.txt"))
	if !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}

	rt.Must(0, os.Mkdir(filepath.Join(dir, "period 3"), 0o755))
	for name, text := range map[string]string{
		"a.txt": "oops", "b.csv": rt.Sample("good/spreadsheet.csv"), "c.docx": "PK\x03\x04",
		"period 3/d.txt": rt.Sample("good/two-games.txt"), ".DS_Store": "\x01", "Thumbs.db": "\x01",
	} {
		rt.Must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	games, err := ReadPath(dir)
	rt.WantRefusal(t, err, "a.txt:1: ", "c.docx:1: ")
	if len(games) != 3 || games[2].Source != filepath.Join(dir, "period 3", "d.txt") || strings.Count(err.Error(), "\n") != 1 {
		t.Errorf("got %d games and %v", len(games), err)
	}
}

func collect(stream iter.Seq2[record.Game, error]) (games []record.Game, failure error) {
	for game, err := range stream {
		if err != nil {
			return games, err
		}
		games = append(games, game)
	}
	return games, nil
}
