package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// notices is the strip that shows faults, one at a time, until each is dismissed.
type notices struct {
	shell    *Shell
	frame    *fyne.Container
	text     *Label
	dismiss  *Button
	messages []string
}

func newNotices(s *Shell) *notices {
	n := &notices{shell: s, text: NewLabel("", SmallFont.In(InkText))}
	n.dismiss = NewButton(s.labels.OK, func() {
		n.messages = n.messages[1:]
		s.Canvas().Unfocus()
		n.update()
	})
	panel := NewSketch(0, func(p *Pen, a Area) { p.EdgedBox(a, 12, InkCard, InkGold, 2) })
	n.frame = container.New(Measured{
		Arrangement: func(a Area) {
			a = a.Inset(Margin, 0)
			a.CutTop(6)
			a.Place(panel)
			a = a.Inset(Gap, 6)
			a.CutRight(52*Zoom()).Centred(52*Zoom(), 32*Zoom()).Place(n.dismiss)
			a.CutRight(Gap)
			a.Place(n.text)
		},
		Height: func() float32 { return max(32*Zoom(), n.text.MinSize().Height) + 18 },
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
	ShowIf(len(n.messages) > 0, n.frame)
	if len(n.messages) > 0 {
		n.text.Set(n.messages[0])
	}
	n.shell.root.Refresh()
}
