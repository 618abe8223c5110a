package lobby

import (
	"errors"
	"testing"
	"time"
)

func TestAbandonedGamesExpireAndAttendedOnesStay(t *testing.T) {
	r := newRoom()
	waiting, left, attended := r.create(100), r.start(100), r.start(100)
	watcher := must(r.Watch(left.id))
	attended.sit(1)
	if r.wait(waitingExpiry); waiting.exists() || !left.exists() {
		t.Error("the wrong games went first")
	}
	if r.wait(time.Hour); left.exists() || !attended.exists() || !errors.Is(watcher.Why(), errExpired) {
		t.Error("the wrong games went next")
	}
	if r.wait(14 * day); len(r.stored) != 0 {
		t.Error("a forgotten tab keeps its game for ever")
	}
}

func TestAFinishedGameIsKeptUntilArchivedOnceEvenAcrossACrash(t *testing.T) {
	r := newRoom()
	m := r.finish()
	r.restart()
	r.archiveErr = errDisk
	r.archiveAll(nil)
	if r.wait(2 * day); !m.exists() || len(r.faults) != 1 || r.Remove(m.id) == nil {
		t.Fatalf("the only copy was let go; faults: %v", r.faults)
	}
	r.archiveErr = nil
	r.archiveAll(nil)
	r.restart()
	r.archiveAll(nil)
	if r.tick(); len(r.archived) != 1 || m.exists() {
		t.Errorf("archived %d times", len(r.archived))
	}
}

func TestOnlyTheLatestFinishedGamesAndMissedResultsAreKept(t *testing.T) {
	r := newRoom(func(l *Limits) { l.Games = 3 })
	missed := r.start(100)
	r.wait(requestGrace)
	must(missed.play((*Lobby).Hold))
	must(r.Resign(missed.id, missed.tokens[missed.state().Record().First]))
	var games []match
	for range 3 {
		m := r.finish()
		r.archiveAll(nil)
		r.wait(time.Second)
		games = append(games, m)
	}
	if !missed.exists() || games[0].exists() || !games[1].exists() || !games[2].exists() {
		t.Errorf("kept %v", r.stored)
	}
}

func TestWhoeverLostWhileAwayFindsTheResultNextWeek(t *testing.T) {
	r := newRoom()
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
	if r.wait(7 * day); first.state().Next() != lost.id || lost.state().Winner != 1 || lost.state().NoResult {
		t.Errorf("got %+v", lost.state())
	}
	r.wait(day)
	if r.tick(); len(r.stored) > 0 {
		t.Errorf("kept %v", r.stored)
	}
}
