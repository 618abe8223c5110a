package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// notices is the strip that tells of faults, one at a time, until each is dismissed.
type notices struct {
	window   *Window
	frame    *fyne.Container
	text     *prose
	dismiss  *button
	messages []string
}

func newNotices(w *Window) *notices {
	n := &notices{window: w, text: newProse("", smallFont.in(inkText))}
	n.dismiss = w.newButton("OK", func() {
		n.messages = n.messages[1:]
		w.window.Canvas().Unfocus()
		n.update()
	})
	panel := newSketch(0, func(p *pen, a area) { p.edgedBox(a, 12, inkCard, inkGold, 2) })
	n.frame = container.New(measured{
		arrangement: func(a area) {
			a = a.inset(margin, 0)
			a.cutTop(6)
			a.place(panel)
			a = a.inset(gap, 6)
			a.cutRight(52).centred(52, 32).place(n.dismiss)
			a.cutRight(gap)
			a.place(n.text)
		},
		height: func() float32 { return max(32, n.text.MinSize().Height) + 18 },
	}, panel, n.text, n.dismiss)
	n.frame.Hide()
	return n
}

func (n *notices) add(message string) {
	if !slices.Contains(n.messages, message) {
		n.messages = append(n.messages, message)
		n.update()
	}
}

func (n *notices) update() {
	showIf(len(n.messages) > 0, n.frame)
	if len(n.messages) > 0 {
		n.text.set(shortened(n.messages[0], 300))
	}
	n.window.root.Refresh()
}
