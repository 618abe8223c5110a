package storage

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pig/internal/history"
	"pig/model"
)

func TestAQuitGameResumesJustAsItWas(t *testing.T) {
	dir := t.TempDir()
	saved := game("a/../?", "41 23")
	saved.Players[0].Name, saved.Helped, saved.First = "'; DROP TABLE games; --\x00豚", true, 1
	before := openWindow(t, dir)
	before.Save(game(saved.Key, ""))
	before.Save(saved)
	before.quit()

	saved.Number = 1
	wantEqual(t, openWindow(t, dir).wantResumed(saved.Key), saved)
	before.wantWarnings()
}

func TestAGameWithoutMovesResumesButIsNotInHistory(t *testing.T) {
	dir := t.TempDir()
	before := openWindow(t, dir)
	before.Save(game("a", ""))
	before.quit()
	after := openWindow(t, dir)
	wantEqual(t, after.wantResumed("a").Seed, game("a", "").Seed)
	wantHistory(t, after, "")
	after.Shelve("a")
	if _, err := after.Game("a"); !errors.Is(err, errNoGame) {
		t.Errorf("shelved without moves: %v", err)
	}
}

func TestALaunchPrefersGamesWithMovesAndThenTheLatest(t *testing.T) {
	dir := t.TempDir()
	before := openWindow(t, dir)
	for _, saved := range []history.Game{game("late", "2"), game("early", "2"), game("late", "23"), game("empty", "")} {
		before.Save(saved)
	}
	before.quit()
	after := openWindow(t, dir)
	for _, key := range []history.Key{"late", "early", "empty", ""} {
		after.wantResumed(key)
	}
}

func TestAShelvedGameIsContinuedOnlyOnRequest(t *testing.T) {
	dir := t.TempDir()
	one, other := openWindow(t, dir), openWindow(t, dir)
	one.Save(game("a", "45"))
	one.Shelve("a")
	wantHistory(t, one, "a:2")
	other.wantResumed("")
	wantEqual(t, must(other.Claim("a")).Record, game("a", "45").Record)
	other.quit()
	one.wantResumed("a")
}

func TestAFinishedGameNeverResumesOrChanges(t *testing.T) {
	dir := t.TempDir()
	before := openWindow(t, dir)
	resigned := game("a", "45")
	resigned.Number, resigned.Ended = 1, time.Unix(1_800_000_060, 0)
	resigned.Forfeit = model.Forfeit{Reason: model.Resigned, Loser: 1}
	before.Save(game("a", "4"))
	before.Finish(resigned, nil)
	for range 2 { // before and after it is written
		before.Shelve("a")
		before.Save(game("a", "4"))
		before.settle()
	}
	before.quit()

	after := openWindow(t, dir)
	after.wantResumed("")
	if _, err := after.Claim("a"); !errors.Is(err, errFinished) {
		t.Errorf("Claim: %v", err)
	}
	wantEqual(t, must(after.Game("a")), resigned)
}

func TestAGameEndsWithItsPlaceInTheOutboxOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	w := openWindow(t, dir)
	w.Save(game("a", "31 55"))
	w.exec(`CREATE TRIGGER jam BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, 'jammed'); END`)
	w.Save(game("a", lost))
	w.Finish(game("a", lost), server)
	w.settle()
	other := openWindow(t, dir)
	wantHistory(t, other, "a:4")
	w.exec(`DROP TRIGGER jam`)
	w.settle()
	wantHistory(t, other, "a:5:waiting")
}

func TestAnIllegalGameIsRefusedAloud(t *testing.T) {
	w := openWindow(t, t.TempDir())
	w.Save(game("a", won+"2"))
	w.Finish(game("b", "23"), server)
	wantHistory(t, w, "")
	w.wantWarnings("the game is over")
}

func TestOneWindowOwnsAGame(t *testing.T) {
	dir := t.TempDir()
	one, other := openWindow(t, dir), openWindow(t, dir)
	one.Save(game("a", "2"))
	one.settle()
	other.wantResumed("")
	if _, err := other.Claim("a"); !errors.Is(err, errLocked) {
		t.Errorf("Claim: %v", err)
	}
	other.Shelve("a")
	other.Save(game("b", "34"))
	wantHistory(t, other, "b:2 a:1")
	other.quit() // which must not sweep the first window's lock away

	third := openWindow(t, dir)
	third.wantResumed("b")
	third.wantResumed("")
}

func TestWindowsThatLaunchTogetherDoNotShareAGame(t *testing.T) {
	dir := t.TempDir()
	before := openWindow(t, dir)
	before.Save(game("a", "2"))
	before.quit()
	var launches sync.WaitGroup
	var owners atomic.Int32
	for range 4 {
		launches.Go(func() {
			if _, found := openWindow(t, dir).ClaimInterrupted(); found {
				owners.Add(1)
			}
		})
	}
	launches.Wait()
	wantEqual(t, owners.Load(), 1)
}

func TestSavingAndClosingDoNotWaitForADiskThatHangs(t *testing.T) {
	w := openWindow(t, t.TempDir())
	w.disk.Lock()
	defer func() {
		w.disk.Unlock()
		<-w.closed
	}()
	w.Save(game("a", "2"))
	w.Shelve("a")
	w.Finish(game("b", won), server)
	close(w.timeUp)
	w.Close()
	wantEqual(t, len(w.copyUnsaved().games), 2)
}

func TestAGameSurvivesAKill(t *testing.T) {
	const variable = "PIG_TEST_PLAY_UNTIL_KILLED"
	if dir := os.Getenv(variable); dir != "" {
		w := openWindow(t, dir)
		w.Save(game("b", "6"))
		w.Finish(game("done", won), server)
		w.Reserve("done")
		w.Save(game("a", "41 23"))
		w.settle()
		fmt.Println("saved")
		must(io.Copy(io.Discard, os.Stdin))
		return
	}
	dir := t.TempDir()
	child := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+dir)
	defer must(child.StdinPipe()).Close()
	said := bufio.NewReader(must(child.StdoutPipe()))
	wantEqual(t, child.Start(), nil)
	wantEqual(t, must(said.ReadString('\n')), "saved\n")

	beside := openWindow(t, dir)
	beside.wantResumed("")
	if _, ok := beside.Reserve("done"); ok {
		t.Error("reserved a record that another process is sending")
	}
	beside.quit()
	wantEqual(t, child.Process.Kill(), nil)
	if child.Wait() == nil {
		t.Fatal("the child ended by itself")
	}

	after := openWindow(t, dir)
	wantEqual(t, after.wantResumed("a").Record, game("a", "41 23").Record)
	if delivery, ok := after.Reserve("done"); !ok || delivery.State != history.Waiting {
		t.Errorf("the record is %+v, %v", delivery, ok)
	}
	after.quit()
	after.wantWarnings()
	wantEqual(t, len(must(os.ReadDir(filepath.Join(dir, "locks")))), 0)
}
