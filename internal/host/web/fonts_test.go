package web

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

//go:embed testdata/fonts.js
var fontSwitch string

// Layouts are checked in a font with wide letters, which every page starts in, and in one with tall lines.
const (
	wideFont = "DejaVu Sans"
	tallFont = "Noto Sans"
	codeFont = "DejaVu Sans Mono"
)

func useFont(family string) string { return fmt.Sprintf("testFonts.use(%q, %q)", family, codeFont) }

// inEachFont runs a check in each font, and ends in the one that pages start in.
func (b *tab) inEachFont(check func(font string)) {
	b.t.Helper()
	for _, font := range []string{tallFont, wideFont} {
		b.eval(useFont(font))
		check(font)
	}
}

// requireFonts fails unless Chromium has every one of the families.
func requireFonts(families ...string) error {
	for _, family := range families {
		installed, err := chromedp.Run(chromium.ctx, chromedp.Evaluate[bool](fmt.Sprintf("%s testFonts.isInstalled(%q)", fontSwitch, family)))
		if err != nil {
			return err
		}
		if !installed {
			return fmt.Errorf("the font %s is not installed: on Debian, the tests need fonts-dejavu-core and fonts-noto-core", family)
		}
	}
	return nil
}

func TestTheFontsAreSwitchedAndAMissingOneIsNamed(t *testing.T) {
	browserTest(t)
	b := newSite(t).visit("/")
	const width = `(range => (range.selectNodeContents(document.querySelector("h1")), range.getBoundingClientRect().width))(new Range())`
	atFirst, widths := b.eval(width), map[string]string{}
	b.inEachFont(func(font string) { widths[font] = b.eval(width) })
	if widths[wideFont] != atFirst || widths[tallFont] == atFirst {
		t.Errorf("the widths are %s at first, and then %v", atFirst, widths)
	}
	if err := requireFonts(wideFont, "Piglet Sans"); err == nil || !strings.Contains(err.Error(), "Piglet Sans is not installed") {
		t.Errorf("a missing font gives %v", err)
	}
}
