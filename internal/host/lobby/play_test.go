package lobby

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pig/internal/host/room"
	"pig/model"
)

func TestAMoveIsStoredBeforeAnyoneSeesIt(t *testing.T) {
	r := newFixture()
	m, other := r.start(100), r.start(100)
	w := must(r.Watch(m.id))
	<-w.Updates()
	r.beforeSave = func() error {
		r.beforeSave = nil
		if len(m.state().Match().Moves) > 0 || len(w.Updates()) > 0 {
			t.Error("the move shows while it is being stored")
		}
		must(other.play((*Lobby).Roll)) // and no other game waits for it
		return nil
	}
	must(m.play((*Lobby).Roll))
	if seen := <-w.Updates(); len(seen.Match().Moves) != 1 || len(r.stored[m.id].Moves) != 1 {
		t.Errorf("published %+v", seen)
	}
}

func TestWhateverFailsTheLobbyShowsWhatIsStoredAndTheDiceFollowTheSeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newFixture()
		m := r.start(rapid.IntRange(2, 30).Draw(t, "goal"))
		try := func(move func(*Lobby, string, room.Token, int) (*State, error)) func(*rapid.T) {
			return func(t *rapid.T) {
				before, fails := m.state(), rapid.Bool().Draw(t, "fails")
				r.beforeSave = nil
				if fails {
					r.beforeSave = func() error { return errDisk }
				}
				if _, err := m.play(move); before.Status == Playing && fails != refused(err, room.Unavailable) {
					t.Fatalf("got %v", err)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"roll": try((*Lobby).Roll), "hold": try((*Lobby).Hold), "restart": func(*rapid.T) { r.restart() },
			"": func(t *rapid.T) {
				state, saved := m.state(), r.stored[m.id]
				replay := must(saved.Replay())
				turns := replay.Turns()
				if state.Position != replay.End || state.Turns != len(turns) || !reflect.DeepEqual(state.Recent, turns[max(0, len(turns)-3):]) {
					t.Fatalf("it shows %+v and stores %+v", state, saved)
				}
				for i, roll := range slices.DeleteFunc(slices.Clone(saved.Moves), model.Move.IsHold) {
					if roll.Face() != saved.Seed.Face(i+1, 6) {
						t.Fatalf("roll %d is not the seed's", i+1)
					}
				}
				if (state.Match().Seed != "") != (state.Status == Over) {
					t.Fatalf("a game that is %s shows the seed %q", state.Status, state.Match().Seed)
				}
			},
		})
	})
}

func TestASlowWatcherDelaysNobodyAndEndsUpToDate(t *testing.T) {
	m := newFixture().start(100)
	slow := must(m.lobby.Watch(m.id))
	for range 3 * backlog {
		must(m.play((*Lobby).Hold))
	}
	var last *State
	for range backlog {
		last = <-slow.Updates()
	}
	if last != m.state() {
		t.Errorf("the last that it got is move %d", len(last.Match().Moves))
	}
}

func TestAGameAtItsLimitOfMovesCanOnlyBeResigned(t *testing.T) {
	r := newFixture(func(l *Limits) { l.Moves = 1 })
	m := r.start(100)
	m.sit(0)
	m.sit(1)
	must(m.play((*Lobby).Hold))
	if _, err := m.play((*Lobby).Roll); !refused(err, room.Conflict) {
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
