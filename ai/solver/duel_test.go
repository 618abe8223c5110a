package solver

import (
	"context"
	"errors"
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pig/model"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func matchTo(goal int) Match { return Match{Rules: model.Rules{Goal: goal}} }

func holdAtTotal(n int) Policy {
	return func(s model.Situation) (bool, error) { return s.Turn >= n, nil }
}

// drawPolicy decides at random, and for good, in each situation.
func drawPolicy(t *rapid.T, goal int, mayPass bool) Policy {
	holds := rapid.SliceOfN(rapid.Bool(), goal*goal*goal, goal*goal*goal).Draw(t, "holds")
	return func(s model.Situation) (bool, error) {
		return holds[(s.Me*goal+s.Opp)*goal+s.Turn] && (mayPass || s.Turn > 0), nil
	}
}

func drawRules(t *rapid.T) model.Rules {
	rules := model.Rules{Dice: rapid.SampledFrom(model.AllDice()).Draw(t, "dice")}
	rules.Goal = rapid.IntRange(2, 5+4*rules.Dice.Count()).Draw(t, "goal")
	if rapid.Bool().Draw(t, "head starts") {
		copy(rules.HeadStarts[:], rapid.SliceOfN(rapid.IntRange(0, rules.Goal-1), 2, 2).Draw(t, "points"))
	}
	return rules
}

// iterate finds side 0's chances by value iteration. A nil policy is the best reply.
func iterate(rules model.Rules, policies [2]Policy) Chances {
	goal := rules.Goal
	sides := [2]textbook{newTextbook(rules.Dice, goal), newTextbook(rules.Dice, goal)}
	for change := 1.0; change > 1e-15; {
		change = 0
		for i := 2*goal*goal*goal - 1; i >= 0; i-- {
			side, at := i%2, i/2
			s := model.Situation{Me: at / goal / goal, Opp: at / goal % goal, Turn: at % goal, Goal: goal}
			if s.HoldWins() {
				continue
			}
			mine := &sides[side]
			roll, hold := mine.odds(&sides[1-side], s.Me, s.Opp, s.Turn)
			holds := hold > roll
			if policies[side] != nil {
				holds, _ = policies[side](s)
			}
			if holds {
				roll = hold
			}
			change = max(change, math.Abs(roll-mine.chances[at]))
			mine.chances[at] = roll
		}
	}
	a, b := rules.HeadStarts[0], rules.HeadStarts[1]
	return Chances{First: sides[0].chance(a, b, 0), Second: 1 - sides[1].chance(b, a, 0)}
}

func alike(a, b Chances) bool {
	return near(a.First, b.First, 1e-11) && near(a.Second, b.Second, 1e-11)
}

func TestADuelOfAnyPoliciesMatchesValueIteration(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		rules := drawRules(rt)
		a, b := drawPolicy(rt, rules.Goal, true), drawPolicy(rt, rules.Goal, false)
		got, err := Match{Rules: rules}.Duel(t.Context(), a, b)
		if want := iterate(rules, [2]Policy{a, b}); err != nil || !alike(got, want) {
			rt.Fatalf("got %v, %v; want %v", got, err, want)
		}
		slices.Reverse(rules.HeadStarts[:2])
		if swapped, err := (Match{Rules: rules}).Duel(t.Context(), b, a); err != nil || !alike(swapped.Opponent(), got) {
			rt.Fatalf("swapped: got %v, %v; want the opposite of %v", swapped, err, got)
		}
	})
}

func TestTheBestReplyToAnyPolicyMatchesValueIteration(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		rules := drawRules(rt)
		opponent := drawPolicy(rt, rules.Goal, false)
		got, err := Match{Rules: rules}.BestReply(t.Context(), opponent)
		if want := iterate(rules, [2]Policy{nil, opponent}); err != nil || !alike(got, want) {
			rt.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestTheBestReplyExploitsAnOpponentWhoPlaysBadlyOnlyUntilChased(t *testing.T) {
	const goal = 20
	opponent := func(s model.Situation) (bool, error) { return s.Opp == 0 && s.Turn >= 2, nil }
	got, err := matchTo(goal).BestReply(t.Context(), opponent)
	if want := iterate(model.Rules{Goal: goal}, [2]Policy{nil, opponent}); err != nil || !alike(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestTheBestReplyAlwaysBeatsAPolicyThatNeverRolls(t *testing.T) {
	if got, err := matchTo(100).BestReply(t.Context(), holdAtTotal(0)); err != nil || !alike(got, Chances{1, 1}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTheBestReplyToPerfectPlayIsPerfectPlay(t *testing.T) {
	for _, rules := range []model.Rules{{Goal: 200}, {Goal: 70, Dice: model.TwoDice}, {Goal: 120, Dice: model.BigPig}} {
		table := tableWith(t, rules.Dice, rules.Goal)
		got, err := Match{Rules: rules}.BestReply(t.Context(), func(s model.Situation) (bool, error) { return table.HoldIsBest(s), nil })
		opening := table.Odds(model.Situation{Goal: rules.Goal})
		if err != nil || !alike(got, Chances{opening.Roll, opening.Hold}) {
			t.Errorf("%v: got %v, %v; want %+v", rules.Dice, got, err, opening)
		}
	}
}

// A duel runs forwards and knows only the decisions, so errors that built up
// over the many turns of a long game would show.
func TestPerfectPlayAgainstItselfGivesTheOpeningChance(t *testing.T) {
	for _, rules := range withEveryDice(400) {
		table := tableWith(t, rules.Dice, rules.Goal)
		perfect := func(s model.Situation) (bool, error) { return table.HoldIsBest(s), nil }
		got, err := Match{Rules: rules}.Duel(t.Context(), perfect, perfect)
		if want := table.Odds(model.Situation{Goal: rules.Goal}).Roll; err != nil || !near(got.First, want, 1e-12) {
			t.Errorf("%v: got %v, %v; want %v", rules.Dice, got, err, want)
		}
	}
}

func TestCountingRollsChangesNothingForAPolicyThatIgnoresThem(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		match := Match{Rules: drawRules(rt)}
		match.Rules.Goal += rapid.SampledFrom([]int{0, 45}).Draw(rt, "longer")
		bits := rapid.Uint64().Draw(rt, "holds") & rapid.Uint64().Draw(rt, "fewer")
		a := func(s model.Situation) (bool, error) { return bits>>((s.Turn+s.Me)%64)&1 == 1, nil }
		want, _ := match.Duel(t.Context(), a, holdAtTotal(25))
		got, err := match.Play(t.Context(), &Player{Policy: a, CountsRolls: true}, &Player{Policy: holdAtTotal(25)})
		if err != nil || !alike(got, want) {
			rt.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

// Each side banks a little and then rolls for the goal, so it is wiped out thousands of times in a game.
func TestATwoDiceGameThatHardlyEndsIsStillSolved(t *testing.T) {
	reckless := func(s model.Situation) (bool, error) { return s.Me == 0 && s.Turn > 0, nil }
	got, err := Match{Rules: model.Rules{Goal: 200, Dice: model.TwoDice}}.Duel(t.Context(), reckless, reckless)
	if err != nil || !near(got.First+got.Second, 1, 1e-11) || !near(got.First, 0.5, 1e-3) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAPlayerIsAskedAboutEachTurnOnce(t *testing.T) {
	asked := 0
	player := &Player{Policy: func(s model.Situation) (bool, error) { asked++; return s.Turn >= 20, nil }}
	first, _ := matchTo(100).Play(t.Context(), player, &Player{Policy: holdAtTotal(25)})
	before := asked
	if again, err := matchTo(100).Play(t.Context(), player, &Player{Policy: holdAtTotal(25)}); err != nil || again != first || asked != before {
		t.Errorf("got %v, then %v, %v, after %d more questions", first, again, err, asked-before)
	}
}

func TestPoliciesThatCanBothPassForEverAreRefused(t *testing.T) {
	passesFrom := func(score int) Policy {
		return func(s model.Situation) (bool, error) { return s.Me >= score || s.Turn >= 20, nil }
	}
	for _, score := range []int{0, 90} {
		if _, err := matchTo(100).Duel(t.Context(), passesFrom(score), passesFrom(score)); !errors.Is(err, ErrEndless) {
			t.Errorf("passing from %d: got %v", score, err)
		}
	}
}

func TestPositionsThatCannotAriseDoNotMatter(t *testing.T) {
	odd := func(s model.Situation) (bool, error) {
		if s.Turn == 1 || s.Turn > 25 {
			return false, errors.New("asked about a total that it cannot reach")
		}
		return s.Turn >= 20 || s.Me == 10, nil
	}
	got, err := matchTo(100).Duel(t.Context(), odd, odd)
	if err != nil || !near(got.First, 0.5346983262, 1e-10) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAGameOfEndlessTurnsIsStillSolved(t *testing.T) {
	got, err := matchTo(model.MaxGoal).Duel(t.Context(), holdAtTotal(model.MaxGoal), holdAtTotal(model.MaxGoal))
	if err != nil || !alike(got, Chances{0.5, 0.5}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAMatchReportsProgressAndCanBeStopped(t *testing.T) {
	for name, run := range map[string]func(context.Context, Match) (Chances, error){
		"duel": func(ctx context.Context, m Match) (Chances, error) {
			return m.Duel(ctx, holdAtTotal(2), holdAtTotal(2))
		},
		"reply": func(ctx context.Context, m Match) (Chances, error) { return m.BestReply(ctx, holdAtTotal(2)) },
	} {
		ctx, stop := context.WithCancel(t.Context())
		var shares []float64
		match := matchTo(4)
		match.Progress = func(share float64) {
			if shares = append(shares, share); share >= 0.5 {
				stop()
			}
		}
		if _, err := run(ctx, match); !errors.Is(err, context.Canceled) || !slices.Equal(shares, []float64{0.25, 0.5}) {
			t.Errorf("%s: got %v after %v", name, err, shares)
		}
		stop()
	}
}
