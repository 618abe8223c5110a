package solver

import "math"

const (
	// rounding is the relative size of a step that is only noise.
	rounding = 1e-14
	// jointSteps is how many steps improve both sides' plans at once, which is quickest but can go round in circles.
	jointSteps = 4
	// maxSteps is far more Newton steps than any pair takes.
	maxSteps = 200
)

// solution is a grid being filled in.
type solution struct {
	*grid
	planner
	// walls is where a sweep may start, by the opponent's need. As a rule, the more the
	// mover needs, the more a lost turn costs, so a point that holds once holds ever after.
	walls []int
}

func solve(dice *throws, goal int) (*grid, error) {
	s := solution{grid: newGrid(dice, goal), walls: make([]int, goal+1)}
	if !dice.scoresFall() {
		return s.grid, s.fill()
	}
	// Every pair also rests on the chances against a score of 0, which are solved last. So guess those, and improve.
	againstZero := make([]float64, goal+1)
	for need := 1; need <= goal; need++ {
		againstZero[need] = 1 - 0.5*float64(need)/float64(goal) - lead(need, goal)
	}
	return s.grid, settle(againstZero, func(chances []float64) error {
		for need, chance := range chances {
			s.row(need)[goal] = chance
		}
		err := s.fill()
		for need := range chances {
			chances[need] = s.row(need)[goal]
		}
		return err
	})
}

// fill goes from the end of the game backwards. While scores do not fall, a pair
// of needs rests only on smaller ones, and on itself with the sides swapped.
func (s *solution) fill() error {
	clear(s.walls)
	for far := 1; far <= s.size; far++ {
		for near := 1; near <= far; near++ {
			if !s.solvePair(near, far) {
				return errUnsettled
			}
		}
	}
	return nil
}

// solvePair finds x, the chance of a mover who needs a against b, and y, the
// same for b against a. Each is piecewise linear in the other, so a Newton
// step that changes no decision is exact. It reports whether it came to one.
func (s *solution) solvePair(a, b int) (solved bool) {
	var turnA, turnB turn
	s.setUp(&turnA, a, b)
	s.setUp(&turnB, b, a)
	x, y := s.guess(a, b), s.guess(b, a)
	whole := 1 - lead(a, b) - lead(b, a)
	var planA, planB plan
	for step, standsA, standsB := 0, false, false; !standsA || !standsB; step++ {
		if step == maxSteps {
			return false
		}
		turnA.afterLoss, turnB.afterLoss = y, x
		// Later steps find the best reply to one plan before they change that, which always ends.
		if !standsA && (step < jointSteps || standsB) {
			planA, standsA = s.plan(&turnA, s.walls[b]), true
		}
		if !standsB {
			planB = s.plan(&turnB, s.walls[a])
		}
		p, q := planA.banks, planB.banks
		missX, missY := whole-x-y+planA.gain, whole-x-y+planB.gain
		scale := 1 / (p + q - p*q)
		dx, dy := (missX-(1-p)*missY)*scale, (missY-(1-q)*missX)*scale
		x, y = x+dx, y+dy
		standsA, standsB = planA.follows(dy, y) && standsA, planB.follows(dx, x)
	}
	s.row(a)[b], s.row(b)[a] = x, y
	if s.walls[b] > 0 && s.lossCostsLess(a, b) || s.walls[a] > 0 && s.lossCostsLess(b, a) {
		s.walls[b], s.walls[a] = 0, 0
		return s.solvePair(a, b)
	}
	s.walls[b], s.walls[a] = planA.wall, planB.wall
	return true
}

func settled(step, value float64, p plan) bool {
	return math.Abs(step) <= p.slack || math.Abs(step) <= rounding*math.Abs(value)+leastChance
}

// guess carries on the slope of three solved neighbours or, at the edge, repeats one.
func (s *solution) guess(a, b int) float64 {
	switch {
	case a == 1 && b == 1:
		return 0.5
	case a == 1:
		return s.row(a)[b-1] + lead(a, b-1) - lead(a, b)
	case b == 1:
		return s.row(a - 1)[b]
	}
	above, row := s.row(a-1), s.row(a)
	leads := lead(a-1, b) + lead(a, b-1) - lead(a-1, b-1) - lead(a, b)
	return above[b] + row[b-1] - above[b-1] + leads
}
