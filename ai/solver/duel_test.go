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

// iterate finds side 0's chances by value iteration. A nil policy is the best reply.
func iterate(goal int, policies [2]Policy) Chances {
	sides := [2]textbook{{goal, make([]float64, goal*goal*goal)}, {goal, make([]float64, goal*goal*goal)}}
	for change := 1.0; change > 1e-15; {
		change = 0
		for i := range 2 * goal * goal * goal {
			side, at := i%2, i/2
			s := model.Situation{Me: at / goal / goal, Opp: at / goal % goal, Turn: at % goal, Goal: goal}
			if s.HoldWins() {
				continue
			}
			mine, theirs := &sides[side], &sides[1-side]
			roll, hold := (1-theirs.chance(s.Opp, s.Me, 0))/6, 1-theirs.chance(s.Opp, s.Me+s.Turn, 0)
			for face := 2; face <= 6; face++ {
				roll += mine.chance(s.Me, s.Opp, s.Turn+face) / 6
			}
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
	return Chances{First: sides[0].chances[0], Second: 1 - sides[1].chances[0]}
}

func alike(a, b Chances) bool {
	return near(a.First, b.First, 1e-11) && near(a.Second, b.Second, 1e-11)
}

func TestADuelOfAnyPoliciesMatchesValueIteration(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		goal := rapid.IntRange(2, 9).Draw(rt, "goal")
		a, b := drawPolicy(rt, goal, true), drawPolicy(rt, goal, false)
		got, err := matchTo(goal).Duel(t.Context(), a, b)
		if want := iterate(goal, [2]Policy{a, b}); err != nil || !alike(got, want) {
			rt.Fatalf("got %v, %v; want %v", got, err, want)
		}
		if swapped, err := matchTo(goal).Duel(t.Context(), b, a); err != nil || !alike(swapped.Opponent(), got) {
			rt.Fatalf("swapped: got %v, %v; want the opposite of %v", swapped, err, got)
		}
	})
}

func TestTheBestReplyToAnyPolicyMatchesValueIteration(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		goal := rapid.IntRange(2, 9).Draw(rt, "goal")
		opponent := drawPolicy(rt, goal, false)
		got, err := matchTo(goal).BestReply(t.Context(), opponent)
		if want := iterate(goal, [2]Policy{nil, opponent}); err != nil || !alike(got, want) {
			rt.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestTheBestReplyExploitsAnOpponentWhoPlaysBadlyOnlyUntilChased(t *testing.T) {
	const goal = 20
	opponent := func(s model.Situation) (bool, error) { return s.Opp == 0 && s.Turn >= 2, nil }
	got, err := matchTo(goal).BestReply(t.Context(), opponent)
	if want := iterate(goal, [2]Policy{nil, opponent}); err != nil || !alike(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestTheBestReplyAlwaysBeatsAPolicyThatNeverRolls(t *testing.T) {
	if got, err := matchTo(100).BestReply(t.Context(), holdAtTotal(0)); err != nil || !alike(got, Chances{1, 1}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTheBestReplyToPerfectPlayIsPerfectPlay(t *testing.T) {
	table := tableFor(t, 200)
	got, err := matchTo(200).BestReply(t.Context(), func(s model.Situation) (bool, error) { return table.HoldIsBest(s), nil })
	opening := table.Odds(model.Situation{Goal: 200})
	if err != nil || !alike(got, Chances{opening.Roll, opening.Hold}) {
		t.Errorf("got %v, %v; want %+v", got, err, opening)
	}
}

// A duel runs forwards and knows only the decisions, so errors that built up
// over the many turns of a long game would show.
func TestPerfectPlayAgainstItselfGivesTheOpeningChance(t *testing.T) {
	const goal = 400
	table := tableFor(t, goal)
	perfect := func(s model.Situation) (bool, error) { return table.HoldIsBest(s), nil }
	got, err := matchTo(goal).Duel(t.Context(), perfect, perfect)
	if want := table.Odds(model.Situation{Goal: goal}).Roll; err != nil || !near(got.First, want, 1e-12) {
		t.Errorf("got %v, %v; want %v", got, err, want)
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
