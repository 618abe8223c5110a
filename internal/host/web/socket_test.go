package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"go.uber.org/goleak"
)

// dial gives no socket, only the status, if it is refused.
func (s *site) dial(id string, header http.Header) (*websocket.Conn, int) {
	s.t.Helper()
	conn, response, err := websocket.Dial(s.t.Context(), s.url("/api/games/"+id+"/events"), &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial sees to that
	if response == nil {
		s.t.Fatal(err)
	}
	if conn != nil {
		s.t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, response.StatusCode
}

func next(conn *websocket.Conn) (state stateJSON, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	err = wsjson.Read(ctx, conn, &state)
	return state, err
}

func closeCode(conn *websocket.Conn) websocket.StatusCode {
	for {
		if _, err := next(conn); err != nil {
			return websocket.CloseStatus(err)
		}
	}
}

func TestASocketGivesTheStateNowAndAfterEachChange(t *testing.T) {
	s := newSite(t, withGame("GAME1", 1, "1"))
	conn, _ := s.dial("GAME1", nil)
	for moves := 1; moves <= 3; moves++ {
		s.expect(200, "POST /api/games/GAME1/roll", "pink", fmt.Sprintf(`{"move":%d}`, moves))
	}
	for _, total := range []int{0, 4, 10, 14} {
		if state := must(next(conn)); state.TurnTotal != total || state.DiceSeed != "" {
			t.Errorf("got %+v, want a turn total of %d", state, total)
		}
	}
	s.expect(200, "DELETE /api/games/GAME1", hostKey, "")
	if _, err := next(conn); !errors.Is(err, websocket.CloseError{Code: closeGone, Reason: "gone.removed"}) {
		t.Errorf("closed with %v", err)
	}
}

func TestASocketWithATokenKeepsItsPlayerHere(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, ""))
	s.dial("GAME1", http.Header{"Authorization": {"Bearer pink"}})
	s.wait(30 * time.Second)
	eventually(t, "only Teal is away", func() bool { return slices.Equal(s.state("GAME1").Away, []bool{false, true}) })
	teal, _ := s.dial("GAME1", nil)
	if err := wsjson.Write(t.Context(), teal, map[string]string{"token": "teal"}); err != nil {
		t.Fatal(err)
	}
	eventually(t, "Teal is back", func() bool { return !slices.Contains(s.state("GAME1").Away, true) })
}

func TestSocketsAreRefusedPlainly(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, ""), func(s *site) { s.requests.Sockets = 1 })
	refused := func(want int, id string, header http.Header) {
		t.Helper()
		if _, status := s.dial(id, header); status != want {
			t.Errorf("%s %v: got %d, want %d", id, header, status, want)
		}
	}
	refused(404, "OTHER", nil)
	refused(403, "GAME1", http.Header{"Origin": {"http://elsewhere.test"}})
	refused(403, "GAME1", http.Header{"Authorization": {"Bearer wrong"}})
	conn, _ := s.dial("GAME1", nil)
	refused(503, "GAME1", nil)

	if err := wsjson.Write(t.Context(), conn, map[string]string{"token": "wrong"}); err != nil || closeCode(conn) != closeForbidden {
		t.Errorf("a wrong token was taken: %v", err)
	}
	eventually(t, "the room is free again", func() bool { conn, _ = s.dial("GAME1", nil); return conn != nil })
	var err error
	for sent := 0; err == nil && sent < 100*messagesPerSecond; sent++ {
		_ = conn.Write(t.Context(), websocket.MessageText, []byte("{}")) // if it is closed, the read says why
		_, err = next(conn)
	}
	if websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("a flood was closed with %v", err)
	}
}

func TestAStopLeavesNothingRunningThoughASocketNeverReads(t *testing.T) {
	running := goleak.IgnoreCurrent()
	s := newSite(t, withGame("GAME1", 0, ""))
	s.dial("GAME1", nil)
	s.playOut("GAME1", [2]int{20, 20})
	s.stop()
	goleak.VerifyNone(t, running)
}
