package view

import (
	"math"
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// font is how a piece of text is set.
type font struct {
	size  float32
	bold  bool
	ink   ink
	align fyne.TextAlign
}

var (
	bodyFont    = font{size: 15, ink: inkText}
	smallFont   = font{size: 13, ink: inkMuted}
	strongFont  = font{size: 15, bold: true, ink: inkText}
	headingFont = font{size: 20, bold: true, ink: inkText}
)

func (f font) in(colour ink) font      { f.ink = colour; return f }
func (f font) sized(size float32) font { f.size = size; return f }
func (f font) centred() font           { f.align = fyne.TextAlignCenter; return f }
func (f font) right() font             { f.align = fyne.TextAlignTrailing; return f }
func (f font) lineHeight() float32     { return float32(math.Ceil(float64(f.size) * 1.4)) }

func (f font) width(text string) float32 {
	return fyne.MeasureText(text, f.size, fyne.TextStyle{Bold: f.bold}).Width
}

// fitting is the length in bytes of the longest start of text that fits width with suffix after it.
func (f font) fitting(text, suffix string, width float32) int {
	letters := []rune(text)
	fit := sort.Search(len(letters), func(n int) bool { return f.width(string(letters[:n+1])+suffix) > width })
	return min(len(string(letters[:fit])), len(text))
}

// clip cuts text that is too long for width, and shows that it did.
func (f font) clip(text string, width float32) string {
	if f.width(text) <= width+0.5 {
		return text
	}
	return text[:f.fitting(text, "…", width)] + "…"
}

// wrap breaks text into lines: between words, or within one that is wider than a line.
func (f font) wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.ToValidUTF8(text, "?"), "\n") {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && f.width(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for line = word; f.width(line) > width; {
				cut := f.fitting(line, "", width)
				if cut == 0 {
					break
				}
				lines, line = append(lines, line[:cut]), line[cut:]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// text draws one line in the middle of the area's height.
func (p *pen) text(text string, a area, f font) {
	if text == "" || a.w <= 0 {
		return
	}
	if strings.ContainsFunc(text, func(letter rune) bool { return unicode.In(letter, unicode.Arabic, unicode.Hebrew) }) {
		text = "\u200E" + text // the sentence is English, and runs left to right whatever name it starts with
	}
	label := p.texts.next()
	label.Text, label.Color = f.clip(text, a.w), theme.Color(f.ink)
	// Whole sizes keep the glyphs sharp, and few of them in Fyne's cache while the window is dragged.
	label.TextSize, label.TextStyle.Bold = float32(math.Floor(float64(f.size*p.zoom))), f.bold
	size, a := label.MinSize(), a.scaled(p.zoom)
	across := map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[f.align]
	area{whole(a.x + (a.w-size.Width)*across), whole(a.y + (a.h-size.Height)/2), size.Width, size.Height}.placeExactly(label)
	p.drawn = append(p.drawn, label)
}

// paragraph draws wrapped text in the middle of the area's height, and clips what does not fit.
func (p *pen) paragraph(text string, a area, f font) {
	lines := f.wrap(text, a.w)
	if room := max(1, int((a.h+1)/f.lineHeight())); len(lines) > room {
		lines = append(lines[:room-1], strings.Join(lines[room-1:], " "))
	}
	a = a.centred(a.w, float32(len(lines))*f.lineHeight())
	for _, line := range lines {
		p.text(line, a.cutTop(f.lineHeight()), f)
	}
}

// prose is text that grows as tall as its width requires, and takes no room when empty.
type prose struct {
	sketch
	text string
	font font
}

func newProse(text string, f font) *prose {
	w := &prose{text: text, font: f}
	w.extend(w, func(p *pen, a area) { p.paragraph(w.text, a, w.font) })
	return w
}

func (w *prose) set(text string) {
	w.text = text
	w.Refresh()
}

func (w *prose) MinSize() fyne.Size {
	if w.text == "" || w.Size().Width <= 0 {
		return fyne.Size{}
	}
	return fyne.NewSize(0, float32(len(w.font.wrap(w.text, w.Size().Width)))*w.font.lineHeight())
}
