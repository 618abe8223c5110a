package view

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"pig/ai/review"
	"pig/controller"
	"pig/model"
)

// openRanking is a class's records as a table, the fewest errors first.
func (w *Window) openRanking(games []controller.OpenedGame, standings []review.Standing, faults error) {
	rows := w.newList(54, func() int { return len(standings) }, func(p *pen, a area, row int) {
		standingText(standings[row], games[standings[row].Game]).paint(p, a)
	})
	rows.open = func(row int) { w.reviewOpened(games[standings[row].Game], standings[row].Seat) }

	body := column(newProse("Ranked by the win chance that each player's choices gave away, whatever the dice did. Open a row to review it.", smallFont.sized(14)))
	if tallies := review.Tallies(standings); len(tallies) > 0 {
		body.Add(w.newButton("Each player's mean…", func() { w.openTallies(tallies) }))
	}
	if faults != nil {
		causes := strings.Split(faults.Error(), "\n")
		body.Add(w.newButton(count(len(causes), "file was", "files were")+" left out. See why…", func() {
			w.open(&page{title: "Left out", body: newProse(shortened(strings.Join(causes, "\n\n"), 20000), bodyFont.sized(14))})
		}).filled(inkGold))
	}
	w.open(&page{title: count(len(games), "game", "games"), body: body, filler: rows, wide: true, focus: rows})
}

func (w *Window) openTallies(tallies []review.Tally) {
	rows := w.newList(54, func() int { return len(tallies) }, func(p *pen, a area, row int) {
		tally := tallies[row]
		rowText{
			title:  fmt.Sprintf("%d. %s", row+1, tally.Name),
			colour: inkText,
			figure: "errors " + review.Percent(tally.Errors) + " a game",
			detail: fmt.Sprintf("won %d of %d played to the goal", tally.Won, tally.Games),
		}.paint(p, a)
	})
	w.open(&page{title: "Each player's mean", filler: rows, focus: rows})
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
		detail += " against " + shortName(standing.Opponent)
	}
	if goal := game.Record.Rules.Goal; goal != model.DefaultGoal {
		detail += fmt.Sprintf(" · to %d", goal)
	}
	if standing.Blunders > 0 {
		detail += " · " + count(standing.Blunders, "blunder", "blunders")
	}
	if standing.Name != "" && game.Names[standing.Seat] == "" { // one sender's games differ only by the time in the file's name
		detail += " · " + filepath.Base(game.File)
	}
	return rowText{
		title:  fmt.Sprintf("%d. %s", standing.Rank, cmp.Or(standing.Name, filepath.Base(game.File))),
		colour: inkText,
		figure: "errors " + review.Percent(standing.Errors),
		detail: detail,
		state:  "dice " + review.SignedPercent(standing.Dice),
	}
}
