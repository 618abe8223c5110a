package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Label is Fyne's wrapped RichText without its padding. It takes no room when empty.
type Label struct {
	widget.BaseWidget
	rich    *widget.RichText
	segment widget.TextSegment
}

// NewLabel shows text as it is, never as markup.
func NewLabel(text string, f Font) *Label {
	l := new(Label)
	l.segment.Style = widget.RichTextStyle{ColorName: f.Ink, SizeName: textSizeName(f.Size), Alignment: f.align, TextStyle: fyne.TextStyle{Bold: f.bold}}
	l.segment.Text = showable(text)
	l.rich = &widget.RichText{Segments: []widget.RichTextSegment{&l.segment}, Scroll: container.ScrollNone}
	l.ExtendBaseWidget(l)
	return l
}

func showable(text string) string { return leftToRight(strings.ToValidUTF8(text, "?")) }

// Set changes the text.
func (l *Label) Set(text string) { l.SetIn(l.segment.Style.ColorName, text) }

// SetIn changes the colour too.
func (l *Label) SetIn(colour Ink, text string) {
	l.segment.Text, l.segment.Style.ColorName = showable(text), colour
	l.Refresh()
}

// CreateRenderer lets the padding hang over the label's edges, and centres the text in any spare height.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	padding := theme.InnerPadding()
	return widget.NewSimpleRenderer(container.New(Measured{
		Arrangement: func(a Area) {
			if a.W > 0 { // at no width, Fyne would make a line of each letter
				l.rich.Wrapping = fyne.TextWrapWord
				height := HeightAt(l.rich, a.W+2*padding)
				Rect(-padding, max(0, whole((a.H-height)/2+padding))-padding, a.W+2*padding, height).placeExactly(l.rich)
			}
		},
		Height: func() float32 {
			if l.segment.Text == "" || l.Size().Width <= 0 {
				return 0
			}
			return l.rich.MinSize().Height - 2*padding
		},
	}, l.rich))
}
