package lobby

import (
	"fmt"
	"testing"

	"pig/internal/host/room"
	"pig/model"
)

func (m match) rematch() match {
	must(m.lobby.Rematch(m.id, m.tokens[0]))
	return match{m.lobby, must(m.lobby.Rematch(m.id, m.tokens[1])).Next(), m.tokens}
}

func TestARematchNeedsBothAndTheOtherPlayerStarts(t *testing.T) {
	r := newFixture()
	m := r.finish()
	must(r.Rematch(m.id, m.tokens[0]))
	r.restart()
	if state := must(r.Rematch(m.id, m.tokens[0])); state.Next() != "" {
		t.Fatal("one player agreed for both")
	}
	r.beforeSave = func() error { return errDisk }
	if _, err := r.Rematch(m.id, m.tokens[1]); !refused(err, room.Unavailable) || len(r.games) != 1 || r.openGames() != 0 {
		t.Fatalf("a rematch that could not be stored left %v: %v", r.games, err)
	}
	r.beforeSave = nil
	next := m.rematch()
	if again := m.rematch(); again != next || len(r.stored) != 2 {
		t.Errorf("asking again made %s", again.id)
	}
	old, fresh := m.state(), next.state()
	if fresh.Match().First == old.Match().First || fresh.DiceHash == old.DiceHash || fresh.Match().Rules.Goal != 50 || fresh.Previous() != m.id {
		t.Errorf("after %+v came %+v", old, fresh)
	}
	must(next.play((*Lobby).Roll))
	if _, err := r.WithdrawRematch(m.id, m.tokens[0]); codeOf(err) != "refusal.rematch_begun" {
		t.Errorf("got %v", err)
	}
}

func TestAnOfferThatHasEndedCannotBeAccepted(t *testing.T) {
	for way, end := range map[string]func(match, *Watcher){
		"withdrawn":            func(m match, _ *Watcher) { must(m.lobby.WithdrawRematch(m.id, m.tokens[0])) },
		"declined":             func(m match, _ *Watcher) { must(m.lobby.DeclineRematch(m.id, m.tokens[1])) },
		"left, before a tick":  func(m match, w *Watcher) { w.Close(); m.lobby.now = m.lobby.now.Add(reloadGrace) },
		"left, then a restart": func(m match, w *Watcher) { w.Close(); m.lobby.wait(reloadGrace); m.lobby.restart() },
	} {
		m := newFixture().finish()
		tab := m.sit(0)
		before := must(m.lobby.Rematch(m.id, m.tokens[0])).Version()
		end(m, tab)
		if declined := m.state().Rematch(1) == Declined; declined != (way == "declined") {
			t.Errorf("%s: seat 1 says %q", way, m.state().Rematch(1))
		}
		if state := must(m.lobby.Rematch(m.id, m.tokens[1])); state.Next() != "" || state.Rematch(0) != Unanswered || state.Version() <= before {
			t.Errorf("%s: got %+v", way, state)
		}
	}
}

func TestNobodyLosesARematchThatTheyNeverCameTo(t *testing.T) {
	r := newFixture()
	m := r.finish().rematch()
	mover := m.state().Position.Current()
	m.sit(mover)
	must(m.play((*Lobby).Hold))
	r.wait(ClaimAfterAbsence)
	if state := must(r.Claim(m.id, m.tokens[mover])); !state.NoResult || state.Match().Forfeit.Reason != model.Claimed {
		t.Errorf("got %+v", state)
	}
}

func TestThoseWhoAreLeftHaveTheirRematchAndTakeTheirHeadStartsAlong(t *testing.T) {
	for _, leavesFirst := range []bool{true, false} {
		r, rules := newFixture(), seats(4)
		rules.HeadStarts = [model.MaxSeats]int{1, 2, 3, 4}
		m := r.gather(rules, 3, "easy")
		creator := m.sit(0)
		m.sit(1)
		m.sit(2)
		for seat := range 3 {
			must(r.Resign(m.id, m.tokens[seat]))
		}
		if leavesFirst {
			creator.Close()
			r.wait(reloadGrace)
		}
		must(r.Rematch(m.id, m.tokens[1]))
		if started := must(r.Rematch(m.id, m.tokens[2])).Next() != ""; started != leavesFirst {
			t.Fatalf("the creator has left: %t, and the rematch has started: %t", leavesFirst, started)
		}
		if !leavesFirst {
			creator.Close()
			r.wait(reloadGrace)
		}
		r.restart()
		next := must(r.Look(m.state().Next(), ""))
		if got := fmt.Sprint(m.state().RematchSeats(), next.Match().Players.Names(), next.Position.Scores()); got != "[1 2 3] [Guest 1 Guest 2 Computer] [2 3 4]" {
			t.Errorf("got %s", got)
		}
		if _, err := r.Resign(next.ID(), m.tokens[0]); codeOf(err) != "refusal.stranger" || must(r.Resign(next.ID(), m.tokens[2])).Out(1) != model.Resigned {
			t.Errorf("the creator's token got %v", err)
		}
	}
}

func TestARematchOfTwoWaitsForAPlayerWhoHasLeft(t *testing.T) {
	m := newFixture().finish()
	m.sit(0)
	must(m.lobby.Rematch(m.id, m.tokens[0]))
	m.lobby.wait(room.RequestGrace)
	if state := m.state(); state.Next() != "" || !state.Away[1] || must(m.lobby.Rematch(m.id, m.tokens[1])).Next() == "" {
		t.Errorf("got %+v", state)
	}
}
