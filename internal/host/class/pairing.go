package class

import (
	"math/rand/v2"
	"slices"
)

// nextRound pairs the pupils who take part: by a draw at first, and then by standing.
func (a *pairs) nextRound(s *state, without []int) [][2]int {
	var order []int
	for p := range s.present() {
		if !slices.Contains(without, p.number) {
			order = append(order, p.number)
		}
	}
	rand.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	slices.SortStableFunc(order, func(p, q int) int { return a.tallyOf(p).compare(a.tallyOf(q)) })
	return pairUp(order, a.matches)
}

// pairUp pairs neighbours in order who have not met, with as few repeats as
// there can be. The odd one out gets the computer, which is always second.
func pairUp(order []int, before []match) (round [][2]int) {
	met := map[[2]int]int{}
	for _, m := range before {
		met[m.Pupils]++
		met[[2]int{m.Pupils[1], m.Pupils[0]}]++
	}
	var wishes [][2]int
	if len(order)%2 == 1 {
		odd := len(order) - 1
		for i, pupil := range slices.Backward(order) {
			if met[[2]int{pupil, computer}] < met[[2]int{order[odd], computer}] {
				odd = i
			}
		}
		wishes, order = [][2]int{{odd, len(order)}}, append(slices.Clip(order), computer)
		// Once everyone has had the computer, it is new again to those who have had it least.
		least := met[[2]int{order[odd], computer}]
		for _, pupil := range order {
			met[[2]int{pupil, computer}] -= least
		}
	}
	isNew := func(i, j int) bool { return met[[2]int{order[min(i, j)], order[max(i, j)]}] == 0 }
	for _, pair := range Pair(len(order), isNew, wishes) {
		round = append(round, [2]int{order[pair[0]], order[pair[1]]})
	}
	return round
}
