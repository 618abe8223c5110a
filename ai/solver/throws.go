package solver

import (
	"maps"
	"slices"

	"pig/model"
)

// maxReach is room for the most points that one throw of any dice adds.
const maxReach = 32

// throws is a kind of dice as the sweeps need it, worked out from the rules.
type throws struct {
	steps  []step  // the throws that add points, the largest first
	goesOn float64 // all of those together
	wipes  float64 // the chance of losing the banked score
	reach  int     // the most points that a throw adds
	// oneDie has the sweeps add five neighbours up, which is twice as fast as going by steps.
	oneDie bool
	// sprints are by the points left to the goal.
	sprints [model.MaxGoal + 1]sprint
}

// sprint is how rolling all the way to the goal ends: in a win, with the score wiped out, or else with a lost turn.
type sprint struct{ wins, wipes float64 }

type step struct {
	back   uint8 // maxReach less the points
	chance float64
}

var throwsOf = func() []*throws {
	var all []*throws
	for _, dice := range model.AllDice() {
		all = append(all, newThrows(dice))
	}
	return all
}()

func newThrows(dice model.Dice) *throws {
	ways, wipes, goOn := map[int]int{}, 0, 0
	for _, throw := range dice.Throws() {
		if outcome := throw.Outcome(); outcome.LosesScore {
			wipes++
		} else if !outcome.LosesTurn {
			ways[outcome.Points]++
			goOn++
		}
	}
	all := float64(len(dice.Throws()))
	t := &throws{goesOn: float64(goOn) / all, wipes: float64(wipes) / all, oneDie: dice == model.Classic}
	for _, points := range slices.Backward(slices.Sorted(maps.Keys(ways))) {
		if points < 2 || points > maxReach {
			panic("the solver takes throws of 2 to maxReach points, and " + dice.String() + " has others")
		}
		t.steps = append(t.steps, step{uint8(maxReach - points), float64(ways[points]) / all})
		t.reach = max(t.reach, points)
	}
	var wins, wiped track
	for left := range maxReach {
		wins.set(-left, 1)
	}
	for left := 1; left <= model.MaxGoal; left++ {
		s := sprint{wins.afterThrow(left, t), wiped.afterThrow(left, t) + t.wipes}
		wins.set(left, s.wins)
		wiped.set(left, s.wipes)
		t.sprints[left] = s
	}
	return t
}

// scoresFall reports whether a game can come back to scores that it has left.
func (t *throws) scoresFall() bool { return t.wipes > 0 }
