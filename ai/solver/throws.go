package solver

import (
	"slices"

	"pig/model"
)

// maxReach is more than the most points that one throw of any dice adds.
const maxReach = 32

// throws is a variant as the sweeps need it, worked out from its rules.
type throws struct {
	variant model.Variant
	steps   []step  // the throws that are not safe and add points, the largest first
	goesOn  float64 // all of those together
	wipes   float64 // the chance of losing the banked score
	reach   int     // the most points that one of them adds
	// classic has the sweeps add five neighbours up, which is twice as fast as going by steps.
	classic bool
	sum     stepSum
	// afterSafe has, for each number of safe throws, the chance of each total that they add.
	afterSafe [][]float64
	// sprints are by the points left to the goal.
	sprints []sprint
	// overshoot is a number of points past the goal from which it is always best to hold. It is 0 without a last turn.
	overshoot int
}

// sprint is how rolling all the way to the goal ends: in a win, with the score wiped out, or else with a lost turn.
type sprint struct{ wins, wipes float64 }

type step struct {
	back   uint8 // maxReach less the points
	chance float64
}

func (s step) points() int { return maxReach - int(s.back) }

// stepSum is the mean over a throw in as few terms as may be. Where a die has long runs of harmless
// faces, it carries the mean at the point before over, and its terms are only those that differ.
type stepSum struct {
	carries, ofOnePoint float64
	others              []step
}

func newThrows(variant model.Variant) *throws {
	var ways [maxReach]float64 // by points
	t := &throws{variant: variant}
	for throw := range variant.Throws(false) {
		if !throw.LosesTurn {
			ways[throw.Points]++
			t.reach = max(t.reach, throw.Points)
		}
	}
	all, risk := float64(variant.Ways()), variant.Risk()
	t.goesOn, t.wipes = (all-float64(risk.Losing))/all, float64(risk.Wiping)/all
	t.steps, t.sum = stepsOf(ways, all), sumOf(ways, all)
	t.classic = ways == [maxReach]float64{2: 1, 1, 1, 1, 1} && all == model.UsualSides
	for safe := range variant.Safe() + 1 {
		t.afterSafe = append(t.afterSafe, variant.AfterSafe(safe))
	}
	t.addSprints()
	if variant.LastTurn() {
		// docs/mathematics.md shows why this is enough.
		quarter := slices.IndexFunc(t.sprints, func(s sprint) bool { return s.wins < 0.25 })
		t.overshoot = 2 * (quarter + t.reach + len(t.opening()))
	}
	return t
}

func stepsOf(ways [maxReach]float64, all float64) (steps []step) {
	for points := maxReach - 1; points > 0; points-- {
		if ways[points] != 0 {
			steps = append(steps, step{uint8(maxReach - points), ways[points] / all})
		}
	}
	return steps
}

func sumOf(ways [maxReach]float64, all float64) stepSum {
	var changes [maxReach]float64
	for points := 1; points < maxReach; points++ {
		changes[points] = ways[points] - ways[points-1]
	}
	var sum stepSum
	if len(stepsOf(changes, all))+1 < len(stepsOf(ways, all)) {
		sum.carries, ways = 1, changes
	}
	sum.ofOnePoint, ways[1] = ways[1]/all, 0
	sum.others = stepsOf(ways, all)
	return sum
}

// addSprints goes up to the highest goal. A last turn may have any lead to make up, so then they go on until their chance is negligible.
func (t *throws) addSprints() {
	const negligible = 1e-18
	t.sprints = append(make([]sprint, 0, model.MaxGoal+1), sprint{wins: 1})
	for left := 1; left <= model.MaxGoal || t.variant.LastTurn() && (left <= len(track{}) || t.sprints[left-1].wins > negligible); left++ {
		s := sprint{wipes: t.wipes}
		for _, step := range t.steps {
			next := t.sprints[max(0, left-step.points())]
			s.wins, s.wipes = s.wins+step.chance*next.wins, s.wipes+step.chance*next.wipes
		}
		t.sprints = append(t.sprints, s)
	}
}

// opening is the chance of each turn total once all of a turn's safe throws are used.
func (t *throws) opening() []float64 { return t.afterSafe[len(t.afterSafe)-1] }

// makes is the chance of adding so many points or more, of which the first throws are safe.
func (t *throws) makes(points, safe int) (chance float64) {
	for total, share := range t.afterSafe[safe] {
		if left := max(0, points-total); left < len(t.sprints) {
			chance += share * t.sprints[left].wins
		}
	}
	return min(1, chance)
}

// catchesUp is the chance that an opponent still wins who is so far behind someone who has banked the goal.
func (t *throws) catchesUp(behind int) float64 {
	if t.overshoot == 0 {
		return 0
	}
	return t.makes(behind+1, t.variant.Safe()) // an equal score loses
}

// fillPastGoal starts the chances of a player with this need, by the point of the opponent's hold: those at the goal and past it.
func (t *throws) fillPastGoal(row []float64, need int) {
	for point := range t.overshoot + 1 {
		row[point] = t.catchesUp(need + t.overshoot - point)
	}
}

// makesOne reports whether a strategy can hold at a single point.
func (t *throws) makesOne() bool {
	if t.variant.Safe() > 0 {
		return t.opening()[1] > 0
	}
	return t.sum.ofOnePoint > 0
}

// scoresFall reports whether a game can come back to scores that it has left.
func (t *throws) scoresFall() bool { return t.wipes > 0 }
