package solver

import (
	"context"
	"slices"
	"sync"

	"pig/internal/words"
)

// duel works a's chance out for each pair of scores, from the end of the game backwards.
type duel struct {
	meter
	goal      int
	a, b      *Player
	followers [2]follower
	passes    int
	// aToMove goes by a's score and then b's, and bToMove the other way round, so that a turn's holds lie side by side.
	aToMove, bToMove []float64
}

var errNeverBanks error = words.New("rule.never_banks")

// duels spares a league most of its allocations. What an earlier one left in it is only ever multiplied by 0.
var duels = sync.Pool{New: func() any { return new(duel) }}

func (arena Arena) duel(ctx context.Context, a, b *Player) (Chances, error) {
	d, _ := duels.Get().(*duel)
	defer duels.Put(d)
	goal := arena.Rules.Goal
	d.meter, d.goal, d.a, d.b, d.passes = arena.meter(ctx), goal, a, b, 0
	if size := goal*goal + runLength; len(d.aToMove) < size {
		d.aToMove, d.bToMove = make([]float64, size), make([]float64, size)
	}
	if a.mayFail || b.mayFail {
		if err := d.findFailure(); err != nil {
			return Chances{}, err
		}
	}
	if err := settle(make([]float64, 2*goal), d.pass); err != nil {
		return Chances{}, err
	}
	first, second := d.aToMove[a.start*goal+b.start], d.bToMove[b.start*goal+a.start]
	return Chances{First: min(1, max(0, first)), Second: min(1, max(0, second))}, nil
}

// pass solves every pair, given a's chances once a, and once b, has fallen to 0, by the other's
// score. Where scores fall it improves on those. With other dice they stay 0, and one pass settles it.
func (d *duel) pass(afterWipes []float64) error {
	d.passes++
	goal, scoresFall := d.goal, d.a.dice.scoresFall()
	afterA, afterB := afterWipes[:goal], afterWipes[goal:]
	for _, scoreA := range slices.Backward(d.a.scores) {
		d.solveRow(scoreA, afterA, afterB[scoreA])
		if scoresFall {
			afterB[scoreA] = d.aToMove[scoreA*goal]
		}
		if err := d.count(len(d.b.scores), min(1, float64(d.passes)-float64(scoreA)/float64(goal))); err != nil {
			return err
		}
	}
	if scoresFall {
		for _, scoreB := range d.b.scores {
			afterA[scoreB] = d.bToMove[scoreB*goal]
		}
	}
	return nil
}

// solveRow solves the pairs with one score of a's. Most of a league's time is spent here.
func (d *duel) solveRow(scoreA int, afterA []float64, afterB float64) {
	goal, scoresB := d.goal, d.b.scores
	rowA, columnB := d.aToMove[scoreA*goal:], d.bToMove[scoreA:]
	// Player.turn is written out, as it is too long to be inlined.
	knownA, knownB, byScoresA, byScoresB := d.a.known, d.b.known, d.a.byScores[scoreA*goal:], d.b.byScores[scoreA:]
	for i := len(scoresB) - 1; i >= 0; i-- {
		scoreB := scoresB[i]
		indexA, indexB := byScoresA[scoreB], byScoresB[scoreB*goal]
		a, b := &knownA[indexA], &knownB[indexB]
		if indexA == 0 || indexB == 0 {
			a, b = d.a.turn(scoreA, scoreB, &d.followers[0]), d.b.turn(scoreB, scoreA, &d.followers[1])
		}
		// These are a's chance of winning by way of a turn that changes a's score, and one that changes b's.
		byA, byB := a.wins+a.wipes*afterA[scoreB], b.caught+b.wipes*afterB
		aToMove, bToMove := rowA[scoreB:], columnB[scoreB*goal:]
		for r := range a.runs {
			byA += a.runs[r].after(bToMove)
		}
		for r := range b.runs {
			byB += b.runs[r].after(aToMove)
		}
		// The dice go back and forth until a score changes: a geometric series.
		rounds := 1 / (a.banks + b.banks - a.banks*b.banks)
		aToMove[0], bToMove[0] = (byA+(1-a.banks)*byB)*rounds, (byB+(1-b.banks)*byA)*rounds
	}
}

// count adds up the pairs that were visited, and the questions about turns that had not been kept.
func (d *duel) count(pairs int, share float64) error {
	return d.add(pairs+d.followers[0].takeQuestions()+d.followers[1].takeQuestions(), share)
}

// findFailure follows the game forward from its start, so that positions which cannot arise do not matter.
func (d *duel) findFailure() error {
	players := [2]*Player{d.a, d.b}
	queue, seen := [][2]int{{d.a.start, d.b.start}}, make([]bool, d.goal*d.goal)
	reach := func(scores [2]int, side, score int) {
		scores[side] = score
		if at := scores[0]*d.goal + scores[1]; !seen[at] {
			seen[at], queue = true, append(queue, scores)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		scores := queue[0]
		if d.a.turn(scores[0], scores[1], &d.followers[0]).neverBanks() && d.b.turn(scores[1], scores[0], &d.followers[1]).neverBanks() {
			return &PolicyError{d.a, errNeverBanks}
		}
		for side, player := range players {
			me, opp, f := scores[side], scores[1-side], &d.followers[side]
			if err := player.failure(me, opp, f); err != nil {
				return &PolicyError{player, err}
			}
			turn := player.turn(me, opp, f)
			for _, hold := range turn.holds {
				reach(scores, side, me+hold.points)
			}
			if turn.wipes > 0 {
				reach(scores, side, 0)
			}
		}
		if err := d.count(1, 0); err != nil {
			return err
		}
	}
	return nil
}
