package class

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNeighboursArePairedAroundAWish(t *testing.T) {
	got := Pair(6, func(int, int) bool { return true }, [][2]int{{3, 5}})
	if want := [][2]int{{0, 1}, {2, 4}, {3, 5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// mostAllowed tries every way to pair off the players.
func mostAllowed(players []int, allowed func(i, j int) bool) (most int) {
	for at := 1; at < len(players); at++ {
		pairs := mostAllowed(slices.Concat(players[1:at], players[at+1:]), allowed)
		if allowed(players[0], players[at]) {
			pairs++
		}
		most = max(most, pairs)
	}
	return most
}

func TestNoOtherPairingHasMoreAllowedPairs(t *testing.T) {
	random, players := rand.New(rand.NewPCG(1, 3)), []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	for trial := range 400 {
		var may [10][10]bool
		for i := range may {
			for j := range i {
				may[i][j] = random.IntN(10) <= trial%4+1
				may[j][i] = may[i][j]
			}
		}
		allowed := func(i, j int) bool { return may[i][j] }
		var seated []int
		got := 0
		for _, pair := range Pair(len(players), allowed, nil) {
			seated = append(seated, pair[:]...)
			if allowed(pair[0], pair[1]) {
				got++
			}
		}
		slices.Sort(seated)
		if !slices.Equal(seated, players) || got != mostAllowed(players, allowed) {
			t.Fatalf("trial %d: seated %v in %d allowed pairs, of %d", trial, seated, got, mostAllowed(players, allowed))
		}
	}
}
