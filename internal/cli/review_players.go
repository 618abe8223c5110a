package cli

import (
	"strconv"

	"pig/ai/review"
)

// describePlayers is each person's mean, where that adds to the ranking.
func describePlayers(standings []review.Standing) string {
	tallies := review.Tallies(standings)
	if len(tallies) == 0 {
		return ""
	}
	table := columns{align: "lr"}
	table.add("Player", "Errors a game", "Games", "Won")
	for _, tally := range tallies {
		table.add(tally.Name, review.Percent(tally.Errors), strconv.Itoa(tally.Games), strconv.Itoa(tally.Won))
	}
	return "\nEach player's games that were played to the goal:\n\n" + table.String()
}
