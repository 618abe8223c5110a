package lobby

import (
	"errors"
	"strings"
	"testing"
	"time"
)

func TestGamesThatNobodyPlayedExpireUnlessAttended(t *testing.T) {
	r := newFixture()
	waiting, left, attended := r.create(100), r.start(100), r.start(100)
	watcher := must(r.Watch(left.id))
	attended.sit(1)
	r.wait(waitingExpiry)
	if waiting.exists() || !left.exists() {
		t.Error("the wrong games went first")
	}
	r.wait(time.Hour)
	if left.exists() || !attended.exists() || !errors.Is(watcher.Why(), errExpired) {
		t.Error("the wrong games went next")
	}
	r.wait(14 * day)
	if len(r.stored) != 0 {
		t.Error("a forgotten tab keeps its game for ever")
	}
}

func TestAFinishedGameIsKeptUntilArchivedOnceEvenAcrossACrash(t *testing.T) {
	r := newFixture()
	m := r.finish()
	r.restart()
	r.archiveErr = errDisk
	r.archiveAll(nil)
	r.wait(2 * day)
	if !m.exists() || len(r.faults) != 1 || r.Remove(m.id) == nil {
		t.Fatalf("the only copy was let go; faults: %v", r.faults)
	}
	r.archiveErr = nil
	r.archiveAll(nil)
	r.restart()
	r.archiveAll(nil)
	r.tick()
	if len(r.archived) != 1 || m.isListed() || !m.exists() {
		t.Errorf("archived %d times", len(r.archived))
	}
}

func TestOnlyTheLatestFinishedGamesAreListed(t *testing.T) {
	r := newFixture(func(l *Limits) { l.Games = 2 })
	var games []match
	for range 3 {
		games = append(games, r.finish())
		r.archiveAll(nil)
		r.wait(time.Second)
	}
	if games[0].isListed() || !games[0].exists() || !games[1].isListed() || !games[2].isListed() {
		t.Errorf("kept %v", r.stored)
	}
}

func TestAPlayedGameLeavesMemoryAndTheListAndGoesOnYearsLater(t *testing.T) {
	r := newFixture(func(l *Limits) { l.Games = 1 })
	m := r.start(100)
	before := must(m.play((*Lobby).Hold))
	r.wait(time.Hour)
	r.empty()
	if len(r.all()) > 0 || m.isListed() {
		t.Fatal("it is still in memory")
	}
	other := r.create(100) // which has its room
	r.restart()
	r.now = r.now.Add(1000 * day)
	if len(r.all()) != 1 || must(r.Look(strings.ToLower(m.id), "")).Position != before.Position || m.isListed() {
		t.Fatalf("%d games were read at the start, and it stands at %+v", len(r.all()), m.state())
	}
	must(m.play((*Lobby).Hold))
	if !m.isListed() || !other.exists() {
		t.Error("a move did not bring it back")
	}
}

func TestAWatchedGameStaysWithItsWatcherThoughTheClockJumps(t *testing.T) {
	r := newFixture()
	m := r.start(100)
	must(m.play((*Lobby).Hold))
	watcher := m.sit(0)
	r.wait(16 * day)
	r.empty()
	must(m.play((*Lobby).Hold))
	var last *State
	for len(watcher.Updates()) > 0 {
		last = <-watcher.Updates()
	}
	if watcher.Why() != nil || len(last.Match().Moves) != 2 {
		t.Errorf("the watcher has %+v: %v", last, watcher.Why())
	}
}

func TestAtTheLimitOnStoredGamesOnlyTheHostMakesRoom(t *testing.T) {
	r := newFixture(func(l *Limits) { l.Stored = 2 })
	old, newer := r.finish(), r.finish()
	r.archiveAll(nil)
	r.wait(2 * day)
	r.empty()
	r.restart()
	if _, err := r.createAs("Pink", "here", 100); codeOf(err) != "refusal.stored_full" {
		t.Fatalf("got %v", err)
	}
	must(0, r.Remove(old.id))
	r.create(100)
	if must(r.RemoveExpired(r.now.Add(-3*day))) != 0 || must(r.RemoveExpired(r.now)) != 1 || old.exists() || newer.exists() || len(r.stored) != 1 {
		t.Errorf("kept %v", r.stored)
	}
}

func TestWhoeverLostWhileAwayFindsTheResultNextWeek(t *testing.T) {
	r := newFixture()
	first := r.finish()
	lost := first.rematch()
	must(lost.play((*Lobby).Hold))
	must(lost.play((*Lobby).Hold))
	winner := lost.sit(1)
	r.wait(ClaimAfterAbsence)
	must(r.Claim(lost.id, lost.tokens[1]))
	winner.Close()
	r.archiveAll(nil)
	r.restart()
	r.wait(7 * day)
	if first.state().Next() != lost.id || lost.state().Winner != 1 || lost.state().NoResult {
		t.Errorf("got %+v", lost.state())
	}
}
