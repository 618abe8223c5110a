package lobby

import (
	"errors"
	"testing"
	"time"

	"pig/model"
)

func TestAWinCanBeClaimedAfterSixtySecondsOfAbsence(t *testing.T) {
	r := newRoom()
	m := r.start(100)
	m.sit(0)
	tab, second := m.sit(1), m.sit(1)
	tab.Close()
	if r.wait(2 * time.Minute); m.state().Away[1] {
		t.Fatal("a second tab did not count")
	}
	second.Close()
	if r.wait(time.Second); m.state().Away[1] {
		t.Error("a reload shows as an absence")
	}
	r.wait(58 * time.Second)
	if _, err := r.Claim(m.id, m.tokens[0]); !refused(err, Conflict) || !m.state().Away[1] {
		t.Errorf("after 59 s: %v", err)
	}
	r.now = r.now.Add(time.Second)
	r.AllowClaims(false)
	if _, err := r.Claim(m.id, m.tokens[0]); !refused(err, Conflict) || m.state().MayClaim[0] {
		t.Errorf("with claims off: %v", err)
	}
	r.AllowClaims(true)
	if got := must(r.Claim(m.id, m.tokens[0])).Record().Forfeit; got != (model.Forfeit{Reason: model.Claimed, Loser: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheWaitingPlayerCanClaimAfterFiveMinutesWithoutAMove(t *testing.T) {
	r := newRoom()
	m := r.start(100)
	m.sit(0)
	m.sit(1)
	mover := m.state().Position.Current()
	if r.wait(ClaimAfterIdling - time.Second); m.state().MayClaim != [2]bool{} {
		t.Error("too soon")
	}
	if r.wait(time.Second); m.state().MayClaim[mover] || !m.state().MayClaim[mover.Other()] {
		t.Errorf("seat %d is to move, and %v may claim", mover, m.state().MayClaim)
	}
	if must(m.play((*Lobby).Roll)).MayClaim != [2]bool{} {
		t.Error("a move did not end the claim")
	}
}

func TestAProgramThatPollsWithItsTokenIsHere(t *testing.T) {
	r := newRoom()
	m := r.start(100)
	r.wait(ClaimAfterAbsence)
	if state := must(r.Look(m.id, m.tokens[1])); state.Away != [2]bool{true, false} || state.MayClaim[0] {
		t.Errorf("got %+v", state)
	}
}

func TestTimeWithTheLobbyClosedIsNobodysAbsence(t *testing.T) {
	r := newRoom()
	m := r.start(100)
	r.now = r.now.Add(7 * day)
	r.restart()
	if r.wait(ClaimAfterAbsence - time.Second); m.state().MayClaim != [2]bool{} {
		t.Error("a restart handed out a claim")
	}
}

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
	m := r.start(100)
	must(r.Resign(m.id, m.tokens[0]))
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

func TestOnlyTheLatestFinishedGamesAreKept(t *testing.T) {
	r := newRoom(func(l *Limits) { l.Games = 2 })
	var games []match
	for range 3 {
		m := r.start(100)
		must(r.Resign(m.id, m.tokens[0]))
		r.archiveAll(nil)
		r.wait(time.Second)
		games = append(games, m)
	}
	if games[0].exists() || !games[1].exists() || !games[2].exists() {
		t.Errorf("kept %v", r.stored)
	}
}
