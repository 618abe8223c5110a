package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// paintProgress is History's second tab: wins by level, and errors over time.
func paintProgress(p *kit.Pen, a kit.Area, overview controller.Overview) {
	levels := slices.Clone(overview.Levels)
	// The named levels first, in their order; then the most played of the others.
	order := func(tally controller.LevelTally) int {
		if i := slices.IndexFunc(controller.Levels(), func(l controller.Level) bool { return l.Strategy == tally.Opponent }); i >= 0 {
			return i - math.MaxInt32
		}
		return -tally.Played
	}
	slices.SortStableFunc(levels, func(a, b controller.LevelTally) int { return order(a) - order(b) })
	levels = levels[:min(len(levels), max(4, int(a.H/2/24)-2))]
	if len(levels) == 0 {
		p.Paragraph(words.Say("window.progress.empty"), a.CutTop(80), kit.BodyFont.Centred())
		return
	}

	table := a.CutTop(float32(len(levels)+1)*24 + 16)
	p.Card(table)
	table = table.Inset(12, 8)
	kit.PaintCells(p, table.CutTop(24), kit.SmallFont, 80,
		words.Say("window.progress.level"), words.Say("window.progress.played"), words.Say("window.progress.won"), words.Say("window.progress.perfect"))
	for _, level := range levels {
		kit.PaintCells(p, table.CutTop(24), kit.StrongFont.Sized(14), 80, controller.LevelName(level.Opponent),
			strconv.Itoa(level.Played), strconv.Itoa(level.Won), fmt.Sprintf("%.1f", level.PerfectWins))
	}
	p.Text(words.Say("window.progress.perfect_note"), a.CutTop(26), kit.SmallFont.Sized(12))
	a.CutTop(4)
	paintErrors(p, a, errorsOverTime(overview.Games))
}

// errorsOverTime is the errors of each game against the computer, oldest first.
func errorsOverTime(games []controller.GameSummary) []float64 {
	var errors []float64
	for _, game := range slices.Backward(games) {
		if game.Assessed && game.Opponent != controller.Friend {
			errors = append(errors, game.Errors)
		}
	}
	return errors
}

func paintErrors(p *kit.Pen, a kit.Area, errors []float64) {
	const mostPoints = 80
	p.Card(a)
	if len(errors) == 0 {
		return
	}
	each, title := (len(errors)+mostPoints-1)/mostPoints, words.Say("window.progress.errors")
	if each > 1 {
		title = words.Say("window.progress.errors_grouped", words.With{"games": each})
	}
	var points []float64
	for games := range slices.Chunk(errors, each) {
		points = append(points, mean(games))
	}

	a = a.Inset(12, 8)
	p.Text(title, a.CutTop(20), kit.SmallFont.Sized(12))
	a.CutLeft(32)
	axis := a.CutBottom(18)
	p.Text(words.Say("window.progress.first"), axis, kit.SmallFont.Sized(11))
	p.Text(words.Say("window.progress.latest"), axis, kit.SmallFont.Sized(11).Right())
	plot := a.Inset(0, 8)
	top := max(1, math.Ceil(slices.Max(points)*10)) / 10
	kit.PaintScale(p, plot, fmt.Sprintf("%.0f%%", top*100), fmt.Sprintf("%.0f%%", top*50), "0%")

	at := func(i int, value float64) fyne.Position {
		return plot.At((float32(i)+0.5)/float32(len(points)), 1-float32(value/top))
	}
	trend := func(i int) fyne.Position { return at(i, mean(points[max(0, i-4):i+1])) }
	for i, value := range points {
		p.Pill(kit.Around(at(i, value), 3.5), kit.InkMuted)
	}
	for i := range points[1:] {
		p.Line(trend(i), trend(i+1), kit.InkPink, 2)
	}
	p.Text(words.Say("window.progress.trend"), axis, kit.SmallFont.Sized(11).In(kit.InkPink).Centred())
}

func mean(values []float64) float64 {
	var sum float64
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
