package lobby

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pig/model"
)

func TestAMoveIsStoredBeforeAnyoneSeesIt(t *testing.T) {
	r := newFixture()
	m, other := r.start(100), r.start(100)
	w := must(r.Watch(m.id))
	<-w.States()
	r.beforeSave = func() error {
		r.beforeSave = nil
		if len(m.state().Record().Moves) > 0 || len(w.States()) > 0 {
			t.Error("the move shows while it is being stored")
		}
		must(other.play((*Lobby).Roll)) // and no other game waits for it
		return nil
	}
	must(m.play((*Lobby).Roll))
	if seen := <-w.States(); len(seen.Record().Moves) != 1 || len(r.stored[m.id].Record.Moves) != 1 {
		t.Errorf("published %+v", seen)
	}
}

func TestWhateverFailsTheLobbyShowsWhatIsStoredAndTheDiceFollowTheSeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newFixture()
		m := r.start(rapid.IntRange(2, 30).Draw(t, "goal"))
		try := func(move func(*Lobby, string, Token, int) (*State, error)) func(*rapid.T) {
			return func(t *rapid.T) {
				before, fails := m.state(), rapid.Bool().Draw(t, "fails")
				r.beforeSave = nil
				if fails {
					r.beforeSave = func() error { return errDisk }
				}
				if _, err := m.play(move); before.Status == Playing && fails != refused(err, Unsaved) {
					t.Fatalf("got %v", err)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"roll": try((*Lobby).Roll), "hold": try((*Lobby).Hold), "restart": func(*rapid.T) { r.restart() },
			"": func(t *rapid.T) {
				state, saved := m.state(), r.stored[m.id]
				replay := must(saved.Record.Replay())
				turns := replay.Turns()
				if state.Position != replay.End || state.Turns != len(turns) || !reflect.DeepEqual(state.Recent, turns[max(0, len(turns)-3):]) {
					t.Fatalf("it shows %+v and stores %+v", state, saved)
				}
				for i, roll := range slices.DeleteFunc(slices.Clone(saved.Record.Moves), model.Move.IsHold) {
					if roll.Face() != saved.Seed.Face(i+1) {
						t.Fatalf("roll %d is not the seed's", i+1)
					}
				}
				if (state.Seed() != "") != (state.Status == Over) {
					t.Fatalf("a game that is %s shows the seed %q", state.Status, state.Seed())
				}
			},
		})
	})
}

func TestASlowWatcherDelaysNobodyAndEndsUpToDate(t *testing.T) {
	m := newFixture().start(100)
	slow := must(m.room.Watch(m.id))
	for range 3 * backlog {
		must(m.play((*Lobby).Hold))
	}
	var last *State
	for range backlog {
		last = <-slow.States()
	}
	if last != m.state() {
		t.Errorf("the last that it got is move %d", len(last.Record().Moves))
	}
}

func TestAGameAtItsLimitOfMovesCanOnlyBeResigned(t *testing.T) {
	r := newFixture(func(l *Limits) { l.Moves = 1 })
	m := r.start(100)
	m.sit(0)
	m.sit(1)
	must(m.play((*Lobby).Hold))
	if _, err := m.play((*Lobby).Roll); !refused(err, Conflict) {
		t.Errorf("got %v", err)
	}
	r.wait(ClaimAfterIdling)
	if m.mayClaim() != nil {
		t.Error("a player who cannot move can be claimed against")
	}
	if state := must(r.Resign(m.id, m.tokens[1])); state.Status != Over || state.Winner != 0 {
		t.Errorf("got %+v", state)
	}
}
