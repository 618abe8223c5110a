package solver

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pig/internal/dev/recordtest"
	"pig/model"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func matchTo(goal int) Arena { return Arena{Rules: model.Rules{Goal: goal}} }

func policyOf(holds func(model.Situation) bool) Policy {
	return Policy{Holds: func(s model.Situation) (bool, error) { return holds(s), nil }}
}

func holdAtTotal(n int) Policy { return policyOf(func(s model.Situation) bool { return s.Turn >= n }) }

func bestReply(ctx context.Context, m Arena, opponent Policy) (Chances, error) {
	player, err := m.Prepare(ctx, opponent, 1)
	if err != nil {
		return Chances{}, err
	}
	return m.Play(ctx, nil, player)
}

// patience is how far past the goal a drawn policy may roll.
const patience = 6

// drawPolicy decides at random, and for good, in each situation.
func drawPolicy(t *rapid.T, goal int) Policy {
	totals := goal + patience
	holds := rapid.SliceOfN(rapid.Bool(), goal*goal*totals, goal*goal*totals).Draw(t, "holds")
	return policyOf(func(s model.Situation) bool { return s.Me+s.Turn >= totals || holds[(s.Me*goal+s.Opp)*totals+s.Turn] })
}

// drawRules leaves out the dice that so seldom score that value iteration would take too long.
func drawRules(t *rapid.T) model.Rules {
	rules := model.Rules{Variant: rapid.SampledFrom(model.Kinds()).Draw(t, "dice")}
	if seed := rapid.Uint64().Draw(t, "house rules"); seed%4 != 0 {
		if variant := recordtest.RandomVariant(rand.New(rand.NewPCG(seed, 0))); variant.Risk().BreakEven(0) >= 2 {
			rules.Variant = variant
		}
	}
	rules.Goal = rapid.IntRange(2, 5+4*rules.Variant.Count()).Draw(t, "goal")
	if rules.Variant.LastTurn() {
		rules.Goal = min(rules.Goal, 4+rules.Variant.Count())
	}
	if rapid.Bool().Draw(t, "head starts") {
		copy(rules.HeadStarts[:], rapid.SliceOfN(rapid.IntRange(0, rules.Goal-1), 2, 2).Draw(t, "points"))
	}
	return rules
}

// iterate finds side 0's chances by value iteration. A zero policy is the best reply.
func iterate(rules model.Rules, policies [2]Policy) Chances {
	var sides [2]*textbook
	for side, policy := range policies {
		var overshoot int
		switch {
		case !rules.Variant.LastTurn():
		case policy.Holds == nil:
			overshoot = model.MaxOvershoot
		default:
			overshoot = patience + len(rules.Variant.AfterSafe(rules.Variant.Safe()))
		}
		sides[side] = newTextbook(rules, overshoot)
	}
	for change := 1.0; change > 1e-15; {
		change = max(sides[0].improve(sides[1], policies[0].Holds), sides[1].improve(sides[0], policies[1].Holds))
	}
	a, b := rules.HeadStarts[0], rules.HeadStarts[1]
	return Chances{First: sides[0].starting(a, b), Second: 1 - sides[1].starting(b, a)}
}

func alike(a, b Chances) bool {
	return near(a.First, b.First, 1e-11) && near(a.Second, b.Second, 1e-11)
}

func TestADuelOfAnyPoliciesMatchesValueIteration(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		rules := drawRules(rt)
		a, b := drawPolicy(rt, rules.Goal), drawPolicy(rt, rules.Goal)
		got, err := Arena{Rules: rules}.Duel(t.Context(), a, b)
		if want := iterate(rules, [2]Policy{a, b}); err != nil || !alike(got, want) {
			rt.Fatalf("got %v, %v; want %v", got, err, want)
		}
		slices.Reverse(rules.HeadStarts[:2])
		if swapped, err := (Arena{Rules: rules}).Duel(t.Context(), b, a); err != nil || !alike(swapped.Opponent(), got) {
			rt.Fatalf("swapped: got %v, %v; want the opposite of %v", swapped, err, got)
		}
	})
}

func TestTheBestReplyToAnyPolicyMatchesValueIteration(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		rules := drawRules(rt)
		opponent := drawPolicy(rt, rules.Goal)
		got, err := bestReply(t.Context(), Arena{Rules: rules}, opponent)
		if want := iterate(rules, [2]Policy{{}, opponent}); err != nil || !alike(got, want) {
			rt.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestTheBestReplyExploitsAnOpponentWhoPlaysBadlyOnlyUntilChased(t *testing.T) {
	const goal = 20
	opponent := policyOf(func(s model.Situation) bool { return s.Opp == 0 && s.Turn >= 2 })
	got, err := bestReply(t.Context(), matchTo(goal), opponent)
	if want := iterate(model.Rules{Goal: goal}, [2]Policy{{}, opponent}); err != nil || !alike(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestTheBestReplyToPerfectPlayIsPerfectPlay(t *testing.T) {
	for _, rules := range []model.Rules{{Goal: 200}, {Goal: 70, Variant: model.TwoDice}, {Goal: 120, Variant: model.BigPig}} {
		table := tableWith(t, rules.Variant, rules.Goal)
		got, err := bestReply(t.Context(), Arena{Rules: rules}, policyOf(func(s model.Situation) bool { return table.HoldIsBest(s) }))
		opening := table.Odds(model.Situation{Goal: rules.Goal})
		if err != nil || !alike(got, Chances{opening.Roll, opening.Hold}) {
			t.Errorf("%v: got %v, %v; want %+v", rules.Variant, got, err, opening)
		}
	}
}

// A duel runs forwards and knows only the decisions, so errors that built up
// over the many turns of a long game would show.
func TestPerfectPlayAgainstItselfGivesTheOpeningChance(t *testing.T) {
	for _, rules := range withEveryDice(400) {
		table := tableWith(t, rules.Variant, rules.Goal)
		perfect := policyOf(func(s model.Situation) bool { return table.HoldIsBest(s) })
		got, err := Arena{Rules: rules}.Duel(t.Context(), perfect, perfect)
		if want := table.Odds(model.Situation{Goal: rules.Goal}).Roll; err != nil || !near(got.First, want, 1e-12) {
			t.Errorf("%v: got %v, %v; want %v", rules.Variant, got, err, want)
		}
	}
}

func TestCountingRollsChangesNothingForAPolicyThatIgnoresThem(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		match := Arena{Rules: drawRules(rt)}
		match.Rules.Goal += rapid.SampledFrom([]int{0, 45}).Draw(rt, "longer")
		bits := rapid.Uint64().Draw(rt, "holds") & rapid.Uint64().Draw(rt, "fewer")
		a := policyOf(func(s model.Situation) bool { return bits>>((s.Turn+s.Me)%64)&1 == 1 || s.Turn > 100 })
		want, _ := match.Duel(t.Context(), a, holdAtTotal(25))
		a.CountsRolls = true
		got, err := match.Duel(t.Context(), a, holdAtTotal(25))
		if err != nil || !alike(got, want) {
			rt.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

// Each side banks a little and then rolls for the goal, so it is wiped out thousands of times in a game.
func TestATwoDiceGameThatHardlyEndsIsStillSolved(t *testing.T) {
	reckless := policyOf(func(s model.Situation) bool { return s.Me == 0 && s.Turn > 0 })
	got, err := Arena{Rules: model.Rules{Goal: 200, Variant: model.TwoDice}}.Duel(t.Context(), reckless, reckless)
	if err != nil || !near(got.First+got.Second, 1, 1e-11) || !near(got.First, 0.5, 1e-3) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAPolicyIsAskedOnceAndOnlyAfterARoll(t *testing.T) {
	asked, match := map[model.Situation]int{}, matchTo(40)
	player, _ := match.Prepare(t.Context(), policyOf(func(s model.Situation) bool { asked[s]++; return s.Turn >= 10 || s.Me >= 30 }), 0)
	for _, other := range []*Player{player, nil} {
		if _, err := match.Play(t.Context(), player, other); err != nil || len(asked) == 0 {
			t.Fatal(err)
		}
	}
	for s, times := range asked {
		if times > 1 || s.Turn == 0 {
			t.Fatalf("%+v was asked %d times", s, times)
		}
	}
}

func TestAFailureMattersOnlyWhereItCanArise(t *testing.T) {
	errOdd := errors.New("odd")
	failsAt := func(opp int) Policy {
		return Policy{Holds: func(s model.Situation) (bool, error) {
			if s.Turn == 1 || s.Turn > 25 || s.Opp == opp {
				return false, errOdd
			}
			return s.Turn >= 20 || s.Me == 10, nil
		}}
	}
	if got, err := matchTo(100).Duel(t.Context(), failsAt(19), failsAt(26)); err != nil || !near(got.First, 0.5346983262, 1e-10) {
		t.Errorf("got %v, %v", got, err)
	}
	_, dueling := matchTo(100).Duel(t.Context(), holdAtTotal(20), failsAt(99))
	_, replying := bestReply(t.Context(), matchTo(100), failsAt(19))
	if !errors.Is(dueling, errOdd) || !errors.Is(replying, errOdd) {
		t.Errorf("got %v and %v", dueling, replying)
	}
}

func TestTurnsThatWereNotKeptGiveTheSameChances(t *testing.T) {
	match := Arena{Rules: model.Rules{Goal: 40, Variant: model.TwoDice}}
	a, _ := match.Prepare(t.Context(), holdAtTotal(9), 0)
	b, _ := match.Prepare(t.Context(), holdAtTotal(15), 1)
	want, _ := match.Play(t.Context(), a, b)
	clear(a.byScores[:900])
	clear(b.byScores[700:])
	if got, err := match.Play(t.Context(), a, b); err != nil || got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestAGameOfEndlessTurnsIsStillSolved(t *testing.T) {
	got, err := matchTo(model.MaxGoal).Duel(t.Context(), holdAtTotal(model.MaxGoal), holdAtTotal(model.MaxGoal))
	if err != nil || !alike(got, Chances{0.5, 0.5}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAMatchReportsProgressAndCanBeStopped(t *testing.T) {
	player, _ := matchTo(200).Prepare(t.Context(), holdAtTotal(2), 0)
	for name, run := range map[string]func(context.Context, Arena) (any, error){
		"prepare": func(ctx context.Context, m Arena) (any, error) { return m.Prepare(ctx, holdAtTotal(2), 0) },
		"duel":    func(ctx context.Context, m Arena) (any, error) { return m.Play(ctx, player, player) },
		"reply":   func(ctx context.Context, m Arena) (any, error) { return m.Play(ctx, nil, player) },
	} {
		ctx, stop := context.WithCancel(t.Context())
		var shares []float64
		match := matchTo(200)
		match.Progress = func(share float64) {
			shares = append(shares, share)
			if share >= 0.5 {
				stop()
			}
		}
		if _, err := run(ctx, match); !errors.Is(err, context.Canceled) || len(shares) < 2 || !slices.IsSorted(shares) || shares[len(shares)-2] >= 0.5 {
			t.Errorf("%s: got %v after %v", name, err, shares)
		}
		stop()
	}
}
