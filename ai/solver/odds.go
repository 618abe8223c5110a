package solver

import "pig/model"

// Odds are the mover's chances of winning after each move, with perfect play from then on.
type Odds struct {
	Roll, Hold float64
	// With a huge lead both chances round to 1, yet one move is still the better.
	holdBreaksTie bool
	// Perfect play takes a turn's first throw and its safe ones like any strategy, although before a last turn a hold there can be worth more.
	mustRoll bool
}

// HoldIsBest reports whether holding is better than rolling.
func (o Odds) HoldIsBest() bool { return o.Hold > o.Roll && !o.mustRoll || o.holdBreaksTie }

// Best is the chance after the better move.
func (o Odds) Best() float64 {
	if o.HoldIsBest() {
		return o.Hold
	}
	return o.Roll
}

// Cost is the win chance that holding, or else rolling, gives away.
func (o Odds) Cost(hold bool) float64 {
	if hold {
		return max(0, o.Best()-o.Hold)
	}
	return o.Best() - o.Roll
}

// Odds are the chances in any situation of an unfinished game that the table serves.
func (t *Table) Odds(s model.Situation) Odds {
	s.Goal, s.Variant = t.goal, t.grid.dice.variant
	if s.IsLastTurn() {
		return t.grid.dice.lastTurnOdds(s)
	}
	var swept sweptTurn
	swept.sweep(t.grid, s)
	return swept.odds(s)
}

// Turn is the odds at each turn total from 0 that is short of the goal, from
// one sweep where Odds would take one each. Only at 0 are there safe throws left.
func (t *Table) Turn(me, opp int) []Odds {
	s := model.Situation{Me: me, Opp: opp, Goal: t.goal, Variant: t.grid.dice.variant}
	var swept sweptTurn
	swept.sweep(t.grid, s)
	all := make([]Odds, t.goal-me)
	for s.Turn = range all {
		all[s.Turn] = swept.odds(s)
	}
	return all
}

// lastTurnOdds are those of a player who must pass the opponent's score in this turn.
func (t *throws) lastTurnOdds(s model.Situation) Odds {
	switch {
	case !s.HoldWins():
		return Odds{Roll: t.makes(s.Opp+1-s.Me-s.Turn, s.SafeLeft())}
	case s.SafeLeft() > 0:
		return Odds{Roll: 1, Hold: 1, holdBreaksTie: true}
	default:
		return Odds{Roll: t.goesOn, Hold: 1}
	}
}

// sweptTurn is a turn with the gain of each point past some total.
type sweptTurn struct {
	turn
	gains   track
	oppNeed int
	// whole is what turns a gain into a chance, once afterLoss has been taken off.
	whole float64
}

func (t *sweptTurn) sweep(g *grid, s model.Situation) {
	need := s.Goal - s.Me
	t.oppNeed, t.whole = s.Goal-s.Opp, 1-lead(s.Goal-s.Opp, need)
	g.setUp(&t.turn, need, t.oppNeed)
	t.turn.sweep(t.start-s.Turn, &t.gains)
}

// gainAt is that of best play at any point. Past the turn's end, a larger lead still leaves a last turn less chance.
func (t *sweptTurn) gainAt(point int) float64 {
	if point >= 0 {
		return t.gains.at(point)
	}
	return t.gains.at(0) + (t.replies[0] - t.dice.catchesUp(t.oppNeed+t.dice.overshoot-point))
}

func (t *sweptTurn) odds(s model.Situation) Odds {
	point, roll := t.start-s.Turn, 0.0
	switch safe := s.SafeLeft(); {
	case safe > 0:
		for total, chance := range t.dice.afterSafe[safe][1:] {
			roll += chance * t.gainAt(point-1-total)
		}
	case point >= t.dice.reach:
		roll = t.gainByRolling(point, &t.gains)
	default:
		roll = t.wipeRisk()
		for _, step := range t.dice.steps {
			roll += step.chance * t.gainAt(point-step.points())
		}
	}
	hold := t.gainByHolding(point)
	if point < 0 {
		hold = t.gainAt(point)
	}
	odds := Odds{Roll: t.chance(roll), Hold: t.chance(hold)}
	if s.HoldWins() {
		odds.Hold = 1
	}
	holds, forced := s.Forced()
	odds.holdBreaksTie = odds.Roll == odds.Hold && (holds || !forced && hold >= roll)
	odds.mustRoll = forced && !holds && odds.Hold > odds.Roll
	return odds
}

func (t *sweptTurn) chance(gain float64) float64 { return max(0, min(1, t.whole+(gain-t.afterLoss))) }
