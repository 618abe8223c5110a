//go:build linux

package browsers

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

type chromium struct{ ctx context.Context }

// Chromium starts one that resolves no names, behind a command such as nsenter.
// It is driven through a pipe, so it may be on another network than the test.
func Chromium(t *testing.T, behind []string) *Page {
	t.Helper()
	found := func(name string) string { path, _ := exec.LookPath(name); return path }
	program := cmp.Or(os.Getenv("PIG_CHROMIUM"), found("chromium"), found("chromium-browser"), found("google-chrome"))
	if program == "" {
		t.Fatal("install Chromium, or name it in PIG_CHROMIUM")
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 10.*, EXCLUDE 172.*, EXCLUDE 192.168.*"),
		chromedp.ModifyCmdFunc(func(command *exec.Cmd) {
			command.Path, command.Args = found(behind[0]), slices.Concat(behind, command.Args)
			command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
		}),
	)...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(func() { closeBrowser(); release() })
	p := &Page{t: t, name: "chromium", engine: chromium{ctx}}
	p.must(chromedp.Do(ctx))
	return p
}

// Paste puts the clipboard's text into the field that has the focus. Only Chromium can.
func (p *Page) Paste() {
	p.t.Helper()
	_, err := chromedp.Call(p.engine.(chromium).ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
	p.must(err)
}

func run[T any](c chromium, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (c chromium) do(action chromedp.Action[chromedp.Void]) error {
	_, err := run(c, action)
	return err
}

func (c chromium) open(url string) error { return c.do(chromedp.Navigate(url)) }

func (c chromium) eval(script string) (string, error) {
	return run(c, chromedp.Evaluate[string](script))
}

func (c chromium) click(x, y int) error { return c.do(chromedp.MouseClickXY(float64(x), float64(y))) }

func (c chromium) press(keys string) error { return c.do(chromedp.KeyEvent(keys)) }

func (c chromium) resize(width, height int) error {
	return c.do(chromedp.EmulateViewport(int64(width), int64(height)))
}

func (c chromium) screenshot() ([]byte, error) { return run(c, chromedp.FullScreenshot(100)) }
