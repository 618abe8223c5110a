package kit

import (
	"math"
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/segmenter"
)

// Font is how a piece of text is set.
type Font struct {
	Size  float32
	bold  bool
	Ink   Ink
	align fyne.TextAlign
}

// The fonts that all others are made from.
var (
	BodyFont    = Font{Size: 15, Ink: InkText}
	SmallFont   = Font{Size: 13, Ink: InkMuted}
	StrongFont  = Font{Size: 15, bold: true, Ink: InkText}
	HeadingFont = Font{Size: 20, bold: true, Ink: InkText}
)

// In is the font in another colour.
func (f Font) In(colour Ink) Font { f.Ink = colour; return f }

// Sized is the font at another size.
func (f Font) Sized(size float32) Font { f.Size = size; return f }

// Centred is the font aligned to the middle.
func (f Font) Centred() Font { f.align = fyne.TextAlignCenter; return f }

// Right is the font aligned to the right.
func (f Font) Right() Font { f.align = fyne.TextAlignTrailing; return f }

// LineHeight is from one line of a paragraph to the next.
func (f Font) LineHeight() float32 { return float32(math.Ceil(float64(f.Size) * 1.4)) }

// Width is that of text on one line.
func (f Font) Width(text string) float32 {
	return fyne.MeasureText(text, f.Size, fyne.TextStyle{Bold: f.bold}).Width
}

// fitting is the length in bytes of the longest start of text that fits width with suffix after it.
func (f Font) fitting(text, suffix string, width float32) int {
	letters := []rune(text)
	fit := sort.Search(len(letters), func(n int) bool { return f.Width(string(letters[:n+1])+suffix) > width })
	return min(len(string(letters[:fit])), len(text))
}

// shrunk is the font at the largest size that fits, down to three quarters of its own, as translations are often a third longer.
func (f Font) shrunk(fits func(Font) bool) Font {
	const leastReadable = 11
	for least := max(leastReadable, f.Size*0.75); f.Size-1 >= least && !fits(f); {
		f.Size--
	}
	return f
}

// clip cuts text that is too long for width, and shows that it did.
func (f Font) clip(text string, width float32) string {
	if f.Width(text) <= width+0.5 {
		return text
	}
	return text[:f.fitting(text, "…", width)] + "…"
}

// Wrap breaks text into lines where Unicode allows, or within a word that is wider than a line.
func (f Font) Wrap(text string, width float32) []string {
	if text != "" && !strings.ContainsFunc(text, isLineBreak) && f.Width(text) <= width {
		return []string{strings.TrimSpace(text)} // measuring it word by word would take a millisecond of each move
	}
	var lines []string
	var breaks segmenter.Segmenter
	breaks.Init([]rune(text))
	line := ""
	endLine := func() { lines, line = append(lines, strings.TrimSpace(line)), "" }
	for pieces := breaks.LineIterator(); pieces.Next(); {
		piece := pieces.Line()
		if line != "" && f.Width(strings.TrimSpace(line+string(piece.Text))) > width {
			endLine()
		}
		for line += string(piece.Text); f.Width(strings.TrimSpace(line)) > width; {
			cut := f.fitting(line, "", width)
			if cut == 0 {
				break
			}
			lines, line = append(lines, line[:cut]), line[cut:]
		}
		if piece.IsMandatoryBreak { // as the end of the text is
			endLine()
		}
	}
	return lines
}

func isLineBreak(letter rune) bool { return unicode.In(letter, unicode.Cc, unicode.Zl, unicode.Zp) }

// leftToRight keeps a sentence's direction, whatever name it starts with.
func leftToRight(text string) string {
	if strings.ContainsFunc(text, func(letter rune) bool { return unicode.In(letter, unicode.Arabic, unicode.Hebrew) }) {
		return "\u200E" + text
	}
	return text
}

// Text draws one line in the middle of the area's height. One that is too long is set smaller, and then cut.
func (p *Pen) Text(text string, a Area, f Font) {
	if text == "" || a.W <= 0 {
		return
	}
	f = f.shrunk(func(f Font) bool { return f.Width(text) <= a.W+0.5 })
	label := p.texts.next()
	label.Text, label.Color = f.clip(leftToRight(text), a.W), theme.Color(f.Ink)
	// Whole sizes keep the glyphs sharp, and few of them in Fyne's cache while the window is dragged.
	label.TextSize, label.TextStyle.Bold = float32(math.Floor(float64(f.Size*p.zoom))), f.bold
	size, a := label.MinSize(), a.Scaled(p.zoom)
	across := map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[f.align]
	Rect(whole(a.X+(a.W-size.Width)*across), whole(a.Y+(a.H-size.Height)/2), size.Width, size.Height).placeExactly(label)
	p.drawn = append(p.drawn, label)
}

// Paragraph draws wrapped text in the middle of the area's height, smaller if need be, and clips what still does not fit.
func (p *Pen) Paragraph(text string, a Area, f Font) {
	roomFor := func(f Font) int { return max(1, int((a.H+1)/f.LineHeight())) }
	lines := f.Wrap(text, a.W)
	if len(lines) > roomFor(f) {
		f = f.shrunk(func(f Font) bool { return len(f.Wrap(text, a.W)) <= roomFor(f) })
		lines = f.Wrap(text, a.W)
	}
	if room := roomFor(f); len(lines) > room {
		lines = append(lines[:room-1], strings.Join(lines[room-1:], " "))
	}
	a = a.Centred(a.W, float32(len(lines))*f.LineHeight())
	for _, line := range lines {
		p.Text(line, a.CutTop(f.LineHeight()), f)
	}
}
