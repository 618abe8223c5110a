package view

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"pig/ai/review"
	"pig/controller"
)

// openRanking is a class's records as a table, the fewest errors first.
func (w *Window) openRanking(games []controller.OpenedGame, standings []review.Standing, faults error) {
	rows := w.newList(54, func() int { return len(standings) }, func(p *pen, a area, row int) {
		standingText(standings[row], games[standings[row].Game]).paint(p, a)
	})
	rows.open = func(row int) { w.reviewOpened(games[standings[row].Game]) }

	body := column(newProse("Ranked by the win chance that each player's choices gave away, whatever the dice did. Open a row to review it.", smallFont.sized(14)))
	if faults != nil {
		causes := strings.Split(faults.Error(), "\n")
		body.Add(w.newButton(count(len(causes), "file was", "files were")+" left out. See why…", func() {
			w.open(&page{title: "Left out", body: newProse(shortened(strings.Join(causes, "\n\n"), 20000), bodyFont.sized(14))})
		}).filled(inkGold))
	}
	w.open(&page{title: count(len(games), "game", "games"), body: body, filler: rows, focus: rows})
}

func standingText(standing review.Standing, game controller.OpenedGame) rowText {
	result := "unfinished at"
	if standing.Won {
		result = "won"
	} else if standing.Finished {
		result = "lost"
	}
	detail := fmt.Sprintf("%s %d–%d", result, standing.Scores[0], standing.Scores[1])
	if standing.Opponent != "" {
		detail += " against " + standing.Opponent
	}
	if standing.Blunders > 0 {
		detail += " · " + count(standing.Blunders, "blunder", "blunders")
	}
	return rowText{
		title:  fmt.Sprintf("%d. %s", standing.Rank, cmp.Or(standing.Name, filepath.Base(game.File))),
		colour: inkText,
		figure: "errors " + review.Percent(standing.Errors),
		detail: detail,
		state:  "dice " + review.SignedPercent(standing.Dice),
	}
}
