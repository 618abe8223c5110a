package cli

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"pig/ai/review"
)

// playerTally is one person's games that were played to the goal.
type playerTally struct {
	name       string
	games, won int
	errors     float64
}

func (p playerTally) errorsAGame() float64 { return p.errors / float64(p.games) }

// describePlayers averages each person's games, since whoever plays most has the
// best single one. It is empty unless that compares people and adds to the ranking.
func describePlayers(standings []review.Standing) string {
	tallies, repeats := map[string]playerTally{}, false
	for _, s := range standings {
		if s.Name == "" || !s.Finished || s.Forfeited {
			continue
		}
		tally := tallies[s.Name]
		repeats = repeats || tally.games > 0
		tally.name, tally.games, tally.errors = s.Name, tally.games+1, tally.errors+s.Errors
		if s.Won {
			tally.won++
		}
		tallies[s.Name] = tally
	}
	if !repeats || len(tallies) < 2 {
		return ""
	}
	table := columns{align: "lr"}
	table.add("Player", "Errors a game", "Games", "Won")
	for _, p := range slices.SortedFunc(maps.Values(tallies), func(a, b playerTally) int {
		return cmp.Or(cmp.Compare(a.errorsAGame(), b.errorsAGame()), cmp.Compare(a.name, b.name))
	}) {
		table.add(p.name, review.Percent(p.errorsAGame()), strconv.Itoa(p.games), strconv.Itoa(p.won))
	}
	return "\nEach player's games that were played to the goal:\n\n" + table.String()
}
