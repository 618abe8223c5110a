package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// OnCard sets objects one under another on a card that is as tall as they are.
func OnCard(objects ...fyne.CanvasObject) *fyne.Container {
	const padding = 14
	panel, content := NewSketch(0, func(p *Pen, a Area) { p.Card(a) }), container.New(stacked(8), objects...)
	return container.New(Measured{
		Arrangement: func(a Area) {
			a.Place(panel)
			HeightAt(content, a.W-2*padding)
			a.Inset(padding, padding-2).Place(content)
		},
		Height: func() float32 { return leastHeight(content) + 2*padding - 4 },
	}, panel, content)
}

// SideBySideFrom is the width from which Beside has two columns.
const SideBySideFrom = 700

// Beside gives first that share of a wide page and second the rest. On a narrow one, second goes underneath.
func Beside(share float32, first, second fyne.CanvasObject) *fyne.Container {
	wide := false
	return container.New(Measured{
		Arrangement: func(a Area) {
			wide = a.W >= SideBySideFrom
			if wide {
				left := a.CutLeft(whole(a.W * share))
				a.CutLeft(Margin)
				left.CutTop(HeightAt(first, left.W)).Place(first)
			} else {
				a.CutTop(HeightAt(first, a.W)).Place(first)
				a.CutTop(Gap)
			}
			a.CutTop(HeightAt(second, a.W)).Place(second)
		},
		Height: func() float32 {
			if wide {
				return max(leastHeight(first), leastHeight(second))
			}
			return leastHeight(first) + Gap + leastHeight(second)
		},
	}, first, second)
}
