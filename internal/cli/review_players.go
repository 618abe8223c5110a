package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"pig/ai/review"
)

// playerTallies averages each person's games as review.Tallies does, one game at a time.
type playerTallies struct {
	byName           map[string]review.Tally
	repeats, tooMany bool
}

func (p *playerTallies) add(s review.Standing) {
	if s.Name == "" || !playedOut(s) {
		return
	}
	tally, known := p.byName[s.Name]
	if !known && len(p.byName) == mostRanked {
		p.tooMany = true
		return
	}
	tally.Name, tally.Games = s.Name, tally.Games+1
	tally.Errors += (s.Errors - tally.Errors) / float64(tally.Games)
	if s.Won {
		tally.Won++
	}
	if p.byName == nil {
		p.byName = map[string]review.Tally{}
	}
	p.byName[s.Name], p.repeats = tally, p.repeats || known
}

// String is empty unless the means compare people and add to the ranking.
func (p *playerTallies) String() string {
	if !p.repeats || len(p.byName) < 2 {
		return ""
	}
	table := columns{align: "lr"}
	table.add("Player", "Errors a game", "Games", "Won")
	for _, tally := range slices.SortedFunc(maps.Values(p.byName), func(a, b review.Tally) int {
		return cmp.Or(cmp.Compare(a.Errors, b.Errors), cmp.Compare(a.Name, b.Name))
	}) {
		table.add(tally.Name, review.Percent(tally.Errors), strconv.Itoa(tally.Games), strconv.Itoa(tally.Won))
	}
	text := "\nEach player's games that were played to the goal:\n\n" + table.String()
	if p.tooMany {
		text += fmt.Sprintf("These are the first %d players that were read.\n", mostRanked)
	}
	return text
}
