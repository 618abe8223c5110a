package solver

import (
	"slices"

	"pig/model"
)

// outcomes is the ways that a policy's turn can change its score.
type outcomes struct {
	holds []holdAt // short of the goal
	// runs are the same holds, in the form that a duel adds up fastest.
	runs []run
	// caught is the chance of banking the goal, and yet losing to the opponent's last turn.
	wins, caught, wipes float64
	banks               float64 // all of them together
	// fails means that the policy had no answer somewhere. The rest then only keeps a duel's sums finite.
	fails bool
}

type holdAt struct {
	points int
	chance float64
}

// leastChance stands in for a chance that is too small for a float64, so that sums stay finite.
const leastChance = 1e-300

// neverBanks reports whether the chance that the turn banks is too small to work with.
func (o *outcomes) neverBanks() bool { return o.banks < 1e20*leastChance }

// run is the chances of holding at some neighbouring totals. A turn with one die and one threshold has a single run.
type run struct {
	first   int
	chances [runLength]float64
}

const runLength = model.UsualSides

// after adds up each chance times a value, which goes by the points that it banks.
func (r *run) after(values []float64) float64 {
	c, v := &r.chances, (*[runLength]float64)(values[r.first:])
	return (c[0]*v[0] + c[1]*v[1]) + (c[2]*v[2] + c[3]*v[3]) + (c[4]*v[4] + c[5]*v[5])
}

func (o *outcomes) gatherRuns() {
	for _, hold := range o.holds {
		if len(o.runs) == 0 || hold.points >= o.runs[len(o.runs)-1].first+runLength {
			o.runs = append(o.runs, run{first: hold.points})
		}
		last := &o.runs[len(o.runs)-1]
		last.chances[hold.points-last.first] = hold.chance
	}
}

func (o *outcomes) equal(other *outcomes) bool {
	return o.banks == other.banks && o.wins == other.wins && o.caught == other.caught && o.wipes == other.wipes && o.fails == other.fails && slices.Equal(o.holds, other.holds)
}

// follower follows turns, asking a policy only about the situations that it can reach.
type follower struct {
	outcomes
	// err is the policy's, if the turn fails.
	err       error
	questions int

	dice     *throws
	policy   Policy
	rolledOn [2]track // the chance of rolling on, by turn total: after this many throws, and one fewer
}

// follow works out a turn of p's.
func (f *follower) follow(p *Player, me, opp int) *outcomes {
	f.outcomes, f.dice, f.policy = outcomes{holds: f.holds[:0], runs: f.runs[:0]}, p.dice, p.policy
	s := model.Situation{Me: me, Opp: opp, Goal: p.goal, Variant: p.dice.variant}
	if p.policy.CountsRolls {
		f.err = f.byThrow(s)
	} else {
		f.err = f.byTotal(s)
	}
	if me == 0 {
		f.wipes = 0 // with nothing banked it is only a lost turn
	}
	f.banks = max(f.banks+f.wipes, leastChance)
	if f.err != nil {
		f.outcomes = outcomes{holds: f.holds[:0], runs: f.runs[:0], banks: 1, fails: true}
	}
	f.gatherRuns()
	return &f.outcomes
}

// takeQuestions is how many the policy has been asked since the last call.
func (f *follower) takeQuestions() (questions int) {
	questions, f.questions = f.questions, 0
	return questions
}

// byTotal asks once for each turn total, however many throws made it.
func (f *follower) byTotal(s model.Situation) error {
	rolledOn, opening := &f.rolledOn[0], f.dice.opening()
	for furthest := len(opening) - 1; s.Turn <= furthest; s.Turn++ {
		reached := rolledOn.afterThrow(s.Turn, f.dice)
		if s.Turn < len(opening) {
			reached += opening[s.Turn]
		}
		rollsOn, err := f.decide(&s, reached)
		if err != nil {
			return err
		}
		rolledOn.set(s.Turn, rollsOn)
		if rollsOn > 0 {
			furthest = max(furthest, s.Turn+f.dice.reach)
		}
	}
	return nil
}

// byThrow asks once for each turn total and number of throws.
func (f *follower) byThrow(s model.Situation) error {
	before, now, opening := &f.rolledOn[0], &f.rolledOn[1], f.dice.opening()
	s.Rolls = s.Variant.Safe()
	for from, to := 0, len(opening)-1; from <= to; s.Rolls++ {
		first, last := to+1, -1 // the totals that roll on
		for s.Turn = from; s.Turn <= to; s.Turn++ {
			var reached float64
			if s.Rolls > s.Variant.Safe() {
				reached = before.afterThrow(s.Turn, f.dice)
			} else {
				reached = opening[s.Turn]
			}
			rollsOn, err := f.decide(&s, reached)
			if err != nil {
				return err
			}
			now.set(s.Turn, rollsOn)
			if rollsOn > 0 {
				first, last = min(first, s.Turn), s.Turn
			}
		}
		if last < 0 {
			break
		}
		// The next throw also looks either side of what was just written.
		clear(now.before(from)[:])
		clear(now.before(last + 1 + maxReach)[:])
		before, now, from, to = now, before, first+1, last+f.dice.reach
	}
	return nil
}

// decide shares out the turns that reach s, and gives the chance of rolling on from there.
func (f *follower) decide(s *model.Situation, reached float64) (rollsOn float64, err error) {
	if reached == 0 {
		return 0, nil
	}
	// Here a move can be forced only at a turn's ends. Asking at every total would make a league a quarter slower.
	var hold, forced bool
	reachesGoal := s.Me+s.Turn >= s.Goal
	if s.Turn == 0 || reachesGoal {
		hold, forced = s.Forced()
	}
	if !forced {
		f.questions++
		hold, err = f.policy.Holds(*s)
	}
	switch {
	case err != nil || !hold:
		f.wipes += reached * f.dice.wipes
		return reached, err
	case reachesGoal:
		caught := reached * f.dice.catchesUp(s.Me+s.Turn-s.Opp)
		f.wins, f.caught, f.banks = f.wins+(reached-caught), f.caught+caught, f.banks+reached
	default:
		f.addHold(s.Turn, reached)
	}
	return 0, nil
}

func (o *outcomes) addHold(points int, chance float64) {
	o.banks += chance
	at := len(o.holds)
	for at > 0 && o.holds[at-1].points > points {
		at--
	}
	if at > 0 && o.holds[at-1].points == points {
		o.holds[at-1].chance += chance
	} else {
		o.holds = slices.Insert(o.holds, at, holdAt{points, chance})
	}
}
