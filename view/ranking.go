package view

import (
	"cmp"
	"fmt"
	"path/filepath"

	"pig/ai/review"
	"pig/controller"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// openRanking is a class's records as a table, the fewest errors first.
func openRanking(shell *kit.Shell, games []controller.OpenedGame, standings []review.Standing, faults []error) {
	rows := kit.NewList(54, func() int { return len(standings) }, func(p *kit.Pen, a kit.Area, row int) {
		standingRow(standings[row], games[standings[row].Game]).Paint(p, a)
	})
	rows.Open = func(row int) { reviewOpened(shell, games, standings, standings[row].Game, standings[row].Seat) }

	body := kit.Column(kit.NewLabel(words.Say("window.ranking.about"), kit.SmallFont.Sized(14)))
	if tallies := review.Tallies(standings); len(tallies) > 0 {
		body.Add(kit.NewButton(words.Say("window.ranking.means_button"), func() { openTallies(shell, tallies) }))
	}
	if len(faults) > 0 {
		label := words.Say("window.ranking.file_left_out")
		if len(faults) > 1 { // one fault may stand for many files
			label = words.Say("window.ranking.files_left_out")
		}
		body.Add(kit.NewButton(label, func() { openLeftOut(shell, faults) }).Filled(kit.InkGold))
	}
	shell.Open(&kit.Page{Title: words.Say("window.fact.games", words.With{"count": len(games)}), Body: body, Filler: rows, Wide: true, Focus: rows})
}

func openLeftOut(shell *kit.Shell, faults []error) {
	const most = 120
	causes := kit.Column()
	for _, fault := range faults[:min(most, len(faults))] {
		causes.Add(kit.NewLabel(kit.Shortened(fault.Error(), 400), kit.BodyFont.Sized(14)))
	}
	if len(faults) > most {
		causes.Add(kit.NewLabel(words.Say("window.ranking.more_faults"), kit.StrongFont))
	}
	shell.Open(&kit.Page{Title: words.Say("window.ranking.left_out_title"), Body: causes})
}

func openTallies(shell *kit.Shell, tallies []review.Tally) {
	rows := kit.NewList(54, func() int { return len(tallies) }, func(p *kit.Pen, a kit.Area, row int) {
		tally := tallies[row]
		kit.RowText{
			Title:  fmt.Sprintf("%d. %s", row+1, tally.Name),
			Colour: kit.InkText,
			Figure: words.Say("window.ranking.mean_errors", words.With{"errors": words.Percent(tally.Errors)}),
			Detail: words.Say("window.ranking.wins", words.With{"won": tally.Won, "games": tally.Games}),
		}.Paint(p, a)
	})
	shell.Open(&kit.Page{Title: words.Say("window.ranking.means"), Filler: rows, Focus: rows})
}

func standingRow(standing review.Standing, game controller.OpenedGame) kit.RowText {
	var blunders, file string
	if standing.Blunders > 0 {
		blunders = words.Say("window.ranking.blunders", words.With{"count": standing.Blunders})
	}
	if standing.Name != "" && game.Names[standing.Seat] == "" { // one sender's games differ only by the time in the file's name
		file = filepath.Base(game.File)
	}
	return kit.RowText{
		Title:  fmt.Sprintf("%d. %s", standing.Rank, cmp.Or(standing.Name, filepath.Base(game.File))),
		Colour: kit.InkText,
		Figure: words.Say("window.fact.errors", words.With{"errors": words.Percent(standing.Errors)}),
		Detail: facts(standingResult(standing), goalFact(game.Record.Rules.Goal), blunders, file),
		State:  words.Say("window.ranking.dice", words.With{"luck": review.SignedPercent(standing.Dice)}),
	}
}

func standingResult(standing review.Standing) string {
	score, opponent := fmt.Sprintf("%d–%d", standing.Scores[0], standing.Scores[1]), board.ShortName(standing.Opponent)
	switch {
	case standing.Won && opponent == "":
		return words.Say("window.ranking.won", words.With{"score": score})
	case standing.Won:
		return words.Say("window.ranking.won_against", words.With{"score": score, "name": opponent})
	case standing.Finished && opponent == "":
		return words.Say("window.ranking.lost", words.With{"score": score})
	case standing.Finished:
		return words.Say("window.ranking.lost_against", words.With{"score": score, "name": opponent})
	case opponent == "":
		return words.Say("window.ranking.unfinished", words.With{"score": score})
	default:
		return words.Say("window.ranking.unfinished_against", words.With{"score": score, "name": opponent})
	}
}
