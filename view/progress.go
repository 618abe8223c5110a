package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/controller"
)

// paintProgress is History's second tab: wins by level, and errors over time.
func (h *historyPage) paintProgress(p *pen, a area) {
	levels := slices.Clone(h.overview.Levels)
	// The named levels first, in their order; then the most played of the others.
	order := func(tally controller.LevelTally) int {
		if i := slices.IndexFunc(controller.Levels(), func(l controller.Level) bool { return l.Strategy == tally.Opponent }); i >= 0 {
			return i - math.MaxInt32
		}
		return -tally.Played
	}
	slices.SortStableFunc(levels, func(a, b controller.LevelTally) int { return order(a) - order(b) })
	levels = levels[:min(len(levels), max(4, int(a.h/2/24)-2))]
	if len(levels) == 0 {
		p.paragraph("Finish a game against the computer to see your progress.", a.cutTop(80), bodyFont.centred())
		return
	}

	table := a.cutTop(float32(len(levels)+1)*24 + 16)
	p.card(table)
	table = table.inset(12, 8)
	paintCells(p, table.cutTop(24), smallFont, 80, "Level", "Played", "Won", "Perfect play")
	for _, level := range levels {
		paintCells(p, table.cutTop(24), strongFont.sized(14), 80, controller.LevelName(level.Opponent),
			strconv.Itoa(level.Played), strconv.Itoa(level.Won), fmt.Sprintf("%.1f", level.PerfectWins))
	}
	p.text("Perfect play: the wins it would expect from the same games.", a.cutTop(26), smallFont.sized(12))
	a.cutTop(4)
	paintErrors(p, a, h.errorsOverTime())
}

// paintCells draws a table's row: the first cell at the left, the others in columns at the right.
func paintCells(p *pen, a area, face font, width float32, cells ...string) {
	for _, cell := range slices.Backward(cells[1:]) {
		p.text(cell, a.cutRight(width), face.right())
	}
	p.text(cells[0], a, face)
}

// errorsOverTime is the errors of each game against the computer, oldest first.
func (h *historyPage) errorsOverTime() []float64 {
	var errors []float64
	for _, game := range slices.Backward(h.overview.Games) {
		if game.Assessed && game.Opponent != controller.Friend {
			errors = append(errors, game.Errors)
		}
	}
	return errors
}

func paintErrors(p *pen, a area, errors []float64) {
	const mostPoints = 80
	p.card(a)
	if len(errors) == 0 {
		return
	}
	each, title := (len(errors)+mostPoints-1)/mostPoints, "Your errors per game. Lower is better."
	if each > 1 {
		title = fmt.Sprintf("Your errors per game, %d games to a dot. Lower is better.", each)
	}
	var points []float64
	for games := range slices.Chunk(errors, each) {
		points = append(points, mean(games))
	}

	a = a.inset(12, 8)
	p.text(title, a.cutTop(20), smallFont.sized(12))
	a.cutLeft(32)
	axis := a.cutBottom(18)
	p.text("first game", axis, smallFont.sized(11))
	p.text("latest", axis, smallFont.sized(11).right())
	plot := a.inset(0, 8)
	top := max(1, math.Ceil(slices.Max(points)*10)) / 10
	paintScale(p, plot, fmt.Sprintf("%.0f%%", top*100), fmt.Sprintf("%.0f%%", top*50), "0%")

	at := func(i int, value float64) fyne.Position {
		return plot.at((float32(i)+0.5)/float32(len(points)), 1-float32(value/top))
	}
	trend := func(i int) fyne.Position { return at(i, mean(points[max(0, i-4):i+1])) }
	for i, value := range points {
		p.pill(around(at(i, value), 3.5), inkMuted)
	}
	for i := range points[1:] {
		p.line(trend(i), trend(i+1), inkPink, 2)
	}
	p.text("line: mean of the last 5 dots", axis, smallFont.sized(11).in(inkPink).centred())
}

func mean(values []float64) float64 {
	var sum float64
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
