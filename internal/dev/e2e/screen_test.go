//go:build linux && cgo

package e2e

import (
	"bytes"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// screen presses keys and watches pixels over one X connection: starting
// xdotool would take longer than what the benchmarks measure.
type screen struct {
	b          *testing.B
	name       string
	connection *xgb.Conn
	root       xproto.Window
}

// The codes of the keys on X's default keyboard.
const (
	keyEscape  = 9
	keyR       = 27
	keyReturn  = 36
	keyControl = 37
	keyG       = 42
	keyH       = 43
)

func newScreen(b *testing.B) *screen {
	b.Helper()
	xgb.Logger.SetOutput(io.Discard)
	name := startDisplay(b)
	connection, err := xgb.NewConnDisplay(name)
	if err == nil {
		err = xtest.Init(connection)
	}
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(connection.Close)
	s := &screen{b, name, connection, xproto.Setup(connection).DefaultScreen(connection).Root}
	// Without a window manager, keys go to the window under the pointer.
	xproto.WarpPointer(connection, 0, s.root, 0, 0, 0, 0, 4, 400)
	return s
}

// press presses keys together.
func (s *screen) press(keys ...byte) {
	for _, key := range keys {
		xtest.FakeInput(s.connection, xproto.KeyPress, key, 0, s.root, 0, 0, 0)
	}
	for _, key := range slices.Backward(keys) {
		xtest.FakeInput(s.connection, xproto.KeyRelease, key, 0, s.root, 0, 0, 0)
	}
}

func (s *screen) look(at xproto.Rectangle) []byte {
	picture, err := xproto.GetImage(s.connection, xproto.ImageFormatZPixmap, xproto.Drawable(s.root), at.X, at.Y, at.Width, at.Height, ^uint32(0)).Reply()
	if err != nil {
		s.b.Fatal(err)
	}
	return picture.Data
}

func (s *screen) await(at xproto.Rectangle, seen func(pixels []byte) bool) {
	for deadline := time.Now().Add(20 * time.Second); !seen(s.look(at)); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.b.Fatal("the screen did not change")
		}
	}
}

// timePress is how long a press takes to show.
func (s *screen) timePress(at xproto.Rectangle, keys ...byte) time.Duration {
	before, pressed := s.look(at), time.Now()
	s.press(keys...)
	s.await(at, func(pixels []byte) bool { return !bytes.Equal(pixels, before) })
	return time.Since(pressed)
}

// patterned reports whether something is drawn: the pixels are not all alike.
func patterned(pixels []byte) bool { return !bytes.Equal(pixels[4:], pixels[:len(pixels)-4]) }
