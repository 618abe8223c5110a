package view

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"pig/internal/words"
	"pig/view/internal/kit"
)

// dateChart is a figure for each of some days. Its scale covers only the stops that the figures lie between.
type dateChart struct {
	dates  []time.Time
	values []float64
	// stops rise, and are evenly spaced however far apart their values are.
	stops []float64
	label func(stop float64) string
}

func (c *dateChart) add(date time.Time, value float64) {
	c.dates, c.values = append(c.dates, date), append(c.values, value)
}

// placeAmong is how far a value lies along rising stops, from 0 at the first to 1 at the last.
func placeAmong(stops []float64, value float64) float32 {
	for i, stop := range stops[1:] {
		if value < stop {
			return float32((float64(i) + max(0, value-stops[i])/(stop-stops[i])) / float64(len(stops)-1))
		}
	}
	return 1
}

// shownStops are at least three.
func (c *dateChart) shownStops() []float64 {
	lowest, highest := slices.Min(c.values), slices.Max(c.values)
	low, high := 0, len(c.stops)-1
	for high-low > 2 && c.stops[high-1] > highest {
		high--
	}
	for high-low > 2 && c.stops[low+1] <= lowest {
		low++
	}
	return c.stops[low : high+1]
}

func (c *dateChart) paint(p *kit.Pen, a kit.Area) {
	a.CutLeft(42)
	axis, plot, stops := a.CutBottom(18), a.Inset(0, 8), c.shownStops()
	labels := make([]string, len(stops))
	for i, stop := range stops {
		if fromTop := len(stops) - 1 - i; fromTop%(1+int(float32(len(stops)-1)*13/plot.H)) == 0 { // or they would overlap
			labels[fromTop] = c.label(stop)
		}
	}
	kit.PaintScale(p, plot, labels...)

	first, last := slices.MinFunc(c.dates, time.Time.Compare), slices.MaxFunc(c.dates, time.Time.Compare)
	at := func(i int) fyne.Position {
		across := float32(0.5)
		if !last.Equal(first) {
			across = float32(c.dates[i].Sub(first).Hours() / last.Sub(first).Hours())
		}
		return plot.Inset(8, 0).At(across, 1-placeAmong(stops, c.values[i]))
	}
	if face := kit.SmallFont.Sized(11); last.Equal(first) {
		p.Text(words.Day(first).String(), axis, face.Centred())
	} else {
		p.Text(words.Day(first).String(), axis, face)
		p.Text(words.Day(last).String(), axis, face.Right())
	}
	for i := range c.values[1:] {
		p.Line(at(i), at(i+1), kit.InkPinkSoft, 2)
	}
	for i := range c.values {
		p.Pill(kit.Around(at(i), 3.5), kit.InkPink)
	}
}
