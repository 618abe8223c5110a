package league

import (
	"time"

	"pig/ai"
	"pig/ai/solver"
	"pig/model"
)

// effort is a guess at the work that a strategy makes, from a few of its turns.
// It is right within a factor of three or so, which tells minutes from hours.
type effort struct {
	// pairs is how many pairs of scores there are, and share the part of its own scores that it can come to.
	pairs, share float64
	// asking is the time to follow one turn, and sharing the time to use it in one duel, in nanoseconds.
	asking, sharing float64
}

// Typical times, in nanoseconds.
const (
	perQuestion  = 10 // of any strategy
	perRuleRun   = 50 // more for a rule
	perCharacter = 2  // and more for a long one
	perHold      = 3  // for each way that a turn can end, in each duel
	// passesIfScoresFall is how often such a duel goes through the pairs.
	passesIfScoresFall = 40
)

func effortOf(text string, player *solver.Player, rules model.Rules) effort {
	goal := float64(rules.Goal)
	e := effort{pairs: goal * goal, share: 1, sharing: goal / 2 * perHold} // best-reply sweeps every turn from the goal
	if player != nil {
		each := float64(perQuestion)
		if _, named := ai.Named(text); !named {
			each += perRuleRun + perCharacter*float64(len(text))
		}
		questions, holds, lowest := sample(player, rules)
		e.share, e.asking, e.sharing = (goal-float64(lowest)+1)/goal, questions*each, (holds+2)*perHold
	}
	for _, throw := range rules.Dice.Throws() {
		if throw.Outcome().LosesScore {
			e.sharing *= passesIfScoresFall
		}
	}
	return e
}

func (e effort) alone() time.Duration { return nanoseconds(e.pairs * e.share * e.asking) }

func effortOfAll(duels [][2]*entrant) time.Duration {
	total, asked := 0.0, map[*entrant]float64{}
	for _, pair := range duels {
		a, b := pair[0].effort, pair[1].effort
		if pair[0].player == nil || pair[1].player == nil {
			a.share, b.share = 1, 1 // best-reply tries every score
		}
		reached := a.pairs * a.share * b.share
		total += reached * (a.sharing + b.sharing)
		asked[pair[0]], asked[pair[1]] = max(asked[pair[0]], reached*a.asking), max(asked[pair[1]], reached*b.asking)
	}
	for _, asking := range asked {
		total += asking
	}
	return nanoseconds(total)
}

func nanoseconds(n float64) time.Duration { return time.Duration(min(n, 1e18)) }

// sample gives the questions and holds of a usual turn, and the lowest score that the player banks.
func sample(player *solver.Player, rules model.Rules) (questions, holds float64, lowest int) {
	const thirds = 3
	lowest = rules.Goal
	for third := range thirds {
		_, held := followTurn(player, model.Situation{Opp: rules.Goal * third / thirds, Goal: rules.Goal, Dice: rules.Dice})
		for points := range held {
			lowest = min(lowest, points)
		}
	}
	for i := range thirds * thirds {
		s := model.Situation{Opp: rules.Goal * (i % thirds) / thirds, Goal: rules.Goal, Dice: rules.Dice}
		if lowest < rules.Goal {
			s.Me = lowest + (rules.Goal-lowest)*(i/thirds)/thirds
		}
		asked, held := followTurn(player, s)
		questions, holds = questions+float64(asked)/thirds/thirds, holds+float64(len(held))/thirds/thirds
	}
	return questions, holds, lowest
}

// followTurn counts the questions that a turn takes, and gives the totals that it can hold at.
func followTurn(player *solver.Player, s model.Situation) (asked int, held map[int]bool) {
	steps := map[int]bool{}
	for _, throw := range s.Dice.Throws() {
		if !throw.LosesTurn() {
			steps[throw.Outcome().Points] = true
		}
	}
	held = map[int]bool{}
	reached, totals := make([]int, s.Goal-s.Me), []int{0} // reached has the throws that a total was last come to by
	for rolls := 1; len(totals) > 0; rolls++ {
		var next []int
		for _, s.Turn = range totals {
			asked++
			if hold, err := player.Policy(s); hold || err != nil {
				held[s.Turn] = true
				continue
			}
			for step := range steps {
				if total := s.Turn + step; total < len(reached) && (reached[total] == 0 || player.CountsRolls && reached[total] < rolls) {
					reached[total], next = rolls, append(next, total)
				}
			}
		}
		if totals = next; player.CountsRolls {
			s.Rolls = rolls
		}
	}
	delete(held, 0) // a pass banks nothing
	return asked, held
}
