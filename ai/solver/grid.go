package solver

import "sync"

// grid holds the mover's chance at the start of a turn, by the points that the
// mover and the opponent still need. Counted so, the goal drops out, unless
// scores can fall to 0: then the size is the goal.
//
// A leader's chance is stored less 1. A chance of 1 - 1e-30 thus keeps all its
// digits, and play stays perfect in a game that is as good as decided.
type grid struct {
	dice *throws
	size int
	// chances has a row for each need of the mover's, which starts with those against an opponent at the goal or past it.
	chances []float64
	width   int

	// Where perfect play holds is worked out on demand, for each need of the opponent.
	decisions []func() []decisions
}

func newGrid(dice *throws, size int) *grid {
	g := &grid{dice: dice, size: size, width: dice.overshoot + size + 1, decisions: make([]func() []decisions, size+1)}
	g.chances = make([]float64, (size+1)*g.width)
	for need := range g.decisions {
		g.decisions[need] = sync.OnceValue(func() []decisions { return g.decide(need) })
		dice.fillPastGoal(g.chances[need*g.width:], need)
	}
	return g
}

func (g *grid) serves(goal int) bool { return g != nil && g.size >= goal }

// row is the stored chances of a mover with this need, by the opponent's need.
func (g *grid) row(need int) []float64 {
	return g.chances[need*g.width+g.dice.overshoot:][:g.size+1]
}

// lead is what a stored chance lacks.
func lead(need, oppNeed int) float64 {
	if need < oppNeed {
		return 1
	}
	return 0
}

func (g *grid) turn(need, oppNeed int) (t turn) {
	g.setUp(&t, need, oppNeed)
	return t
}

// setUp fills in a zero turn where it lies, which spares a solve millions of copies.
func (g *grid) setUp(t *turn, need, oppNeed int) {
	overshoot := g.dice.overshoot
	t.dice, t.start, t.replies, t.overtakes = g.dice, need+overshoot, g.chances[oppNeed*g.width:][:g.width], noLead
	t.afterLoss = t.replies[t.start]
	if oppNeed < need {
		t.overtakes = oppNeed + overshoot
	}
	if g.dice.scoresFall() && need < g.size {
		t.wipes, t.afterWipe = g.dice.wipes, t.replies[g.width-1]+lead(oppNeed, g.size)-lead(oppNeed, need)
	}
}

// lossCostsLess reports whether the mover, on losing a turn, is better off than with one more point banked.
// Only a last turn can make it so, since a score just short of the goal leaves no room to bank without setting it off.
func (g *grid) lossCostsLess(need, oppNeed int) bool {
	if g.dice.overshoot == 0 || need == 1 {
		return false
	}
	row := g.row(oppNeed)
	return row[need]+(lead(oppNeed, need)-lead(oppNeed, need-1)) < row[need-1]
}
