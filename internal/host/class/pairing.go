package class

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"pig/model"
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

// pairUp pairs neighbours in order who have not met, with as few repeats as there can be
// and, if that allows, no two whose starts clash. The odd one out gets the computer, which is always second.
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
	starts := startsIn(before)
	suits := func(i, j int) bool { return isNew(i, j) && !starts.clash(order[i], order[j]) }
	chosen := Pair(len(order), suits, wishes)
	if slices.ContainsFunc(chosen, func(pair [2]int) bool { return !suits(pair[0], pair[1]) }) {
		chosen = Pair(len(order), isNew, wishes)
	}
	for _, pair := range chosen {
		round = append(round, [2]int{order[pair[0]], order[pair[1]]})
	}
	return round
}

// starts has, by pupil, how many more games they have started than gone second in, and 1 or -1 for their last.
type starts map[int]struct{ surplus, last int }

func startsIn(matches []match) starts {
	all := starts{}
	for _, m := range matches {
		for seat, pupil := range m.Pupils {
			if m.First == nil || pupil == computer {
				continue
			}
			own := all[pupil]
			own.last = -1
			if *m.First == model.Seat(seat) {
				own.last = 1
			}
			own.surplus += own.last
			all[pupil] = own
		}
	}
	return all
}

// clash reports whether one of two would have to start, or go second, three times more than the other way round.
func (s starts) clash(a, b int) bool {
	const most = 2
	return min(s[a].surplus, s[b].surplus) >= most || max(s[a].surplus, s[b].surplus) <= -most
}

// firstOf gives the start to whoever has had it less, then to whoever did not have it last, and then by a draw.
func (s starts) firstOf(pair [2]int) model.Seat {
	a, b := s[pair[0]], s[pair[1]]
	if cmp.Or(a.surplus-b.surplus, a.last-b.last, 2*rand.IntN(2)-1) < 0 {
		return 0
	}
	return 1
}
