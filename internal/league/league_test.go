package league

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"pig/internal/words"
	"pig/model"
)

func enter(goal int, rules ...string) (field []*Entrant) {
	for _, rule := range rules {
		field = append(field, Enter(rule, model.Rules{Goal: goal}, time.Hour))
	}
	return field
}

func unwatched(float64) {}

func rankField(t testing.TB, l *League, field []*Entrant) Table {
	t.Helper()
	table, err := l.Rank(t.Context(), field, unwatched)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestABadEntryIsLeftOutAndTheRestAreRanked(t *testing.T) {
	table := rankField(t, new(League), enter(100, "easy", "turn >=", "rolls >= 5", "turn >= 20 + 5 % (opp - 20)", "Hold at 20", "best-reply", "turn > 19"))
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

func TestARuleIsAskedOnlyAfterARoll(t *testing.T) {
	table := rankField(t, new(League), enter(100, "True", "hold-at-0", "hold-at-2", "turn % turn == 0", "medium"))
	if len(table.Rows) != 5 || table.Rows[1].Rank != 2 || table.Rows[4].Rank != 2 {
		t.Errorf("got %+v", table)
	}
}

func TestATableIsTheSameWithHelpersAndWithEachDuelAlone(t *testing.T) {
	field := func() []*Entrant {
		return append(enter(60, "optimal", "hold-at-40", "keep-pace", "rolls > 3"), BestReply(model.Rules{Goal: 60}))
	}
	table := rankField(t, &League{Helpers: 3}, field())
	if alone := rankField(t, new(League), field()); fmt.Sprint(alone) != fmt.Sprint(table) || len(table.Duels) != 10 {
		t.Fatalf("with helpers %v, and without %v", table, alone)
	}
	for _, duel := range table.Duels {
		if alone := rankField(t, new(League), []*Entrant{field()[duel.A], field()[duel.B]}); alone.Duels[0].Chances != duel.Chances {
			t.Errorf("%v, but alone %v", duel, alone)
		}
	}
}

func TestANewHandInPlaysOnlyItsOwnDuels(t *testing.T) {
	l, field := new(League), enter(50, "turn > 10", "turn > 15", "turn > 20", "turn > 25")
	rankField(t, l, field)
	field[1] = enter(50, "turn > 30")[0]
	if unprepared, unplayed := l.plan(field); len(unprepared) != 1 || len(unplayed) != 3 {
		t.Errorf("%d rules are to be worked out, for %d duels", len(unprepared), len(unplayed))
	}
	table, fresh := rankField(t, l, field), rankField(t, new(League), enter(50, "turn > 10", "turn > 30", "turn > 20", "turn > 25"))
	if fmt.Sprint(table) != fmt.Sprint(fresh) || len(l.duels) != 6 {
		t.Errorf("got %v from %d duels; afresh %v", table, len(l.duels), fresh)
	}
}

func TestATrialGivesTheChanceAgainstEachLevelOrTheSpotOfTheSlip(t *testing.T) {
	try := func(rule string) (Trial, error) { return enter(100, rule)[0].Try(t.Context(), unwatched) }
	trial, err := try("turn >= 20")
	if want := 1 - (0.5714984303+0.5083420645)/2; err != nil || math.Abs(trial.Chances[1]-0.5) > 1e-12 || math.Abs(trial.Chances[3]-want) > 1e-10 {
		t.Errorf("got %+v, %v", trial, err)
	}
	if trial, err := try("turn < 20"); err != nil || trial.Note.ID != "rule.backwards" {
		t.Errorf("got %+v, %v", trial, err)
	}
	for rule, want := range map[string]int{"turn ≥ mee": 7, "turn > 5 % opp": 9} {
		_, err := try(rule)
		if spot, found := SpotOf(err); !found || spot != want {
			t.Errorf("%s: got %v at %d", rule, err, spot)
		}
	}
}

func TestWhatWouldTakeHoursIsRefusedBeforeItStarts(t *testing.T) {
	slow := Enter("rolls >= 150 or rolls == 3 and turn == 6", model.Rules{Goal: 1000}, 10*time.Minute)
	if _, err := slow.Try(t.Context(), unwatched); !errors.Is(err, words.New("league.rule_too_slow")) {
		t.Errorf("one slow rule: got %v", err)
	}
	var many []string
	for i := range 100 {
		many = append(many, fmt.Sprintf("turn == 2 or turn > %d and me + opp + goal > 0", 900+i))
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	l := &League{Limit: 10 * time.Minute}
	if _, err := l.Rank(stopped, enter(1000, many...), unwatched); !errors.Is(err, words.New("league.too_slow")) {
		t.Errorf("many: got %v", err)
	}
	if _, err := l.Rank(stopped, enter(1000, classRules(100)...), unwatched); !errors.Is(err, context.Canceled) {
		t.Errorf("a class's rules take minutes, and got %v", err)
	}
}

func classRules(n int) (rules []string) {
	for i := range n {
		rules = append(rules, fmt.Sprintf("turn >= %d + (opp - me) / %d", 15+i%10, 5+i/10))
	}
	return rules
}
