package class

import "slices"

const nobody = -1

// Pair pairs off the places 0 to n-1, for an even n, each pair with its lower place first. It starts
// from wishes and then from the nearest allowed neighbours, and changes them only to allow more pairs.
func Pair(n int, allowed func(i, j int) bool, wishes [][2]int) (pairs [][2]int) {
	mates := slices.Repeat([]int{nobody}, n)
	for _, wish := range wishes {
		mates[wish[0]], mates[wish[1]] = wish[1], wish[0]
	}
	pairNeighbours(mates, allowed)
	for i := range mates {
		if mates[i] == nobody {
			newSearch(mates, allowed).from(i)
		}
	}
	pairNeighbours(mates, func(int, int) bool { return true })
	for i, mate := range mates {
		if i < mate {
			pairs = append(pairs, [2]int{i, mate})
		}
	}
	return pairs
}

func pairNeighbours(mates []int, allowed func(i, j int) bool) {
	for i := range mates {
		for j := i + 1; j < len(mates) && mates[i] == nobody; j++ {
			if mates[j] == nobody && allowed(i, j) {
				mates[i], mates[j] = j, i
			}
		}
	}
}

// search is Edmonds' blossom algorithm. It looks for a chain of pairs that, with
// everyone changing partners along it, takes in two players who have none.
type search struct {
	mates   []int
	allowed func(i, j int) bool
	// before leads back along the chain, and base is where the odd loop that a player is in joins it.
	before, base []int
	queued       []bool
	queue        []int
}

func newSearch(mates []int, allowed func(i, j int) bool) *search {
	s := &search{mates: mates, allowed: allowed, before: slices.Repeat([]int{nobody}, len(mates)), queued: make([]bool, len(mates))}
	for i := range mates {
		s.base = append(s.base, i)
	}
	return s
}

func (s *search) from(root int) {
	s.enqueue(root)
	for ; len(s.queue) > 0; s.queue = s.queue[1:] {
		i := s.queue[0]
		for distance := 1; distance < len(s.mates); distance++ { // the nearest first
			if s.step(i, i+distance) || s.step(i, i-distance) {
				return
			}
		}
	}
}

func (s *search) enqueue(i int) {
	if !s.queued[i] {
		s.queued[i], s.queue = true, append(s.queue, i)
	}
}

// step extends the chain from i to j, and reports whether that completed it.
func (s *search) step(i, j int) bool {
	switch {
	case j < 0 || j >= len(s.mates) || s.base[i] == s.base[j] || s.mates[i] == j || !s.allowed(i, j):
	case s.queued[j]:
		s.foldLoop(i, j)
	case s.before[j] != nobody:
	case s.mates[j] != nobody:
		s.before[j] = i
		s.enqueue(s.mates[j])
	default:
		s.before[j] = i
		for j != nobody {
			partner := s.before[j]
			next := s.mates[partner]
			s.mates[j], s.mates[partner], j = partner, j, next
		}
		return true
	}
	return false
}

// foldLoop has the odd loop through i and j count as one player from now on.
func (s *search) foldLoop(i, j int) {
	base, inLoop := s.whereChainsMeet(i, j), make([]bool, len(s.mates))
	for _, side := range [][2]int{{i, j}, {j, i}} {
		for at, across := side[0], side[1]; s.base[at] != base; at = s.before[across] {
			s.before[at], across = across, s.mates[at]
			inLoop[s.base[at]], inLoop[s.base[across]] = true, true
		}
	}
	for player := range s.base {
		if inLoop[s.base[player]] {
			s.base[player] = base
			s.enqueue(player)
		}
	}
}

func (s *search) whereChainsMeet(i, j int) int {
	passed := make([]bool, len(s.mates))
	for i = s.base[i]; ; i = s.base[s.before[s.mates[i]]] {
		passed[i] = true
		if s.mates[i] == nobody {
			break
		}
	}
	j = s.base[j]
	for !passed[j] {
		j = s.base[s.before[s.mates[j]]]
	}
	return j
}
