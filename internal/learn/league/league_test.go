package league

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"pig/ai"
	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

func leagueTo(t testing.TB, goal int, asDuels bool) *League {
	t.Helper()
	l, err := New(Options{Rules: model.Rules{Goal: goal}, AsDuels: asDuels, Patience: time.Hour})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func entriesOf(rules ...string) (entries []Entry) {
	for _, rule := range rules {
		entries = append(entries, Entry{rule, rule})
	}
	return entries
}

func rank(t testing.TB, l *League, rules ...string) Table {
	t.Helper()
	table, err := l.Rank(t.Context(), entriesOf(rules...), nil)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestABadEntryIsLeftOutAndTheRestAreRanked(t *testing.T) {
	table := rank(t, leagueTo(t, 100, false), "easy", "turn >=", "rolls >= 5", "turn >= 20 + 5 % (opp - 20)", "Hold at 20", "best-reply", "turn > 19")
	var got []string
	for _, row := range table.Rows {
		got = append(got, fmt.Sprint(row.Rank, ":", row.Entry))
	}
	for _, fault := range table.LeftOut {
		got = append(got, fmt.Sprint(fault.Entry, ":", words.Of(fault.Err).ID))
	}
	if want := "1:4 1:6 3:2 4:0 1:rule.stops_early 3:rule.fails 5:rule.best_reply_alone"; strings.Join(got, " ") != want || len(table.Duels) != 6 {
		t.Errorf("got %v in %d duels, want %s", got, len(table.Duels), want)
	}
	if duel := table.Duels[3]; duel.A != 2 || duel.B != 4 || math.Abs(duel.First-0.5125345118) > 1e-10 {
		t.Errorf("got %+v", duel)
	}
}

func TestARuleIsAskedOnlyAfterARollExceptInDuels(t *testing.T) {
	rules := []string{"True", "turn < 20", "20 % turn == 0", "medium", "hard"}
	if table := rank(t, leagueTo(t, 100, false), rules...); len(table.Rows) != 5 || table.Rows[3].Rank != table.Rows[4].Rank {
		t.Errorf("got %+v", table)
	}
	table := rank(t, leagueTo(t, 100, true), rules...)
	if len(table.Rows) != 2 || len(table.LeftOut) != 3 || !errors.Is(table.LeftOut[0].Err, solver.ErrEndless) {
		t.Errorf("as duels: got %+v", table)
	}
}

func TestANewHandInPlaysOnlyItsOwnDuels(t *testing.T) {
	l := leagueTo(t, 50, false)
	rank(t, l, "turn > 10", "turn > 15", "turn > 20", "turn > 25")
	again, played := entriesOf("turn > 10", "turn > 30", "turn > 20", "turn > 25"), map[float64]bool{}
	table, err := l.Rank(t.Context(), again, func(share float64) { played[math.Ceil(share*3-1e-9)] = true })
	fresh, _ := leagueTo(t, 50, false).Rank(t.Context(), again, nil)
	if err != nil || fmt.Sprint(table) != fmt.Sprint(fresh) || len(l.duels) != 6 || len(l.entrants) != 4 {
		t.Errorf("got %v, %v; afresh %v", table, err, fresh)
	}
	if _, err := l.Rank(t.Context(), again, func(float64) { t.Fatal("a duel was played again") }); err != nil || len(played) != 3 {
		t.Errorf("%v, after progress through %v", err, played)
	}
}

func TestATrialGivesTheChanceAgainstEachLevelOrTheSpotOfTheSlip(t *testing.T) {
	l := leagueTo(t, 100, false)
	trial, err := l.Try(t.Context(), "turn >= 20")
	if want := 1 - (0.5714984303+0.5083420645)/2; err != nil || math.Abs(trial.Chances[1]-0.5) > 1e-12 || math.Abs(trial.Chances[3]-want) > 1e-10 {
		t.Errorf("got %+v, %v", trial, err)
	}
	if trial, err := l.Try(t.Context(), "turn < 20"); err != nil || trial.Note.ID != "rule.backwards" {
		t.Errorf("got %+v, %v", trial, err)
	}
	for rule, want := range map[string]int{"turn ≥ mee": 7, "turn > 5 % opp": 9} {
		_, err := l.Try(t.Context(), rule)
		if spot, found := SpotOf(err); !found || spot != want {
			t.Errorf("%s: got %v at %d", rule, err, spot)
		}
	}
}

func TestWhatWouldTakeHoursIsRefusedBeforeItStarts(t *testing.T) {
	l := leagueTo(t, 1000, true)
	if _, err := l.Try(t.Context(), "rolls >= 150 or rolls == 3 and turn == 6"); !errors.Is(err, words.New("league.rule_too_slow")) {
		t.Errorf("one slow rule: got %v", err)
	}
	var many []string
	for i := range 60 {
		many = append(many, fmt.Sprintf("turn == 2 or turn > %d and me + opp + goal > 0", 900+i))
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := l.Rank(stopped, entriesOf(many...), nil); !errors.Is(err, words.New("league.too_slow")) {
		t.Errorf("many: got %v", err)
	}
	if _, err := l.Rank(stopped, entriesOf(classRules(100)...), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a class's rules take minutes, and got %v", err)
	}
}

func classRules(n int) (rules []string) {
	for i := range n {
		rules = append(rules, fmt.Sprintf("turn >= %d + (opp - me) / %d", 15+i%10, 5+i/10))
	}
	return rules
}

// The targets: 100 rules five times as fast as duels that share no work; one more
// among 30 within 0.3 s; and at goal 1000 no step from eight rules to nine.
func BenchmarkLeagueBesideSeparateDuels(b *testing.B) {
	seconds := func(l *League, rules []string) float64 {
		start := time.Now()
		rank(b, l, rules...)
		return time.Since(start).Seconds()
	}
	for b.Loop() {
		const sampled = 99
		rules, start := classRules(100), time.Now()
		for _, other := range rules[1 : 1+sampled] {
			sides, _ := ai.ParseDuelists(rules[0], other)
			if _, err := ai.RoundRobin(b.Context(), solver.Match{Rules: model.Rules{Goal: 100}}, sides); err != nil {
				b.Fatal(err)
			}
		}
		separately := time.Since(start).Seconds() * 4950 / sampled
		together := seconds(leagueTo(b, 100, false), rules)
		b.ReportMetric(together, "100-rules-s")
		b.ReportMetric(separately/together, "times-faster")

		l := leagueTo(b, 100, false)
		seconds(l, rules[:30])
		b.ReportMetric(seconds(l, rules[:31]), "one-more-s")
		rules = rules[90:] // the mildest, which are the quickest at a high goal
		b.ReportMetric(seconds(leagueTo(b, 1000, false), rules[:9])/seconds(leagueTo(b, 1000, false), rules[:8]), "nine/eight")
	}
}
