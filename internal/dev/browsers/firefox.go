//go:build linux

package browsers

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

//go:embed firefox-prefs.js
var firefoxPrefs string

// firefox speaks WebDriver BiDi, which needs no driver program: Debian has no geckodriver.
type firefox struct {
	socket *websocket.Conn
	tab    string
	calls  int
}

// Firefox starts one that reaches nothing but what wifi leads to.
func Firefox(t *testing.T, wifi *WiFi) *Page {
	t.Helper()
	f, profile := &firefox{}, t.TempDir()
	p := &Page{t: t, name: "firefox", engine: f}
	prefs := fmt.Sprintf("%suser_pref(\"network.proxy.socks_port\", %d);\n", firefoxPrefs, wifi.port())
	p.must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(prefs), 0o600))
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program = "firefox"
	}
	p.group = start(t, exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"),
		"MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")

	var server struct {
		Port int `json:"ws_port"`
	}
	if !soon(func() bool {
		text, _ := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return json.Unmarshal(text, &server) == nil
	}) {
		t.Fatal("Firefox did not start")
	}
	f.socket, _, err = websocket.Dial(t.Context(), fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil) //nolint:bodyclose // the socket owns it
	p.must(err)
	t.Cleanup(func() { _ = f.socket.CloseNow() })
	f.socket.SetReadLimit(-1) // for screenshots
	p.must(f.call("session.new", object{"capabilities": object{}}, nil))
	var created struct{ Context string }
	p.must(f.call("browsingContext.create", object{"type": "tab"}, &created))
	f.tab = created.Context
	return p
}

func (f *firefox) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	f.calls++
	if err := wsjson.Write(ctx, f.socket, object{"id": f.calls, "method": method, "params": params}); err != nil {
		return err
	}
	reply := struct {
		Error, Message string
		Result         any
	}{Result: result}
	if err := wsjson.Read(ctx, f.socket, &reply); err != nil { // no events were asked for, so this is the reply
		return fmt.Errorf("%s: %w", method, err)
	}
	if reply.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	}
	return nil
}

func (f *firefox) open(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"}, nil)
}

func (f *firefox) eval(script string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": script, "target": object{"context": f.tab}, "awaitPromise": false}, &outcome)
	if outcome.ExceptionDetails != nil {
		err = errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (f *firefox) click(x, y int) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": clickActions(x, y)}, nil)
}

func (f *firefox) press(keys string) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": keyActions(keys)}, nil)
}

func (f *firefox) resize(width, height int) error {
	return f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}}, nil)
}

func (f *firefox) screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", object{"context": f.tab, "origin": "document"}, &picture)
	return picture.Data, err
}
