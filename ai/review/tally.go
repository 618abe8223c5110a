package review

import (
	"cmp"
	"maps"
	"slices"
)

// Tally is one person's games that were played to the goal.
type Tally struct {
	Name       string
	Games, Won int
	// Errors is the mean over the games.
	Errors float64
}

// Tallies averages each person's games, fewest errors first, since whoever plays most
// has the best single one. It is empty unless that compares people and adds to the ranking.
func Tallies(standings []Standing) []Tally {
	tallies, repeats := map[string]Tally{}, false
	for _, s := range standings {
		if s.Name == "" || !s.playedOut() {
			continue
		}
		tally := tallies[s.Name]
		repeats = repeats || tally.Games > 0
		tally.Name, tally.Games = s.Name, tally.Games+1
		tally.Errors += (s.Errors - tally.Errors) / float64(tally.Games)
		if s.Won {
			tally.Won++
		}
		tallies[s.Name] = tally
	}
	if !repeats || len(tallies) < 2 {
		return nil
	}
	return slices.SortedFunc(maps.Values(tallies), func(a, b Tally) int {
		return cmp.Or(cmp.Compare(a.Errors, b.Errors), cmp.Compare(a.Name, b.Name))
	})
}
