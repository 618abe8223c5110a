package ai

import (
	"math"
	"testing"

	"pig/model"
)

func TestFairHeadStartsEvenOutGamesWithOtherDice(t *testing.T) {
	for _, table := range []struct {
		rules      model.Rules
		strategies []string
	}{
		{model.Rules{Goal: 100}, []string{"hard", "medium", "easy"}},
		{model.Rules{Goal: 50}, []string{"easy", "medium", "easy", "medium", "medium", "hard"}},
		{model.Rules{Goal: 100, Variant: model.BigPig}, []string{"medium", "easy", "medium", "medium"}},
	} {
		rules := table.rules.WithSeats(len(table.strategies))
		points, err := FairHeadStarts(rules, table.strategies, func(model.Seat) bool { return true })
		if err != nil {
			t.Fatal(err)
		}
		rules.HeadStarts = points
		players := make([]Strategy, rules.Seats())
		for seat, text := range table.strategies {
			players[seat], _ = Parse(text)
		}
		shares := winShares(rules, players, 2_000_000, 99)
		t.Log(table.strategies, points, shares)
		for _, share := range shares {
			if math.Abs(share-1/float64(len(shares))) > 0.025 {
				t.Errorf("%v with %v win %.3f", table.strategies, points, shares)
			}
		}
	}
}

func TestEqualsAndComputersGetNoHeadStart(t *testing.T) {
	rules := model.Rules{Goal: 100}.WithSeats(3)
	points, err := FairHeadStarts(rules, []string{"medium", "easy", "medium"}, func(seat model.Seat) bool { return seat != 1 })
	if err != nil || points != [model.MaxSeats]int{} {
		t.Errorf("got %v, %v", points, err)
	}
}
