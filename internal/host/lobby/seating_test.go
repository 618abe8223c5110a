package lobby

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pig/model"
)

func TestOnlyOneOfManyGetsTheSecondSeat(t *testing.T) {
	r := newRoom()
	m := r.create(100)
	var seated atomic.Int32
	var all sync.WaitGroup
	for range 16 {
		all.Go(func() {
			if _, err := r.Join(strings.ToLower(m.id), "Teal", ""); !refused(err, Conflict) {
				seated.Add(1)
			}
		})
	}
	if all.Wait(); seated.Load() != 1 {
		t.Errorf("%d were seated", seated.Load())
	}
}

func TestEitherPlayerMayBeDrawnToStartAndNoTokenIsStored(t *testing.T) {
	r, starters := newRoom(), map[model.Seat]bool{}
	for range 64 {
		m := r.start(100)
		starters[m.state().Position.Current()] = true
		if saved := fmt.Sprint(r.stored[m.id]); strings.Contains(saved, string(m.tokens[0])) {
			t.Fatalf("stored %s", saved)
		}
	}
	if len(starters) != 2 {
		t.Errorf("only %v start", starters)
	}
}

func TestARematchNeedsBothAndTheOtherPlayerStarts(t *testing.T) {
	r := newRoom()
	m := r.start(50)
	must(r.Resign(m.id, m.tokens[0]))
	must(r.Rematch(m.id, m.tokens[0]))
	r.restart()
	if state := must(r.Rematch(m.id, m.tokens[0])); state.Next() != "" {
		t.Fatal("one player agreed for both")
	}
	r.beforeSave = func() error { return errDisk }
	if _, err := r.Rematch(m.id, m.tokens[1]); !refused(err, Unsaved) || len(r.tables) != 1 || r.open.total != 0 {
		t.Fatalf("a rematch that could not be stored left %v: %v", r.tables, err)
	}
	r.beforeSave = nil
	next := match{r, must(r.Rematch(m.id, m.tokens[1])).Next(), m.tokens}
	if again := must(r.Rematch(m.id, m.tokens[1])).Next(); again != next.id || len(r.stored) != 2 {
		t.Errorf("asking again made %s", again)
	}
	old, fresh := m.state(), next.state()
	if fresh.Record().First == old.Record().First || fresh.DiceHash == old.DiceHash || fresh.Record().Rules.Goal != 50 || fresh.Previous() != m.id {
		t.Errorf("after %+v came %+v", old, fresh)
	}
	must(next.play((*Lobby).Roll))
}

func TestEveryWayOutOfAGameFreesItsRoom(t *testing.T) {
	for way, leave := range map[string]func(*room){
		"cancel": func(r *room) { m := r.create(100); must(0, r.Cancel(m.id, m.tokens[0])) },
		"remove": func(r *room) { must(0, r.Remove(r.start(100).id)) },
		"resign": func(r *room) { m := r.start(100); must(r.Resign(m.id, m.tokens[1])); must(0, r.Remove(m.id)) },
		"expire": func(r *room) { r.start(100); r.restart(); r.wait(r.limits.Expiry) },
	} {
		r := newRoom(func(l *Limits) { l.Games = 1 })
		leave(r)
		if len(r.tables)+len(r.order)+len(r.stored)+len(r.open.taken) != 0 {
			t.Errorf("%s left %+v", way, r.Lobby)
		}
		r.create(100)
		if _, _, err := r.Create("Late", model.Rules{Goal: 100}, "there"); !refused(err, Full) {
			t.Errorf("after %s: %v", way, err)
		}
	}
}

func TestOneAddressCannotTakeAWholeQuota(t *testing.T) {
	quota, taken := NewQuota(5000), 0
	for quota.Take("runaway", "games") == nil {
		taken++
	}
	if err := quota.Take("other", "games"); taken != 2500 || err != nil {
		t.Errorf("it took %d, and another got %v", taken, err)
	}
}

func TestNamesInAnyScriptAreKeptAndBlankOnesRefused(t *testing.T) {
	for name, want := range map[string]string{
		"  Table \t 3\n": "Table 3", "<b>&'\"": "<b>&'\"", "豚": "豚", "Zoe\u0308": "Zoë", "\u202eقط\u200f": "قط",
		"👩\u200d🌾": "👩\u200d🌾", strings.Repeat("é", 40): strings.Repeat("é", 40),
		strings.Repeat("é", 41): "", "": "", " \u200b\u3164": "", "a\x1b[2J": "", "a\x00": "",
	} {
		if got, err := cleanName(name, 40); got != want || refused(err, Invalid) != (want == "") {
			t.Errorf("%q became %q, %v", name, got, err)
		}
	}
}

func TestAGameThatIsStoredWronglyCostsNoOther(t *testing.T) {
	r := newRoom()
	good, bad := r.start(100), r.start(100)
	saved := r.stored[bad.id]
	saved.Record.Rules.Goal = 0
	r.stored[bad.id] = saved
	r.restart()
	if !good.exists() || bad.exists() || len(r.faults) != 1 {
		t.Errorf("faults: %v", r.faults)
	}
}
