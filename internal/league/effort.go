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
	perRuleRun   = 10 // more for a rule
	perCharacter = 1  // and more for a long one
	perHold      = 1  // for each way that a turn can end, in each duel
	perPlanStep  = 3  // of the best reply's sweep over a turn
	// passesIfScoresFall is how often such a duel goes through the pairs.
	passesIfScoresFall = 20
)

func effortOf(text string, policy solver.Policy, rules model.Rules) effort {
	goal, each := float64(rules.Goal), float64(perQuestion)
	if _, named := ai.Named(text); !named {
		each += perRuleRun + perCharacter*float64(len(text))
	}
	questions, holds, lowest := sample(policy, rules)
	return effort{pairs: goal * goal, share: (goal - float64(lowest) + 1) / goal, asking: questions * each, sharing: (holds + 2) * perHold * passes(rules.Variant)}
}

func effortOfBestReply(rules model.Rules) effort {
	goal := float64(rules.Goal)
	return effort{pairs: goal * goal, share: 1, sharing: (goal/2 + float64(overshoot(rules.Variant))) * perPlanStep * passes(rules.Variant)}
}

// overshoot is how far past the goal a turn may go.
func overshoot(variant model.Variant) int {
	if variant.LastTurn() {
		return model.MaxOvershoot
	}
	return 0
}

func passes(variant model.Variant) float64 {
	if variant.ScoresFall() {
		return passesIfScoresFall
	}
	return 1
}

func (e effort) alone() time.Duration { return nanoseconds(e.pairs * e.share * e.asking) }

func effortOfPreparing(entrants []*Entrant) (total time.Duration) {
	for _, e := range entrants {
		total += e.effort.alone()
	}
	return total
}

func effortOfPlaying(duels []pairing) time.Duration {
	total := 0.0
	for _, pair := range duels {
		a, b := pair[0].effort, pair[1].effort
		total += a.pairs * a.share * b.share * (a.sharing + b.sharing)
	}
	return nanoseconds(total)
}

func nanoseconds(n float64) time.Duration { return time.Duration(min(n, 1e18)) }

// sample gives the questions and holds of a usual turn, and the lowest score that the policy banks.
func sample(policy solver.Policy, rules model.Rules) (questions, holds float64, lowest int) {
	const thirds = 3
	lowest = rules.Goal
	for third := range thirds {
		_, held := followTurn(policy, model.Situation{Opp: rules.Goal * third / thirds, Goal: rules.Goal, Variant: rules.Variant})
		for points := range held {
			lowest = min(lowest, points)
		}
	}
	for i := range thirds * thirds {
		s := model.Situation{Opp: rules.Goal * (i % thirds) / thirds, Goal: rules.Goal, Variant: rules.Variant}
		if lowest < rules.Goal {
			s.Me = lowest + (rules.Goal-lowest)*(i/thirds)/thirds
		}
		asked, held := followTurn(policy, s)
		questions, holds = questions+float64(asked)/thirds/thirds, holds+float64(len(held))/thirds/thirds
	}
	return questions, holds, lowest
}

// followTurn counts the questions that a turn takes, and gives the totals that it can hold at.
func followTurn(policy solver.Policy, s model.Situation) (asked int, held map[int]bool) {
	steps := map[int]bool{}
	for throw := range s.Variant.Throws(false) {
		if !throw.LosesTurn {
			steps[throw.Points] = true
		}
	}
	held = map[int]bool{}
	reached, totals := make([]int, s.Goal-s.Me+overshoot(s.Variant)), []int{0} // reached has the throws that a total was last come to by
	for rolls := 1; len(totals) > 0; rolls++ {
		var next []int
		for _, s.Turn = range totals {
			asked++
			if hold, err := policy.Holds(s); s.Turn > 0 && (hold || err != nil) {
				held[s.Turn] = true
				continue
			}
			for step := range steps {
				if total := s.Turn + step; total < len(reached) && (reached[total] == 0 || policy.CountsRolls && reached[total] < rolls) {
					reached[total], next = rolls, append(next, total)
				}
			}
		}
		totals = next
		if policy.CountsRolls {
			s.Rolls = rolls
		}
	}
	return asked, held
}
