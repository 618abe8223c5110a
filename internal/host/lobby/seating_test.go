package lobby

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pig/internal/host/room"
	"pig/model"
)

func TestOnlyOneOfManyGetsTheSecondSeat(t *testing.T) {
	r := newFixture()
	m := r.create(100)
	var seated atomic.Int32
	var all sync.WaitGroup
	for range 16 {
		all.Go(func() {
			if _, err := r.Join(strings.ToLower(m.id), room.Applicant{Name: "Teal"}, ""); !refused(err, room.Conflict) {
				seated.Add(1)
			}
		})
	}
	all.Wait()
	if seated.Load() != 1 {
		t.Errorf("%d were seated", seated.Load())
	}
}

func TestEitherPlayerMayBeDrawnToStartAndNoTokenIsStored(t *testing.T) {
	r, starters := newFixture(), map[model.Seat]bool{}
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

func TestEveryWayOutOfAGameFreesItsRoom(t *testing.T) {
	for way, leave := range map[string]func(*fixture){
		"cancel": func(r *fixture) { m := r.create(100); must(0, r.Cancel(m.id, m.tokens[0])) },
		"remove": func(r *fixture) { must(0, r.Remove(r.start(100).id)) },
		"resign": func(r *fixture) { m := r.start(100); must(r.Resign(m.id, m.tokens[1])); must(0, r.Remove(m.id)) },
		"expire": func(r *fixture) { r.start(100); r.restart(); r.wait(r.limits.Expiry) },
	} {
		r := newFixture(func(l *Limits) { l.Games = 1 })
		leave(r)
		if len(r.games)+len(r.order)+len(r.stored)+r.openGames() != 0 {
			t.Errorf("%s left %+v", way, r.Lobby)
		}
		r.create(100)
		if _, err := r.createAs("Late", "there", 100); !refused(err, room.Full) {
			t.Errorf("after %s: %v", way, err)
		}
	}
}

func TestOneAddressCannotTakeAWholeQuota(t *testing.T) {
	quota, taken := room.NewQuota(5000, room.QuotaRefusals{}), 0
	for quota.Take("runaway") == nil {
		taken++
	}
	if err := quota.Take("other"); taken != 2500 || err != nil {
		t.Errorf("it took %d, and another got %v", taken, err)
	}
}

func TestAGameThatIsStoredWronglyCostsNoOther(t *testing.T) {
	r := newFixture()
	good, bad := r.start(100), r.start(100)
	saved := r.stored[bad.id]
	saved.Rules.Goal = 0
	r.stored[bad.id] = saved
	r.restart()
	if _, err := r.Look(bad.id, ""); !good.exists() || codeOf(err) != "refusal.game_damaged" || r.Unreadable() != 1 || r.Remove(bad.id) != nil || len(r.stored) != 1 {
		t.Errorf("got %v, and the faults %v", err, r.faults)
	}
}

func TestNamesAreCheckedAgainstTheHostsLimit(t *testing.T) {
	r := newFixture(func(l *Limits) { l.Name = 60 })
	for name, want := range map[string]string{strings.Repeat("é", 60): "", strings.Repeat("é", 61): "name.too_long", "\u2800": "name.needed"} {
		_, created := r.createAs(name, "here", 100)
		_, joined := r.Join(r.create(100).id, room.Applicant{Name: name}, "")
		if codeOf(created) != want || codeOf(joined) != want || refused(joined, room.Invalid) != (want != "") {
			t.Errorf("%q: got %v and %v", name, created, joined)
		}
	}
}

func TestAJoinOrCancelThatIsTooLateSaysSo(t *testing.T) {
	r := newFixture()
	playing, over, cancelled := r.start(100), r.finish(), r.create(100)
	must(0, r.Cancel(cancelled.id, cancelled.tokens[0]))
	for id, want := range map[string]string{playing.id: "refusal.join_started", over.id: "refusal.join_over", cancelled.id: "gone.cancelled"} {
		if _, err := r.Join(id, room.Applicant{Name: "Late"}, ""); codeOf(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := r.Cancel(playing.id, playing.tokens[0]); codeOf(err) != "refusal.cancel_started" {
		t.Errorf("got %v", err)
	}
}

func TestARetryGetsTheSameSeatAlsoAfterARestart(t *testing.T) {
	r, rules := newFixture(), Setup{Rules: model.Rules{Goal: 100}}
	pink, teal := room.Applicant{Name: "Pink", Key: "one"}, room.Applicant{Name: " Teal", Key: "two"}
	tickets := make([]Ticket, 8)
	var all sync.WaitGroup
	for i := range tickets {
		all.Go(func() { tickets[i] = must(r.Create(pink, rules)) })
	}
	all.Wait()
	made := tickets[0]
	joined := must(r.Join(made.ID, teal, ""))
	r.restart()
	tickets = append(tickets, must(r.Create(pink, rules)))
	if len(slices.Compact(tickets)) != 1 || len(r.stored) != 1 {
		t.Errorf("got %v", tickets)
	}
	if again := must(r.Join(made.ID, teal, "")); again != joined || joined.Seat != 1 {
		t.Errorf("got %v, then %v", joined, again)
	}
	m := match{r, made.ID, [model.MaxSeats]room.Token{made.Token, joined.Token}}
	must(m.play((*Lobby).Hold))
	must(m.play((*Lobby).Hold))

	_, otherName := r.Create(room.Applicant{Name: "Amber", Key: "one"}, rules)
	_, otherGoal := r.Create(pink, Setup{Rules: model.Rules{Goal: 50}})
	_, otherJoiner := r.Join(made.ID, room.Applicant{Name: "Amber", Key: "two"}, "")
	_, noKey := r.Join(made.ID, room.Applicant{Name: "Teal"}, "")
	if !refused(otherName, room.KeyReused) || !refused(otherGoal, room.KeyReused) || !refused(otherJoiner, room.KeyReused) || !refused(noKey, room.Conflict) {
		t.Errorf("got %v, %v, %v and %v", otherName, otherGoal, otherJoiner, noKey)
	}
	must(0, r.Remove(made.ID))
	if must(r.Create(pink, rules)).ID == made.ID {
		t.Error("a key outlived its game")
	}
}

func TestAPersonKeepsTheIDThatTheirStoredRecordsHave(t *testing.T) {
	if got := room.PersonID("phone", "Ada \u2764\ufe0f"); got != "p0504c7c34d95" {
		t.Errorf("got %s", got)
	}
}
