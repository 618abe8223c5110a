package web

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate("http://" + strings.Replace(b.addr, "127.0.0.1", "pig.test", 1) + path))
}

func (b *tab) resize(width, height int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height))
	b.until(fmt.Sprintf(`innerWidth === %d && innerHeight === %d && dispatchEvent(new Event("resize"))`, width, height))
}

func (b *tab) try(script string) (string, error) {
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string]("String("+script+")"))
}

func (b *tab) eval(script string) string {
	b.t.Helper()
	value, err := b.try(script)
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

// leaveBy runs a script that leads to another page, which may come before the script's own answer.
func (b *tab) leaveBy(script string) {
	b.t.Helper()
	_, err := b.try(script)
	if err != nil && !strings.Contains(err.Error(), "navigated") {
		b.t.Fatalf("%s: %v", script, err)
	}
}

// until waits for a script to give true, across any navigation.
func (b *tab) until(script string) {
	b.t.Helper()
	for start := time.Now(); ; time.Sleep(15 * time.Millisecond) {
		if value, _ := b.try(script); value == "true" {
			return
		}
		if time.Since(start) > timeout {
			b.t.Fatalf("never true: %s\nThe page says:\n%s", script, b.eval("document.body.innerText"))
		}
	}
}

func showing(selector, text string) string {
	return fmt.Sprintf(`(e => e.checkVisibility() && e.textContent.includes(%q))(document.querySelector(%q))`, text, selector)
}

// see waits for an element to show text.
func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.until(showing(selector, text))
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return b.eval(fmt.Sprintf("document.querySelector(%q).textContent", selector))
}

func (b *tab) shows(selector, text string) bool {
	b.t.Helper()
	return b.eval(showing(selector, text)) == "true"
}

// lacks fails the test if an element shows text now.
func (b *tab) lacks(selector, text string) {
	b.t.Helper()
	if b.shows(selector, text) {
		b.t.Errorf("%s shows %q", selector, b.text(selector))
	}
}

// seeNothingIn waits for an element to be hidden or empty.
func (b *tab) seeNothingIn(selector string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`(e => !e.checkVisibility() || e.textContent === "")(document.querySelector(%q))`, selector))
}

// point is a place on the screen.
type point struct{ x, y float64 }

// aim waits for a control to be ready, scrolls to it, and gives its middle.
func (b *tab) aim(selector string) (at point) {
	b.t.Helper()
	b.until(fmt.Sprintf(`(e => e.checkVisibility() && !e.disabled && e.ariaDisabled !== "true")(document.querySelector(%q))`, selector))
	must(fmt.Sscan(b.eval(fmt.Sprintf(`(e => { e.scrollIntoView({block: "nearest"}); dispatchEvent(new Event("scroll"));
		const r = e.getBoundingClientRect(); return (r.x + r.width/2) + " " + (r.y + r.height/2) })(document.querySelector(%q))`, selector)), &at.x, &at.y))
	return at
}

// tap presses with the real mouse, and reports whether a control was given the press.
// count is 2 for the second half of a double click.
func (b *tab) tap(control string, at point, count int) (taken bool) {
	b.t.Helper()
	b.eval(fmt.Sprintf(`(sessionStorage.taken = false, window.watched = %q,
		window.noteTap ??= e => sessionStorage.taken = sessionStorage.taken === "true" || !!e.target.closest(watched),
		document.addEventListener("click", noteTap, true))`, control))
	b.do(chromedp.MouseClickXY(at.x, at.y, chromedp.ClickCount(count)))
	eventually(b.t, "the page answers", func() bool { // the tap may have led to another
		value, err := b.try("sessionStorage.taken")
		taken = value == "true"
		return err == nil
	})
	return taken
}

// click is a press by someone who has looked first, which takes them a second.
func (b *tab) click(selector string) {
	b.t.Helper()
	eventually(b.t, selector+" takes a click", func() bool {
		b.aim(selector)
		b.eval("clock.skip(1000)")
		return b.tap(selector, b.aim(selector), 1)
	})
}

// stopClock has the page's time stand still, also on later pages, until the test moves it.
func (b *tab) stopClock() *tab {
	b.t.Helper()
	b.eval("clock.stop()")
	return b
}

// pass runs the page's timers for a while, without waiting for replies that may never come.
func (b *tab) pass(d time.Duration) {
	b.t.Helper()
	b.eval(fmt.Sprintf("void clock.run(%d, false)", d.Milliseconds()))
	b.until("!clock.running")
}

// passWithReplies is pass where each request is answered in no time.
func (b *tab) passWithReplies(d time.Duration) {
	b.t.Helper()
	b.eval(fmt.Sprintf("void clock.run(%d, true)", d.Milliseconds()))
	b.until("!clock.running")
}

// choose picks an option of a list by its value.
func (b *tab) choose(selector, value string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`(e => (e.value = %q, e.dispatchEvent(new Event("change", {bubbles: true})), e.checkVisibility() && e.value === %[1]q))(document.querySelector(%q))`, value, selector))
}

func (b *tab) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

func (b *tab) typeIn(selector, text string) {
	b.t.Helper()
	b.click(selector)
	b.eval(fmt.Sprintf(`(document.activeElement.select(), document.execCommand("insertText", false, %q))`, text))
}

// create makes a game from the lobby's page, and gives its code.
func (b *tab) create(name, goal string) string {
	b.t.Helper()
	b.until(`document.querySelector("#goal").value !== ""`)
	b.typeIn("#name", name)
	b.typeIn("#goal", goal)
	b.click("#create-game")
	b.see("#invite", "Waiting")
	return b.text("#invite-code")
}
