package lobby

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pig/model"
)

// fireTimers runs those that are set now, and not those that they set.
func (r *fixture) fireTimers() {
	due := r.timers
	r.timers = nil
	for _, work := range due {
		work()
	}
}

// With the seed "oink" and seat 0 first, three seats that hold at 20 end on these scores.
func TestComputersPlayTheReferenceGamesWhateverFails(t *testing.T) {
	references := map[model.Variant][]int{model.Classic: {43, 62, 102}, model.TwoDice: {104, 23, 69}, model.BigPig: {50, 40, 124}}
	rapid.Check(t, func(t *rapid.T) {
		r, rules := newFixture(), seats(3)
		rules.Variant = rapid.SampledFrom(model.Kinds()).Draw(t, "dice")
		m := r.gather(rules, 1, "medium", "hold-at-20")
		saved := r.stored[m.id]
		saved.Seed, saved.First = "oink", 0
		r.stored[m.id] = saved
		r.restart()
		for state := m.state(); state.Status != Over; state = m.state() {
			r.beforeSave = nil
			switch s := state.Position.Situation(); {
			case state.Position.Current() == 0 && (s.Turn >= 20 || s.HoldWins()):
				must(m.play((*Lobby).Hold))
			case state.Position.Current() == 0:
				must(m.play((*Lobby).Roll))
			case rapid.Bool().Draw(t, "fails"):
				r.beforeSave = func() error { return errDisk }
				r.fireTimers()
				if m.state() != state {
					t.Fatal("a move shows that was not stored")
				}
				r.beforeSave = nil
			case rapid.Bool().Draw(t, "restarts"):
				r.restart()
			}
			if m.state().Status == Playing && m.state().Position.Current() != 0 && len(r.timers) != 1 {
				t.Fatalf("%d timers are set", len(r.timers))
			}
			r.fireTimers()
		}
		if got := m.state().Position.Scores(); !slices.Equal(got, references[rules.Variant]) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestAComputerIsNeverAwayAgreesToARematchAndStopsWithItsGame(t *testing.T) {
	r := newFixture()
	m := r.gather(seats(2), 1, "hold-at-0")
	m.sit(0)
	if m.state().Position.Current() == 0 {
		must(m.play((*Lobby).Hold))
	}
	r.wait(ClaimAfterIdling)
	if m.mayClaim() != nil || m.state().Away[1] {
		t.Errorf("got %+v", m.state())
	}
	r.fireTimers()
	if len(m.state().Recent[len(m.state().Recent)-1].Faces) != 1 {
		t.Errorf("it passed without a throw: %v", m.state().Recent)
	}
	ended := must(r.Resign(m.id, m.tokens[0]))
	r.fireTimers()
	next := match{r, must(r.Rematch(m.id, m.tokens[0])).Next(), m.tokens}
	if next.state().Position.Current() == 0 {
		must(next.play((*Lobby).Hold))
	}
	must(0, r.Remove(next.id))
	r.fireTimers()
	if len(r.stored) != 1 || len(r.stored[m.id].Moves) != len(ended.Match().Moves) || len(r.timers) > 0 {
		t.Errorf("it played on: %v", r.stored)
	}
}
