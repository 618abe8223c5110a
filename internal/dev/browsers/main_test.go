//go:build linux

package browsers

import (
	"context"
	"os"
	"strings"
	"testing"

	"pig/internal/host"
)

// device is a browser on a network of its own.
type device struct {
	*Page
	wifi *WiFi
}

// meet starts a lobby, and a Firefox and a WebKit the size of a phone at its front page.
func meet(t *testing.T) (firefox, webkit device) {
	t.Helper()
	if os.Getenv("PIG_BROWSERS") == "" {
		t.Skip("it needs Firefox and WebKit: run make browsers")
	}
	options := host.DefaultOptions()
	options.DataDir, options.HTTP, options.Records = t.TempDir(), "127.0.0.1:0", ""
	options.Names = []string{lobbyName}
	running, err := host.Start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := running.Stop(context.Background()); err != nil {
			t.Error(err)
		}
	})
	arrive := func(browser func(*testing.T, *WiFi) *Page) device {
		wifi := NewWiFi(t, strings.TrimPrefix(running.Invitation().LocalPage, "http://"))
		d := device{browser(t, wifi), wifi}
		d.Resize(360, 640)
		d.Open(Origin)
		d.See("h1", "Pig")
		d.Until("!isSecureContext")
		return d
	}
	return arrive(Firefox), arrive(WebKit)
}

// eachWay runs a test with each browser in each part.
func eachWay(t *testing.T, test func(t *testing.T, one, other device)) {
	t.Run("firefox", func(t *testing.T) {
		firefox, webkit := meet(t)
		test(t, firefox, webkit)
	})
	t.Run("webkit", func(t *testing.T) {
		firefox, webkit := meet(t)
		test(t, webkit, firefox)
	})
}

// look checks that a screen fits and has no broken picture, and photographs it.
func (d device) look(screen string) {
	d.t.Helper()
	d.Until(`[...document.images].every(image => !image.checkVisibility() || image.complete && image.naturalWidth > 0)`)
	if d.Eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") == "true" {
		d.t.Errorf("in %s, %s scrolls sideways", d.name, screen)
	}
	d.Photograph(screen)
}
