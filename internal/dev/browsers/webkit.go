//go:build linux

package browsers

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"testing"
)

// webkit is WebKitGTK's MiniBrowser behind WebKitWebDriver: Safari's engine, without Safari.
type webkit struct {
	url string // the driver's, and then its session's
}

// WebKit starts one that reaches nothing but what wifi leads to. It has no updates or telemetry to turn off.
func WebKit(t *testing.T, wifi *WiFi) *Page {
	t.Helper()
	w := &webkit{}
	p := &Page{t: t, name: "webkit", engine: w}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	p.must(err)
	p.must(free.Close()) // the driver cannot choose a port itself
	w.url = "http://" + free.Addr().String()
	p.group = start(t, exec.Command("WebKitWebDriver", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port)),
		"DISPLAY="+startDisplay(t), "NO_AT_BRIDGE=1",
		// MiniBrowser ignores WebDriver's setting for a proxy. The driver reaches it by loopback.
		"GIO_USE_PROXY_RESOLVER=libproxy", fmt.Sprint("http_proxy=socks5://127.0.0.1:", wifi.port()), "no_proxy=127.0.0.1")
	if !soon(func() bool { return w.call("GET", "/status", nil, nil) == nil }) {
		t.Fatal("WebKitWebDriver did not start")
	}
	var session struct{ SessionID string }
	p.must(w.call("POST", "/session", object{"capabilities": object{}}, &session))
	w.url += "/session/" + session.SessionID
	return p
}

func (w *webkit) call(method, path string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var body []byte
	if params != nil {
		body, _ = json.Marshal(params) // of plain values
	}
	request, err := http.NewRequestWithContext(ctx, method, w.url+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(response.Body) // the status alone will do
		return fmt.Errorf("%s: %s %s", path, response.Status, reason)
	}
	return json.NewDecoder(response.Body).Decode(&struct{ Value any }{result})
}

func (w *webkit) open(url string) error { return w.call("POST", "/url", object{"url": url}, nil) }

func (w *webkit) eval(script string) (value string, err error) {
	err = w.call("POST", "/execute/sync", object{"script": "return " + script, "args": []any{}}, &value)
	return value, err
}

func (w *webkit) click(x, y int) error {
	return w.call("POST", "/actions", object{"actions": clickActions(x, y)}, nil)
}

func (w *webkit) press(keys string) error {
	return w.call("POST", "/actions", object{"actions": keyActions(keys)}, nil)
}

// resize can make the window no narrower than its toolbar.
func (w *webkit) resize(width, height int) error {
	const toolbar = 38
	return w.call("POST", "/window/rect", object{"width": width, "height": height + toolbar}, nil)
}

func (w *webkit) screenshot() (picture []byte, err error) {
	err = w.call("GET", "/screenshot", nil, &picture)
	return picture, err
}
