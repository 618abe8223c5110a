//go:build linux

package browsers

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// timeout is only ever used up by a test that fails.
const timeout = 60 * time.Second

// engine is what each browser's own protocol must give. Clicks and keys are real ones, not a script's.
type engine interface {
	open(url string) error
	eval(script string) (string, error)
	click(x, y int) error
	press(keys string) error
	resize(width, height int) error
	screenshot() ([]byte, error)
}

// Page is one tab of a browser with a profile of its own. Whatever goes wrong fails the test.
type Page struct {
	t      *testing.T
	name   string
	engine engine
	group  int // of the browser's processes
}

func (p *Page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%s: %v", p.name, err)
	}
}

// Open goes to an address.
func (p *Page) Open(url string) {
	p.t.Helper()
	p.must(p.engine.open(url))
}

// Eval gives the value of an expression, as text.
func (p *Page) Eval(script string) string {
	p.t.Helper()
	value, err := p.engine.eval("String(" + script + ")")
	p.must(err)
	return value
}

// Until waits for an expression to be true, across any navigation.
func (p *Page) Until(script string) {
	p.t.Helper()
	if !soon(func() bool { value, _ := p.engine.eval("String(" + script + ")"); return value == "true" }) {
		p.Photograph("failure")
		p.t.Fatalf("%s: never true: %s\nThe page says:\n%s", p.name, script, p.Eval("document.body.innerText"))
	}
}

// On is an expression about the element e that a selector finds.
func On(selector, script string) string {
	return fmt.Sprintf("(e => %s)(document.querySelector(%q))", script, selector)
}

// See waits for an element to show text.
func (p *Page) See(selector, text string) {
	p.t.Helper()
	p.Until(On(selector, fmt.Sprintf("e.checkVisibility() && e.textContent.includes(%q)", text)))
}

// Text is what an element says now.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return p.Eval(On(selector, "e.textContent"))
}

// Click presses a control until it takes the press: the page ignores one on a control that has only just moved.
func (p *Page) Click(selector string) {
	p.t.Helper()
	taken := func() bool {
		p.Until(On(selector, isReady))
		var x, y int
		_, err := fmt.Sscan(p.Eval(On(selector, fmt.Sprintf(`{
			sessionStorage.taken = false;
			document.onclick = click => void (click.target.closest(%q) && (sessionStorage.taken = true));
			e.scrollIntoView({block: "nearest"});
			const box = e.getBoundingClientRect();
			return Math.round(box.x + box.width / 2) + " " + Math.round(box.y + box.height / 2);
		}`, selector))), &x, &y)
		p.must(err)
		p.must(p.engine.click(x, y))
		var answer string
		soon(func() bool { // the click may have led to another page
			answer, err = p.engine.eval("String(sessionStorage.taken)")
			return err == nil
		})
		return answer == "true"
	}
	if !soon(taken) {
		p.Photograph("failure")
		p.t.Fatalf("%s: %s takes no click", p.name, selector)
	}
}

// Press types on the keyboard.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.must(p.engine.press(keys))
}

// Type replaces what a field holds.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	p.Eval(On(selector, "e.select()"))
	p.Press(text)
	p.Until(On(selector, fmt.Sprintf("e.value === %q", text)))
}

// Resize sets the size of the page within its window.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	p.must(p.engine.resize(width, height))
}

// Photograph saves a picture in the folder PIG_SCREENSHOTS, if that is set.
func (p *Page) Photograph(screen string) {
	p.t.Helper()
	if folder := os.Getenv("PIG_SCREENSHOTS"); folder != "" {
		p.Eval("(window.drawn = false, requestAnimationFrame(() => requestAnimationFrame(() => drawn = true)))")
		soon(func() bool { return p.Eval("window.drawn") != "false" }) // WebKit's picture is of the last frame
		picture, err := p.engine.screenshot()
		p.must(err)
		p.must(os.WriteFile(filepath.Join(folder, p.name+"-"+screen+".png"), picture, 0o600))
	}
}

func soon(holds func() bool) bool {
	for start := time.Now(); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Since(start) > timeout {
			return false
		}
	}
	return true
}

// isReady is true of a control that is shown, and not greyed out.
const isReady = `e.checkVisibility() && !e.disabled && e.getAttribute("aria-disabled") !== "true"`
