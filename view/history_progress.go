package view

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// progressCards are History's second tab. The levels' accuracies have been worked out already.
func progressCards(player string, own learn.Progress, practise func(learn.Habit)) (cards []fyne.CanvasObject) {
	if own.Others > 0 {
		with := words.With{"name": present.Name(player), "count": own.Others}
		cards = append(cards, kit.NewLabel(words.Say("progress.whose", with), kit.StrongFont.Sized(14)))
	}
	if accuracy, known := own.Recent.Accuracy(); known {
		levels, label := learn.LevelsUnder(own.Rules), words.Say("progress.practise")
		if own.Habit == learn.NoHabit {
			label = words.Say("practice.title")
		}
		cards = append(cards, kit.OnCard(
			kit.NewLabel(words.Say("progress.recent", words.With{"count": own.RecentGames}), kit.SmallFont),
			kit.NewLabel(learn.Rated(accuracy, own.Rules).String(), kit.StrongFont.Sized(17)),
			accuracyScale(accuracy, levels, kit.InkPink),
			kit.NewLabel(own.Diagnosis().String(), kit.BodyFont),
			kit.NewButton(label, func() { practise(own.Habit) }).Filled(kit.InkPink),
		), accuracyChart(own))
	} else {
		cards = append(cards, kit.NewLabel(words.Say("progress.empty"), kit.BodyFont))
	}
	if len(own.Levels) > 0 {
		cards = append(cards, kit.OnCard(cellTable(88, levelRows(own.Levels))))
	}
	var unfinished, helped string
	if own.Unfinished > 0 {
		unfinished = words.Say("progress.unfinished", words.With{"count": own.Unfinished})
	}
	if own.Helped > 0 {
		helped = words.Say("progress.helped", words.With{"count": own.Helped})
	}
	return append(cards, kit.NewLabel(present.Paragraph(unfinished, helped), kit.SmallFont))
}

// levelRows has the named levels first, in their order, and then the most played of other strategies.
func levelRows(tallies []learn.LevelTally) [][]string {
	const most = 12
	order := func(tally learn.LevelTally) int {
		if level, isLevel := ai.LevelOf(tally.Opponent); isLevel {
			return int(level) - math.MaxInt32
		}
		return -tally.Played
	}
	tallies = slices.SortedStableFunc(slices.Values(tallies), func(a, b learn.LevelTally) int { return order(a) - order(b) })
	rows := [][]string{{words.Say("progress.against"), words.Say("progress.played"), words.Say("progress.won"), words.Say("progress.perfect")}}
	for _, level := range tallies[:min(most, len(tallies))] {
		rows = append(rows, []string{
			present.LevelName(level.Opponent, model.MinSeats), strconv.Itoa(level.Played), strconv.Itoa(level.Won),
			words.Say("progress.about", words.With{"wins": int(math.Round(level.PerfectWins))}),
		})
	}
	return rows
}

func accuracyChart(own learn.Progress) fyne.CanvasObject {
	const mostDots = 60
	dots, each := own.Dots(mostDots)
	floor := min(0.9, math.Floor(slices.Min(dots)*10)/10)
	return kit.OnCard(kit.NewLabel(words.Say("progress.chart", words.With{"count": each}), kit.StrongFont.Sized(14)), kit.NewSketch(140, func(p *kit.Pen, a kit.Area) {
		a.CutLeft(36)
		axis := a.CutBottom(18)
		p.Text(words.Say("progress.first"), axis, kit.SmallFont.Sized(11))
		p.Text(words.Say("progress.latest"), axis, kit.SmallFont.Sized(11).Right())
		plot := a.Inset(0, 8)
		kit.PaintScale(p, plot, words.WholePercent(1).String(), words.WholePercent((1+floor)/2).String(), words.WholePercent(floor).String())
		at := func(i int) fyne.Position {
			return plot.At((float32(i)+0.5)/float32(len(dots)), float32((1-dots[i])/(1-floor)))
		}
		for i := range dots[1:] {
			p.Line(at(i), at(i+1), kit.InkPinkSoft, 2)
		}
		for i := range dots {
			p.Pill(kit.Around(at(i), 3.5), kit.InkPink)
		}
	}))
}
