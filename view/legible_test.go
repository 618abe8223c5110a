package view

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"pig/internal/words"
	"pig/view/internal/kit"
)

var (
	// A word keeps its dots, so that one which the catalogue ends so is told from one that was cut.
	wordPattern = regexp.MustCompile(`\pL+…?|…`)
	valueName   = regexp.MustCompile(`\{\{.*?\}\}`)
	// Seeds, hashes and addresses are in no language.
	noLanguage   = regexp.MustCompile(`\b[0-9a-f]{12,}\b|http://\S+|\S+:4502|\S+\.txt`)
	englishShare = regexp.MustCompile(`\d\.\d+\pZ?%`)
)

// vocabulary is every word of a language's catalogue, and those that the test has typed.
func vocabulary(t testing.TB, language *words.Language, typed string) map[string]bool {
	t.Helper()
	var catalogue struct{ Messages map[string]any }
	if err := json.Unmarshal(language.JSON(), &catalogue); err != nil {
		t.Fatal(err)
	}
	known := map[string]bool{}
	for _, message := range catalogue.Messages {
		typed += " " + valueName.ReplaceAllString(fmt.Sprint(message), " ")
	}
	for _, word := range wordPattern.FindAllString(typed, -1) {
		known[word] = true
	}
	return known
}

// placedText is a line as it stands in the window, and the area that it may show in.
type placedText struct {
	text       string
	at, within kit.Area
}

func placedTexts(object fyne.CanvasObject, origin fyne.Position, within kit.Area) (texts []placedText) {
	if !object.Visible() {
		return nil
	}
	origin = origin.Add(object.Position())
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *canvas.Text:
		size := o.MinSize()
		spare := max(0, o.Size().Width-size.Width) * map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[o.Alignment]
		return []placedText{{o.Text, kit.Rect(origin.X+spare, origin.Y, size.Width, size.Height), within}}
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	if _, scrolls := object.(*container.Scroll); scrolls {
		within = kit.Rect(origin.X, origin.Y, object.Size().Width, object.Size().Height)
	}
	for _, child := range children {
		texts = append(texts, placedTexts(child, origin, within)...)
	}
	return texts
}

// covers minds only lines that scroll together, and lets their leading overlap.
func (p placedText) covers(other placedText) bool {
	a, b := p.at, other.at
	return p.within == other.within && min(a.X+a.W, b.X+b.W)-max(a.X, b.X) > 1.5 && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > min(a.H, b.H)/2
}

// illegible lists the text in front that is cut, broken inside a word, not from the catalogue, or under other text.
func (d *desk) illegible(known map[string]bool) (faults []string) {
	var front fyne.CanvasObject = d.shell
	if dialog := d.window.Canvas().Overlays().Top(); dialog != nil {
		front = dialog
	}
	texts := placedTexts(front, fyne.Position{}, kit.AreaOf(d.window.Canvas().Size()))
	decimalComma := strings.Contains(words.Decimal(0).String(), ",")
	for i, line := range texts {
		for _, word := range wordPattern.FindAllString(noLanguage.ReplaceAllString(line.text, ""), -1) {
			if strings.HasSuffix(word, "…") && !known[word] {
				faults = append(faults, fmt.Sprintf("%q is cut", line.text))
			} else if !known[word] {
				faults = append(faults, fmt.Sprintf("%q in %q is no word of the catalogue", word, line.text))
			}
		}
		if line.at.X < line.within.X-1 || line.at.X+line.at.W > line.within.X+line.within.W+1 {
			faults = append(faults, fmt.Sprintf("%q sticks out", line.text))
		}
		if under := slices.IndexFunc(texts[:i], line.covers); under >= 0 {
			faults = append(faults, fmt.Sprintf("%q covers %q", line.text, texts[under].text))
		}
		if decimalComma && englishShare.MatchString(line.text) {
			faults = append(faults, fmt.Sprintf("%q has a decimal point", line.text))
		}
	}
	return faults
}

func TestIllegibleTextIsFound(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.speak(words.Pseudo)
	known, hold := vocabulary(t, words.Pseudo, ""), words.Say("play.hold_win")
	for want, paint := range map[string]func(*kit.Pen, kit.Area){
		"no word of the catalogue": func(p *kit.Pen, a kit.Area) { p.Text("Hold to win", a, kit.BodyFont) },
		"is cut":                   func(p *kit.Pen, a kit.Area) { p.Text(hold, a.CutLeft(50), kit.BodyFont) },
		"sticks out":               func(p *kit.Pen, a kit.Area) { p.Text(hold, a.Shifted(a.W-20, 0), kit.BodyFont) },
		"covers":                   func(p *kit.Pen, a kit.Area) { p.Text(hold, a, kit.BodyFont); p.Text("12", a, kit.BodyFont) },
	} {
		d.shell.Open(&kit.Page{Body: kit.NewSketch(40, paint)})
		if faults := d.illegible(known); len(faults) == 0 || !strings.Contains(faults[0], want) {
			t.Errorf("want %q, got %q", want, faults)
		}
	}
}
