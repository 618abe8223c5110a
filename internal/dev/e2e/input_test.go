//go:build linux && cgo

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestAShakyClickOnAPageCounts(t *testing.T) {
	w := openWindow(t, startDisplay(t), t.TempDir(), "--seed", "s85", "--pace", "1m")
	w.do("key", "r")
	w.awaitMoves("2")
	// The switch for sound, in Settings.
	w.do("key", "ctrl+comma", "mousemove", "--window", w.id, "150", "319",
		"mousedown", "1", "mousemove_relative", "2", "1", "mousemove_relative", "3", "1", "mouseup", "1")
	w.quit()
	var stored struct{ Mute bool }
	text, _ := os.ReadFile(filepath.Join(w.data, "settings.json"))
	if err := json.Unmarshal(text, &stored); err != nil || !stored.Mute {
		t.Errorf("the settings are %s: %v", text, err)
	}
}

func TestKeysWorkOnARussianLayout(t *testing.T) {
	display := startDisplay(t)
	if output, err := exec.Command("setxkbmap", "-display", display, "ru").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	w := openWindow(t, display, t.TempDir(), "--seed", "s85", "--pace", "1m")
	w.do("key", strconv.Itoa(keyR), "key", strconv.Itoa(keyH))
	w.awaitMoves("2H")
}

func TestKeysWorkAfterAltTab(t *testing.T) {
	display := startDisplay(t)
	other := openWindow(t, display, t.TempDir())
	w := openWindow(t, display, t.TempDir(), "--seed", "s85", "--pace", "1m")
	// A window manager keeps the Tab for itself, and moves the focus while Alt is down.
	w.do("key", "r", "keydown", "Alt_L")
	w.awaitMoves("2")
	other.do("keyup", "Alt_L", "key", "r")
	eventually(t, "the other window's roll", func() bool { return other.moves() != "" })
	w.do("key", "h")
	w.awaitMoves("2H")
}

func TestTheButtonsAreOnASmallScreenAtDoubleScale(t *testing.T) {
	w := openWindowIn(t, []string{"FYNE_SCALE=2"}, startDisplayOf(t, "1366x768"), t.TempDir(), "--seed", "s85", "--pace", "1m")
	w.do("key", "r")
	w.awaitMoves("2")
	var width, height int
	geometry, _ := w.xdotool("getwindowgeometry", w.id)
	_, size, _ := strings.Cut(geometry, "Geometry: ")
	if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err != nil || width > 1366 || height > 768 {
		t.Fatalf("%s: %v", geometry, err)
	}
	w.do("mousemove", "--window", w.id, strconv.Itoa(width*3/4), strconv.Itoa(height-50), "click", "1")
	w.awaitMoves("2H")
}
