package web

import (
	_ "embed"
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/legible.js
var findIllegible string

// checkAccess runs axe-core and tries large text, once for a screen. It leaves the tab the size of a phone.
func (b *tab) checkAccess(screen string) {
	b.t.Helper()
	if b.eval("window.checked") != screen {
		b.eval(fmt.Sprintf("window.checked = %q", screen))
		b.audit(screen)
		b.enlarge(screen)
	}
}

// setTheme also stills the animations, whose half-faded colours are neither theme's.
func (b *tab) setTheme(theme string) {
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}}))
}

// audit fails on any finding of axe-core's, in either theme.
func (b *tab) audit(screen string) {
	b.t.Helper()
	if _, err := os.Stat("node_modules"); err != nil && os.Getenv("CI") == "" {
		b.t.Run("axe/"+screen, func(t *testing.T) { t.Skip("it needs axe-core, which make test installs with npm ci") })
		return
	}
	if b.eval("typeof axe") == "undefined" {
		source, err := os.ReadFile("node_modules/axe-core/axe.min.js")
		if err != nil {
			b.t.Fatalf("run npm ci in internal/host/web: %v", err)
		}
		b.eval(fmt.Sprintf("(() => { %s\n})()", source))
	}
	// The themes differ only in colour, so one run of the other rules serves both.
	for _, run := range []struct{ theme, rules string }{{"dark", `["cat.color"]`}, {"light", `["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]`}} {
		b.setTheme(run.theme)
		b.eval(fmt.Sprintf(`(window.findings = null, axe.run({runOnly: %s, rules: {"color-contrast-enhanced": {enabled: false}}, preload: false, resultTypes: ["violations"]}).then(
			({violations}) => violations.flatMap(rule => rule.nodes.map(node => [rule.impact, rule.id, node.target, node.failureSummary].join(" "))).join("\n"),
			String).then(text => findings = text))`, run.rules))
		b.until("findings !== null")
		if findings := b.eval("findings"); findings != "" {
			b.t.Errorf("axe-core finds in %s, %s:\n%s", screen, run.theme, findings)
		}
	}
}

// enlarge checks a screen with the browser's text size at 200%, on a laptop and on a phone.
func (b *tab) enlarge(screen string) {
	b.t.Helper()
	setTextSize := func(pixels int64) {
		must(chromedp.Call(b.ctx, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}}))
		b.until(fmt.Sprintf(`getComputedStyle(document.documentElement).fontSize === "%dpx"`, pixels))
	}
	for _, size := range [][2]int64{{1280, 720}, {360, 3000}} { // tall, so that a picture has it all
		b.resize(size[0], size[1])
		setTextSize(32)
		b.inEachFont(func(font string) { b.checkLegible(fmt.Sprintf("%s with 200%% %s at %v", screen, font, size)) })
		b.photograph(fmt.Sprintf("%s-%d-large", screen, size[0]), chromedp.CaptureScreenshot(), "light") // a full one resets the text
	}
	b.resize(360, 640)
	setTextSize(16)
}

// checkLegible checks the screen as it is, in the font that it has.
func (b *tab) checkLegible(screen string) {
	b.t.Helper()
	if b.eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") == "true" {
		b.t.Errorf("%s scrolls sideways", screen)
	}
	if faults := must(chromedp.Run(b.ctx, chromedp.Evaluate[string](findIllegible))); faults != "" {
		b.t.Errorf("in %s, %s", screen, faults)
	}
}
