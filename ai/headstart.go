package ai

import (
	"math"
	"math/rand/v2"
	"slices"

	"pig/model"
)

// FairHeadStarts gives each of the seats that may have one about as many wins as the strongest player has,
// when all take turns to start. It finds them by playing the strategies against each other, always with the same dice.
func FairHeadStarts(rules model.Rules, strategies []string, mayHave func(model.Seat) bool) (headStarts [model.MaxSeats]int, err error) {
	const rounds, movesInARound = 10, 500_000
	players := make([]Strategy, len(strategies))
	for seat, text := range strategies {
		players[seat], err = Parse(text)
		if err != nil {
			return headStarts, err
		}
	}
	rules.HeadStarts = headStarts
	if err := rules.Check(); err != nil {
		return headStarts, err
	}
	// A lead counts against the spread of a game's scores, which grows with the root of the goal.
	step := 2 * math.Sqrt(float64(rules.Goal))
	var points [model.MaxSeats]float64
	for round := range uint64(rounds) {
		shares := alike(winShares(rules, players, movesInARound, round), strategies, mayHave)
		strongest := 0.0
		for seat, share := range shares {
			if points[seat] == 0 {
				strongest = max(strongest, share)
			}
		}
		for seat, share := range shares {
			if mayHave(model.Seat(seat)) {
				// Later steps are shorter, so that the luck of one round averages out.
				change := step * math.Log((strongest+0.01)/(share+0.01)) / max(1, float64(round)-3)
				points[seat] = max(0, min(points[seat]+change, float64(rules.Goal-1)))
				rules.HeadStarts[seat] = int(math.Round(points[seat]))
			}
		}
	}
	return rules.HeadStarts, nil
}

// alike gives the seats that play alike, and are to be treated alike, the mean of their shares.
func alike(shares []float64, strategies []string, mayHave func(model.Seat) bool) []float64 {
	means := slices.Clone(shares)
	for seat := range shares {
		var sum, count float64
		for other, share := range shares {
			if strategies[other] == strategies[seat] && mayHave(model.Seat(other)) == mayHave(model.Seat(seat)) {
				sum, count = sum+share, count+1
			}
		}
		means[seat] = sum / count
	}
	return means
}

// winShares plays whole rounds of games, one for each starter, until they come to so many moves. The rules are sound.
func winShares(rules model.Rules, players []Strategy, moves int, seed uint64) []float64 {
	dice, throws := rand.New(rand.NewPCG(seed, 0)), slices.Collect(rules.Variant.Throws(false))
	shares, games := make([]float64, len(players)), 0
	for ; moves > 0 || games%len(players) != 0; games++ {
		position, _ := model.Start(rules, model.Seat(games%len(players)))
		for rolls, won := 0, false; !won; moves-- {
			seat, situation, move := position.Current(), position.Situation(), model.Hold()
			situation.Rolls = rolls
			if !players[seat](situation) {
				move = throws[dice.IntN(len(throws))].Move
			}
			position, _ = position.Apply(seat, move) // it is that seat's turn
			seat, won = position.Winner()
			rolls++
			if won {
				shares[seat]++
			} else if position.TurnTotal() == 0 {
				rolls = 0
			}
		}
	}
	for seat := range shares {
		shares[seat] /= float64(games)
	}
	return shares
}
