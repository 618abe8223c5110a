package lobby

import (
	"slices"
	"testing"
	"time"

	"pig/internal/host/room"
	"pig/model"
)

func TestAWinCanBeClaimedAfterSixtySecondsOfAbsence(t *testing.T) {
	r := newFixture()
	m := r.start(100)
	m.sit(0)
	tab, second := m.sit(1), m.sit(1)
	tab.Close()
	r.wait(2 * time.Minute)
	if m.state().Away[1] {
		t.Fatal("a second tab did not count")
	}
	second.Close()
	r.wait(time.Second)
	if m.state().Away[1] {
		t.Error("a reload shows as an absence")
	}
	r.wait(58 * time.Second)
	if _, err := r.Claim(m.id, m.tokens[0]); !refused(err, room.Conflict) || !m.state().Away[1] {
		t.Errorf("after 59 s: %v", err)
	}
	r.now = r.now.Add(time.Second)
	r.AllowClaims(false)
	if _, err := r.Claim(m.id, m.tokens[0]); !refused(err, room.Conflict) || m.mayClaim() != nil {
		t.Errorf("with claims off: %v", err)
	}
	r.AllowClaims(true)
	if got := must(r.Claim(m.id, m.tokens[0])).Match().Forfeit; got != (model.Forfeit{Reason: model.Claimed, Loser: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheWaitingPlayerCanClaimAfterFiveMinutesWithoutAMove(t *testing.T) {
	r := newFixture()
	m := r.start(100)
	m.sit(0)
	m.sit(1)
	mover := m.state().Position.Current()
	r.wait(ClaimAfterIdling - time.Second)
	if m.mayClaim() != nil {
		t.Error("too soon")
	}
	r.wait(time.Second)
	if !slices.Equal(m.mayClaim(), []int{int(mover.Other())}) {
		t.Errorf("seat %d is to move, and %v may claim", mover, m.mayClaim())
	}
	must(m.play((*Lobby).Roll))
	if m.mayClaim() != nil {
		t.Error("a move did not end the claim")
	}
}

func TestAProgramThatPollsWithItsTokenIsHere(t *testing.T) {
	r := newFixture()
	m := r.start(100)
	r.wait(ClaimAfterAbsence)
	if state := must(r.Look(m.id, m.tokens[1])); state.Away != [model.MaxSeats]bool{true} || m.mayClaim() != nil {
		t.Errorf("got %+v", state)
	}
}

func TestAClaimNeedsItsFullTimeAfterEveryBreak(t *testing.T) {
	// Each leaves seat 1 here and seat 0 long gone, with no time that counts.
	for name, setUp := range map[string]func(*fixture) match{
		"the creator was away before the join": func(r *fixture) match {
			m := r.create(100)
			r.run(10 * time.Minute)
			m.tokens[1] = must(r.Join(m.id, room.Applicant{Name: "Teal"}, "")).Token
			m.sit(1)
			return m
		},
		"both were cut off": func(r *fixture) match {
			m := r.start(100)
			m.sit(0).Close()
			m.sit(1).Close()
			r.run(10 * time.Minute)
			m.sit(1)
			return m
		},
		"the server was paused": func(r *fixture) match {
			m := r.start(100)
			m.sit(1)
			r.run(30 * time.Second)
			r.now = r.now.Add(2 * time.Hour) // and the claim comes before any tick
			return m
		},
		"the server was closed": func(r *fixture) match {
			m := r.start(100)
			r.now = r.now.Add(7 * day)
			r.restart()
			r.run(10 * time.Second)
			m.sit(1)
			return m
		},
	} {
		r := newFixture()
		r.pause = UsualPause
		r.restart()
		m := setUp(r)
		for _, wait := range []time.Duration{0, ClaimAfterAbsence - time.Second} {
			r.run(wait)
			if _, err := r.Claim(m.id, m.tokens[1]); codeOf(err) != "refusal.claim_early" {
				t.Errorf("%s: after %v: %v", name, wait, err)
			}
		}
		r.run(time.Second)
		if _, err := r.Claim(m.id, m.tokens[1]); err != nil {
			t.Errorf("%s: after the full time: %v", name, err)
		}
	}
}

// run lets time pass as in a running lobby.
func (r *fixture) run(d time.Duration) {
	for range d / time.Second {
		r.wait(time.Second)
	}
}

func TestAnIdleTurnCountsOnlyWhileTheClaimantIsThereAndShowsInItsLastMinute(t *testing.T) {
	r := newFixture()
	m := r.start(100)
	mover := m.state().Position.Current()
	m.sit(mover)
	r.wait(ClaimAfterIdling)
	m.sit(mover.Other())
	r.wait(ClaimAfterIdling - ClaimAfterAbsence - time.Second)
	if m.state().Claims != [model.MaxSeats]Countdown{} {
		t.Errorf("too soon: %v", m.state().Claims)
	}
	r.wait(time.Second)
	if got, want := m.state().Claims[mover.Other()], (Countdown{Against: mover, Ends: r.now.Add(ClaimAfterAbsence), NoResult: true}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAGameWithoutAMoveIsNoResult(t *testing.T) {
	r := newFixture()
	resigned, claimed := r.start(100), r.start(100)
	claimed.sit(0)
	r.wait(ClaimAfterAbsence)
	must(r.Resign(resigned.id, resigned.tokens[0]))
	must(r.Claim(claimed.id, claimed.tokens[0]))
	r.restart()
	r.archiveAll(nil)
	for _, m := range []match{resigned, claimed} {
		if state := m.state(); state.Status != Over || !state.NoResult || len(r.archived) > 0 {
			t.Errorf("got %+v, and archived %v", state, r.archived)
		}
	}
	r.wait(r.limits.Expiry)
	if len(r.stored) > 0 {
		t.Errorf("kept %v", r.stored)
	}
}

func TestACreatorWhoNeverSawTheGameStartHasNotLostIt(t *testing.T) {
	for _, c := range []struct{ saw, restart bool }{{false, false}, {false, true}, {true, false}} {
		r := newFixture()
		var m match
		for m.lobby == nil || m.state().Position.Current() == 0 { // until the one who joins is drawn to start
			m = r.create(100)
			m.sit(0).Close()
			r.wait(time.Minute)
			m.tokens[1] = must(r.Join(m.id, room.Applicant{Name: "Teal"}, "")).Token
		}
		if c.saw {
			m.sit(0).Close()
		}
		must(m.play((*Lobby).Hold))
		if c.restart {
			r.restart()
		}
		m.sit(1)
		r.wait(ClaimAfterAbsence)
		foretold := m.state().Claims[1].NoResult
		must(r.Claim(m.id, m.tokens[1]))
		r.restart()
		r.archiveAll(nil)
		if state := m.state(); state.NoResult == c.saw || foretold != state.NoResult || (len(r.archived) > 0) != c.saw {
			t.Errorf("%+v: foretold %v, got %+v, and archived %v", c, foretold, state, r.archived)
		}
	}
}
