package solver

import "sync"

// grid holds the mover's chance at the start of a turn, by the points that the
// mover and the opponent still need. Counted so, the goal drops out, unless
// scores can fall to 0: then the size is the goal.
//
// A leader's chance is stored less 1. A chance of 1 - 1e-30 thus keeps all its
// digits, and play stays perfect in a game that is as good as decided.
type grid struct {
	dice    *throws
	size    int
	chances []float64

	// Where perfect play holds is worked out on demand, for each need of the opponent.
	decisions []func() decisions
}

func newGrid(dice *throws, size int) *grid {
	g := &grid{dice: dice, size: size, chances: make([]float64, (size+1)*(size+1)), decisions: make([]func() decisions, size+1)}
	for oppNeed := range g.decisions {
		g.decisions[oppNeed] = sync.OnceValue(func() decisions { return g.decide(oppNeed) })
	}
	return g
}

func (g *grid) serves(goal int) bool { return g != nil && g.size >= goal }

// row is the stored chances of a mover with this need, by the opponent's need.
// It starts with 0: the chance against an opponent who has won.
func (g *grid) row(need int) []float64 {
	return g.chances[need*(g.size+1):][:g.size+1]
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
	t.dice, t.need, t.oppNeed, t.replies, t.overtakes = g.dice, need, oppNeed, g.row(oppNeed), noLead
	t.afterLoss = t.replies[need]
	if oppNeed < need {
		t.overtakes = oppNeed
	}
	if g.dice.scoresFall() && need < g.size {
		t.wipes, t.afterWipe = g.dice.wipes, t.replies[g.size]+lead(oppNeed, g.size)-lead(oppNeed, need)
	}
}
