package web

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/clock.js
var pageClock string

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
	addr string // the site's, or that of a proxy in front of it
	ctx  context.Context
	twin *tab // shows the same in another language
}

// visit opens path in a new profile, which shares no storage with any other.
func (s *site) visit(path string) *tab {
	s.t.Helper()
	return newProfile(s.t, s.addr, path)
}

func newProfile(t *testing.T, addr, path string) *tab {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs Chromium")
	}
	if chromium.once.Do(startChromium); chromium.err != nil {
		t.Fatal(chromium.err)
	}
	return openTab(chromium.ctx, t, addr, path, chromedp.WithNewBrowserContext())
}

// sitAt visits a game of withGame's as one of its players.
func (s *site) sitAt(id string, seat int) *tab {
	s.t.Helper()
	return s.visit(blankPage).sitAt(id, seat)
}

// blankPage has the site's storage, and runs nothing.
const blankPage = "/page/base.css"

func (b *tab) keepTicket(id string, seat int, token string) {
	b.t.Helper()
	b.eval(fmt.Sprintf(`localStorage.setItem("pig.seat.%s", JSON.stringify({id: %[1]q, seat: %d, token: %q}))`, id, seat, token))
}

func (b *tab) sitAt(id string, seat int) *tab {
	b.t.Helper()
	b.keepTicket(id, seat, []string{"pink", "teal"}[seat])
	b.open("/g/" + id)
	b.see("#players", "Pink")
	return b
}

// another opens a further tab in the same profile.
func (b *tab) another(path string) *tab { return openTab(b.ctx, b.t, b.addr, path) }

func openTab(parent context.Context, t *testing.T, addr, path string, options ...chromedp.ContextOption) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || message.Type == "error" && message.Source != "network" {
				t.Errorf("the page's console: %v", message)
			}
		}
	})
	t.Cleanup(func() { closeTab(); listening.Wait() })
	b := &tab{t: t, addr: addr, ctx: ctx}
	must(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: pageClock}))
	b.do(chromedp.EmulateViewport(360, 640))
	b.open(path)
	return b
}
