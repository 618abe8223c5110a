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

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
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

// browserTest begins every test that uses Chromium. They run in parallel, and -short leaves them out.
func browserTest(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs Chromium")
	}
	t.Parallel()
	chromium.once.Do(startChromium)
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
}

// Most of these would start further processes: for a window's toolbar, and a spare one for each profile.
// The last would hold up a page's replies and timers after each click until the next frame, which never comes without a window.
const disabledFeatures = "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup," +
	"SpareRendererForSitePerProcess,DeferRendererTasksAfterInput"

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
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*timeout),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-features", disabledFeatures),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		// pig.test is loopback without a secure context, like a classroom's plain HTTP. Nothing else resolves.
		chromedp.Flag("host-resolver-rules", "MAP pig.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	chromium.ctx, chromium.stop = ctx, func() { closeBrowser(); release() }
	chromium.err = chromedp.Do(ctx)
	if chromium.err == nil {
		chromium.err = requireFonts(wideFont, tallFont, codeFont)
	}
}

// tab is a page in Chromium. Any script error, or breach of the content policy, fails the test.
type tab struct {
	t       *testing.T
	addr    string // the site's, or that of a proxy in front of it
	profile cdp.BrowserContextID
	ctx     context.Context
	twin    *tab // shows the same in another language
}

// visit opens path in a new profile, which shares no storage with any other.
func (s *site) visit(path string) *tab {
	s.t.Helper()
	return newProfile(s.t, s.addr, path)
}

func newProfile(t *testing.T, addr, path string) *tab {
	t.Helper()
	if chromium.ctx == nil {
		t.Fatal("a test that uses Chromium must begin with browserTest")
	}
	profile := must(chromedp.CallBrowser(chromium.ctx, target.CreateBrowserContext, target.CreateBrowserContextParams{})).BrowserContextID
	t.Cleanup(func() {
		must(chromedp.CallBrowser(chromium.ctx, target.DisposeBrowserContext, target.DisposeBrowserContextParams{BrowserContextID: profile}))
	})
	return openTab(t, profile, addr, path)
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
func (b *tab) another(path string) *tab { return openTab(b.t, b.profile, b.addr, path) }

func openTab(t *testing.T, profile cdp.BrowserContextID, addr, path string) *tab {
	t.Helper()
	// A window and its painting cost more time than the page, so a tab has none unless pictures are wanted.
	// Such a tab is laid out, but has no frames: animations stand still, and aim and resize send the events that a frame would.
	params := target.CreateTargetParams{URL: "about:blank", BrowserContextID: profile}
	if os.Getenv("PIG_SCREENSHOTS") == "" {
		params.Hidden = new(true)
	} else {
		params.NewWindow = new(true)
	}
	created := must(chromedp.CallBrowser(chromium.ctx, target.CreateTarget, params))
	ctx, closeTab := chromedp.NewContext(chromium.ctx, chromedp.WithTargetID(created.TargetID))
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
	t.Cleanup(func() {
		closeTab()
		listening.Wait()
		// A tab that is navigating can miss its close, and Chromium crashes if a windowless tab outlives its profile.
		eventually(t, "the tab is gone", func() bool {
			_, err := chromedp.CallBrowser(chromium.ctx, target.CloseTarget, target.CloseTargetParams(created))
			return err != nil
		})
	})
	b := &tab{t: t, addr: addr, profile: profile, ctx: ctx}
	// Every tab is visible and has the focus, as if it were alone on its device.
	must(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	must(chromedp.Call(ctx, network.Disable, struct{}{})) // reports on every request, which no test reads
	must(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: pageClock + fontSwitch + useFont(wideFont)}))
	b.resize(360, 640)
	b.open(path)
	return b
}
