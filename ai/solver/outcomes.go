package solver

import "pig/model"

// outcomes is the ways that a policy's turn can end with points banked.
type outcomes struct {
	holds []holdAt // short of the goal
	wins  float64
	banks float64 // all of them together

	rolledOn track // the chance of rolling on, by turn total
}

type holdAt struct {
	points int
	chance float64
}

// play follows a turn from its start, asking the policy only about the turn
// totals that it can reach. It reuses o's memory.
func (o *outcomes) play(policy Policy, s model.Situation) error {
	o.holds, o.wins, o.banks = o.holds[:0], 0, 0
	furthest := 0
	for s.Turn = 0; s.Turn <= furthest; s.Turn++ {
		reached := o.rolledOn.afterRoll(s.Turn)
		if s.Turn == 0 {
			reached = 1
		}
		rollsOn := 0.0
		switch {
		case reached == 0:
		case s.HoldWins():
			o.wins += reached
			o.banks += reached
		default:
			hold, err := policy(s)
			if err != nil {
				return err
			}
			if !hold {
				rollsOn, furthest = reached, s.Turn+model.Sides
			} else if s.Turn > 0 {
				o.holds = append(o.holds, holdAt{s.Turn, reached})
				o.banks += reached
			}
		}
		o.rolledOn.set(s.Turn, rollsOn)
	}
	return nil
}
