package class

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pig/model"
)

func (r *room) table() []EntryView {
	r.eventually(func() bool {
		_, due, _ := r.class.current().latest().(*contest).nextField(r.class.current())
		return !due
	})
	return r.wall().League.Table
}

func TestTheTableMatchesTheReferenceFigures(t *testing.T) {
	r := newRoom(t, "Ada", "Bo")
	r.expect("class.other_activity", r.pupil(1).HandIn(t.Context(), "easy"))
	r.ok(r.teacher.StartLeague(100, model.Classic), r.pupil(1).HandIn(t.Context(), "rolls >= 5"))
	if alone := r.table()[0]; *alone.Place != 1 || alone.Chance != nil {
		t.Errorf("alone: %+v", alone)
	}
	r.ok(r.pupil(2).HandIn(t.Context(), "turn >= 20"))
	const want = (0.5125345118 + 0.4430794824) / 2
	table, trial := r.table(), must(r.teacher.Try(t.Context(), "rolls >= 5"))
	for _, got := range []float64{*table[1].Chance, *table[1].Against[0], 1 - *table[0].Against[1], *r.phone(1).You.Entry.Chance, trial.Against[1].Chance} {
		if math.Abs(got-want) > 1e-9 || table[1].Name != "Ada" || trial.Against[1].Level != "medium" {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestTheTableFollowsHandInsRemovalsAndARestart(t *testing.T) {
	const pupils = 2*newAtOnce + 1
	r := newRoom(t, strings.Fields(strings.Repeat("Sam ", pupils))...)
	r.ok(r.teacher.StartLeague(20, model.Classic))
	for pupil := 1; pupil <= pupils; pupil++ {
		r.ok(r.pupil(pupil).HandIn(t.Context(), fmt.Sprint("turn >= ", pupil+1)))
	}
	if last := r.table()[pupils-1]; last.Pupil != 1 {
		t.Errorf("the last is %+v", last)
	}
	r.expect("rule.stops_early", r.pupil(1).HandIn(t.Context(), "turn >="))
	r.ok(r.pupil(1).HandIn(t.Context(), "perfect"), r.pupil(1).HandIn(t.Context(), "perfect"))
	r.ok(r.pupil(2).HandIn(t.Context(), "-turn <= -3"), r.teacher.Remove(3))
	if table := r.table(); table[0].Pupil != 1 || table[0].HandIns != 2 || len(table) != pupils-1 || len(table[0].Against) != pupils-1 {
		t.Errorf("got %+v", table)
	}
	live := r.csv(0)
	r.restart()
	r.ok(r.teacher.Stop())
	r.expect("class.activity_over", r.pupil(1).HandIn(t.Context(), "easy"))
	r.table()
	r.restartUnchanged()
	if r.csv(0) != live || !strings.Contains(live, "'-turn") {
		t.Errorf("the results went from\n%s to\n%s", live, r.csv(0))
	}
}

func TestALeagueHasLimitsAndStopsForAPause(t *testing.T) {
	r := newRoomWith(t, func(l *Limits) { l.Entries, l.HandIns = 1, 2 }, "Ada", "Bo")
	r.ok(r.teacher.StartLeague(10, model.BigPig), r.pupil(1).HandIn(t.Context(), "easy"), r.teacher.SetPaused(true))
	r.expect("class.paused", r.pupil(1).HandIn(t.Context(), "hard"))
	r.ok(r.teacher.SetPaused(false), r.pupil(1).HandIn(t.Context(), "hard"))
	r.expect("class.too_many_hand_ins", r.pupil(1).HandIn(t.Context(), "medium"))
	r.expect("class.league_full", r.pupil(2).HandIn(t.Context(), "medium"))
	r.expect("class.stranger", second(must(r.class.Visit("")).Try(t.Context(), "easy")))
}

// Each step is from the hand-in, with its trial, to the table that has it.
func BenchmarkOneMoreHandInAmong30(b *testing.B) {
	r := newRoom(b)
	r.ok(r.teacher.StartLeague(100, model.Classic))
	for pupil := 1; pupil <= 30; pupil++ {
		r.join("Sam")
		r.ok(r.pupil(pupil).HandIn(b.Context(), fmt.Sprintf("turn >= %d + (opp - me) / 8", 5+pupil)))
	}
	r.table()
	for n := 0; b.Loop(); n++ {
		r.ok(r.pupil(1+n%30).HandIn(b.Context(), fmt.Sprintf("turn >= 21 + (opp - me) / %d", 9+n)))
		r.table()
	}
}

func TestARuleThatWasTriedIsHandedInWithoutAWait(t *testing.T) {
	r := newRoom(t, "Ada")
	r.ok(r.teacher.StartLeague(10, model.Classic))
	short := must(r.pupil(1).Try(t.Context(), "turn >= 5"))
	r.ok(r.school.trials.Acquire(t.Context(), 1)) // as if another's trial took for ever
	r.ok(r.pupil(1).HandIn(t.Context(), "turn >= 5"))
	r.school.trials.Release(1)
	r.ok(r.teacher.StartLeague(30, model.Classic))
	if long := must(r.pupil(1).Try(t.Context(), "turn >= 5")); long.Against[0] == short.Against[0] {
		t.Error("a trial outlived its goal")
	}
}
