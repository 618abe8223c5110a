package class

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"
	"time"

	"pig/internal/dev/bench"
	"pig/internal/league"
	"pig/internal/league/handin"
	"pig/model"
)

func (r *fixture) table() []EntryView {
	r.eventually(func() bool {
		s := r.class.current()
		a := s.latest().(*ruleLeague)
		return a.isRanked(s) && a.over == a.table.Final
	})
	return r.wall().League.Table
}

func TestTheTableMatchesTheReferenceFigures(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.expect("class.other_activity", r.pupil(1).HandIn("easy"))
	r.ok(r.teacher.StartLeague(100, model.Classic), r.pupil(1).HandIn("rolls >= 5"))
	if alone := r.table()[0]; *alone.Place != 1 || alone.Chance != nil {
		t.Errorf("alone: %+v", alone)
	}
	r.ok(r.pupil(2).HandIn("turn >= 20"))
	const want = (0.5125345118 + 0.4430794824) / 2
	table, trial := r.table(), must(r.teacher.Try(t.Context(), "rolls >= 5"))
	for _, got := range []float64{*table[1].Chance, *table[1].Against[0], 1 - *table[0].Against[1], *r.phone(1).You.Entry.Chance, trial.Against[1].Chance} {
		if math.Abs(got-want) > 1e-9 || table[1].Name != "Ada" || trial.Against[1].Level != "medium" {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestTheTableFollowsHandInsRemovalsAndARestart(t *testing.T) {
	const pupils = 2*newRulesPerTable + 1
	r := newFixture(t, strings.Fields(strings.Repeat("Sam ", pupils))...)
	r.ok(r.teacher.StartLeague(20, model.Classic))
	for pupil := 1; pupil <= pupils; pupil++ {
		r.ok(r.pupil(pupil).HandIn(fmt.Sprint("turn >= ", pupil+1)))
	}
	if last := r.table()[pupils-1]; last.Pupil != 1 {
		t.Errorf("the last is %+v", last)
	}
	r.expect("rule.stops_early", r.pupil(1).HandIn("turn >="))
	r.ok(r.pupil(1).HandIn("False"), r.pupil(1).HandIn("False"))
	r.ok(r.pupil(2).HandIn("-turn <= -3"), r.teacher.Remove(3))
	if table := r.table(); table[0].Pupil != 1 || table[0].HandIns != 2 || len(table) != pupils-1 || len(table[0].Against) != pupils-1 {
		t.Errorf("got %+v", table)
	}
	live := r.csv(0)
	r.restart()
	r.ok(r.teacher.Stop())
	r.expect("class.activity_over", r.pupil(1).HandIn("easy"))
	r.table()
	r.restartUnchanged()
	if r.csv(0) != live || !strings.Contains(live, "'-turn") {
		t.Errorf("the results went from\n%s to\n%s", live, r.csv(0))
	}
}

func TestALeagueHasLimitsAndStopsForAPause(t *testing.T) {
	r := newFixtureWith(t, func(l *Limits) { l.Entries, l.HandIns = 1, 2 }, "Ada", "Bo")
	r.ok(r.teacher.StartLeague(10, model.BigPig), r.pupil(1).HandIn("easy"), r.teacher.SetPaused(true))
	r.expect("class.paused", r.pupil(1).HandIn("turn > 7"))
	r.ok(r.teacher.SetPaused(false), r.pupil(1).HandIn("turn > 7"))
	r.expect("class.too_many_hand_ins", r.pupil(1).HandIn("medium"))
	r.expect("class.league_full", r.pupil(2).HandIn("medium"))
	r.expect("class.stranger", second(must(r.class.Visit("")).Try(t.Context(), "easy")))
}

func TestAPupilCannotHandInOrTryTheStrongLevels(t *testing.T) {
	r := newFixture(t, "Ada")
	r.ok(r.teacher.StartLeague(20, model.Classic), second(r.teacher.Try(t.Context(), "perfect")))
	for _, rule := range []string{"Perfect", "optimal", "hard", "keep pace"} {
		r.expect("rule.not_your_own", r.pupil(1).HandIn(rule))
		r.expect("rule.not_your_own", second(r.pupil(1).Try(t.Context(), rule)))
	}
}

func TestAHandInIsStoredBeforeItIsWorkedOut(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartLeague(30, model.Classic), r.school.trialQueue.Acquire(t.Context(), 1)) // as if another's trial took for ever
	r.ok(r.pupil(1).HandIn("turn >= 5"), r.pupil(2).HandIn("turn >= opp / me"))
	if entry := r.phone(1).You.Entry; !entry.Working || entry.Rule != "turn >= 5" {
		t.Errorf("got %+v", entry)
	}
	r.school.trialQueue.Release(1)
	r.restart()
	if table := r.table(); *table[0].Place != 1 || table[1].Place != nil || table[1].Problem.ID != "rule.fails" {
		t.Errorf("got %+v", table)
	}
}

func TestTheResultsHaveNoMarksUntilEveryRuleIsRanked(t *testing.T) {
	r := newFixture(t, "Ada", "Bo", "Cy")
	r.ok(r.teacher.StartLeague(30, model.Classic), r.pupil(1).HandIn("turn >= 5"), r.pupil(2).HandIn("turn >= 9"))
	r.table()
	r.ok(r.school.trialQueue.Acquire(t.Context(), 1), r.pupil(3).HandIn("turn >= 20"), r.teacher.End())
	hurried, giveUp := context.WithCancel(t.Context())
	giveUp()
	if _, early, err := r.teacher.Results(hurried, 0); err != nil || strings.Count(string(early), "still being worked out") != 3 || strings.Contains(string(early), "0.") {
		t.Errorf("got %s, %v", early, err)
	}
	r.school.trialQueue.Release(1)
	r.table()
	if final := r.csv(0); !strings.Contains(final, "\nCy,0.") || strings.Contains(final, "still") {
		t.Errorf("got %s", final)
	}
}

func TestAFailureCountsWhereTheOtherRulesLeadAsInTheCommand(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartLeague(100, model.Classic), r.pupil(1).HandIn("turn >= 21 + 0 / (opp - 10)"))
	if alone := r.table()[0]; alone.Problem == nil {
		t.Errorf("alone: %+v", alone)
	}
	for rule, fails := range map[string]bool{"turn >= 20": false, "turn >= 10": true} {
		r.ok(r.pupil(2).HandIn(rule))
		r.table()
		if got := r.phone(1).You.Entry; (got.Problem != nil) != fails {
			t.Errorf("against %s: %+v", rule, got)
		}
	}
}

func TestATrialBelongsToItsGoal(t *testing.T) {
	r := newFixture(t, "Ada")
	r.ok(r.teacher.StartLeague(10, model.Classic))
	short := must(r.pupil(1).Try(t.Context(), "turn >= 5"))
	r.ok(r.teacher.StartLeague(30, model.Classic))
	if long := must(r.pupil(1).Try(t.Context(), "turn >= 5")); long.Against[0] == short.Against[0] {
		t.Error("a trial outlived its goal")
	}
}

func (r *fixture) trialsKept() int {
	r.class.trials.mu.Lock()
	defer r.class.trials.mu.Unlock()
	return len(r.class.trials.byRule)
}

func TestATrialThatItsPupilHasReplacedIsDropped(t *testing.T) {
	r := newFixture(t, "Ada")
	r.ok(r.teacher.StartLeague(30, model.Classic), r.school.trialQueue.Acquire(t.Context(), 1))
	first := make(chan error)
	go func() { first <- second(r.pupil(1).Try(t.Context(), "turn >= 5")) }()
	r.eventually(func() bool { return r.trialsKept() == 1 })
	r.expect("rule.stops_early", second(r.pupil(1).Try(t.Context(), "turn >=")))
	r.school.trialQueue.Release(1)
	r.expect("class.trial_replaced", <-first)

	r.ok(second(r.pupil(1).Try(t.Context(), "turn >= 6")), r.pupil(1).HandIn("turn >= 7"), r.teacher.Stop())
	r.table()
	r.eventually(func() bool { return r.trialsKept() == 0 })
}

func TestAPanicInATrialCostsOnlyThatRule(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.school.enter = func(rule string, rules model.Rules, limit time.Duration) *league.Entrant {
		if rule == "turn >= 13" {
			panic("unlucky")
		}
		return league.Enter(rule, rules, limit)
	}
	r.ok(r.teacher.StartLeague(30, model.Classic), r.pupil(1).HandIn("turn >= 13"), r.pupil(2).HandIn("turn >= 14"))
	if table := r.table(); table[0].Name != "Bo" || table[1].Problem.ID != "refusal.server_failed" || r.faults.Load() != 1 {
		t.Errorf("got %+v, after %d faults", table, r.faults.Load())
	}
	if _, err := r.pupil(1).Try(t.Context(), "turn >= 13"); !errors.Is(err, errPanicked) {
		t.Errorf("got %v", err)
	}
}

func TestALeaguesResultsReadBackAsItsHandIns(t *testing.T) {
	want := map[string]string{"=Name": "-turn <= -9 # C:\\new \"x\"\n\tor me > 5", "Rule, 👩‍🚀": "let a = 2;-turn < -min(a, 4)", "#1 Zoë": "hold at 7"}
	r := newFixture(t)
	r.ok(r.teacher.StartLeague(30, model.Classic))
	for name, rule := range want {
		r.ok(r.pupil(r.join(name).Pupil).HandIn(rule))
	}
	r.table()
	got := map[string]string{}
	for _, handIn := range must(handin.ReadFrom("-", strings.NewReader(r.csv(0)), handin.Options{})).HandIns {
		got[handIn.Name] = handIn.Rule
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %q from\n%s", got, r.csv(0))
	}
}

// Each step is from the hand-in, with its trial, to the table that has it.
func BenchmarkOneMoreHandInAmong30(b *testing.B) {
	r := newFixture(b)
	r.ok(r.teacher.StartLeague(100, model.Classic))
	for pupil := 1; pupil <= 30; pupil++ {
		r.join("Sam")
		r.ok(r.pupil(pupil).HandIn(fmt.Sprintf("turn >= %d + (opp - me) / 8", 5+pupil)))
	}
	r.table()
	n := 0
	bench.Repeat(b, 9, func() bench.Figures {
		n++
		return bench.Figures{"ms": bench.Milliseconds(1, func() {
			r.ok(r.pupil(n).HandIn(fmt.Sprintf("turn >= 21 + (opp - me) / %d", 9+n)))
			r.table()
		})}
	})
}

// The target is a plain trial within 1 s while three slow ones run.
func BenchmarkPlainTrialBesideThreeSlowOnes(b *testing.B) {
	for _, rules := range []model.Rules{{Goal: 100}, {Goal: 200}, {Goal: 200, Variant: model.TwoDice}} {
		b.Run(fmt.Sprint(rules.Variant, "-", rules.Goal), func(b *testing.B) {
			r := newFixture(b, "Ada", "Bo", "Cy", "Di")
			r.ok(r.teacher.StartLeague(rules.Goal, rules.Variant), second(r.pupil(4).Try(b.Context(), "turn >= 10")))
			holdAt := 14
			trial := func() {
				holdAt++
				r.ok(second(r.pupil(4).Try(b.Context(), fmt.Sprintf("turn >= %d + (opp - me) / 8", holdAt))))
			}
			alone := bench.Milliseconds(5, trial)
			for pupil := 1; pupil <= 3; pupil++ {
				r.ok(r.pupil(pupil).HandIn(slowRule(pupil)))
			}
			bench.Repeat(b, 5, func() bench.Figures {
				beside := bench.Milliseconds(1, trial)
				return bench.Figures{"beside-ms": beside, "beside/alone": beside / alone}
			})
			if working := *r.wall().League.Working; working != 3 {
				b.Fatalf("only %d slow rules were still being worked out", working)
			}
		})
	}
}

// slowRule is quick at the few scores that a rule's work is guessed from, and takes seconds at the others.
func slowRule(variant int) string {
	return fmt.Sprintf("turn >= 2 if opp %% 33 < 2 else %s + rolls < %d", strings.Repeat("turn ** 1.5 + ", 40)+"1", -variant)
}

// All thirty hand in at once, under the slowest rules that a league may have.
func BenchmarkThirtyHandInsWithTwoDiceTo200(b *testing.B) {
	bench.Repeat(b, 3, func() bench.Figures {
		r := newFixture(b, strings.Fields(strings.Repeat("Sam ", 30))...)
		r.ok(r.teacher.StartLeague(200, model.TwoDice))
		start := time.Now()
		for pupil := 1; pupil <= 30; pupil++ {
			r.ok(r.pupil(pupil).HandIn(fmt.Sprintf("turn >= %d + (opp - me) / 8", 5+pupil)))
		}
		stored := time.Since(start)
		if last := r.table()[29]; last.Place == nil {
			b.Fatalf("got %+v", last)
		}
		return bench.Figures{"stored-s": stored.Seconds(), "ranked-s": time.Since(start).Seconds()}
	})
}
