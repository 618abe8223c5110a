package web

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// chromium is started by the first test that needs it, and shared.
var chromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

func startChromium() {
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	if chosen := os.Getenv("PIG_CHROMIUM"); chosen != "" {
		names = []string{chosen}
	}
	var path string
	for _, name := range names {
		found, _ := exec.LookPath(name)
		path = cmp.Or(path, found)
	}
	if path == "" {
		chromium.err = fmt.Errorf("found none of %q: install Chromium, or name it in PIG_CHROMIUM", names)
		return
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		// pig.test is loopback without a secure context, like a classroom's plain HTTP. Nothing else resolves.
		chromedp.Flag("host-resolver-rules", "MAP pig.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	chromium.ctx, chromium.stop = ctx, func() { closeBrowser(); release() }
	chromium.err = chromedp.Do(ctx)
}

// tab is a page in Chromium. Any script error, or breach of the content policy, fails the test.
type tab struct {
	t    *testing.T
	site *site
	ctx  context.Context
}

// visit opens path in a new profile, which shares no storage with any other.
func (s *site) visit(path string) *tab {
	s.t.Helper()
	if testing.Short() {
		s.t.Skip("it needs Chromium")
	}
	if chromium.once.Do(startChromium); chromium.err != nil {
		s.t.Fatal(chromium.err)
	}
	return s.openTab(chromium.ctx, path, chromedp.WithNewBrowserContext())
}

// sitAt visits a game of withGame's as one of its players.
func (s *site) sitAt(id string, seat int) *tab {
	s.t.Helper()
	b := s.visit("/page/icon.svg")
	b.eval(fmt.Sprintf(`localStorage.setItem("pig.seat.%s", JSON.stringify({id: %[1]q, seat: %d, token: %q}))`, id, seat, []string{"pink", "teal"}[seat]))
	b.open("/g/" + id)
	b.see("#players", "Pink")
	return b
}

// another opens a further tab in the same profile.
func (b *tab) another(path string) *tab { return b.site.openTab(b.ctx, path) }

func (s *site) openTab(parent context.Context, path string, options ...chromedp.ContextOption) *tab {
	s.t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	if err := chromedp.Do(ctx); err != nil {
		s.t.Fatal(err)
	}
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || message.Type == "error" && message.Source != "network" {
				s.t.Errorf("the page's console: %v", message)
			}
		}
	})
	s.t.Cleanup(func() { closeTab(); listening.Wait() })
	b := &tab{s.t, s, ctx}
	b.do(chromedp.EmulateViewport(360, 640))
	b.open(path)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(strings.Replace(b.site.url(path), "127.0.0.1", "pig.test", 1)))
}

func (b *tab) try(script string) (string, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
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

// until waits for a script to give true, across any navigation.
func (b *tab) until(script string) {
	b.t.Helper()
	for start := time.Now(); ; time.Sleep(15 * time.Millisecond) {
		if value, _ := b.try(script); value == "true" {
			return
		}
		if time.Since(start) > patience {
			b.t.Fatalf("never true: %s\nThe page says:\n%s", script, b.eval("document.body.innerText"))
		}
	}
}

// see waits for an element to show text.
func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`(e => e.checkVisibility() && e.textContent.includes(%q))(document.querySelector(%q))`, text, selector))
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return b.eval(fmt.Sprintf("document.querySelector(%q).textContent", selector))
}

// click presses with the real mouse, once for each of counts: a double click is 1, 2.
func (b *tab) click(selector string, counts ...int) {
	b.t.Helper()
	b.until(fmt.Sprintf(`(e => e.checkVisibility() && !e.disabled)(document.querySelector(%q))`, selector))
	var x, y float64
	must(fmt.Sscan(b.eval(fmt.Sprintf(`(e => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect();
		return (r.x + r.width/2) + " " + (r.y + r.height/2) })(document.querySelector(%q))`, selector)), &x, &y))
	if len(counts) == 0 {
		counts = []int{1}
	}
	for _, count := range counts {
		b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(count)))
	}
}

func (b *tab) press(keys string) {
	b.t.Helper()
	must(chromedp.Call(b.ctx, page.BringToFront, struct{}{}))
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
