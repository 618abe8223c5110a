package netlog

import (
	"context"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	rt "pig/internal/dev/recordtest"
)

// unhurried is Send for a machine that may stall.
var unhurried = sender{connect: rt.Plenty, write: rt.Plenty, reply: rt.Plenty}

// otherServer has behave take one connection, as somebody else's server might.
func otherServer(t *testing.T, behave func(*net.TCPConn)) (address string) {
	t.Helper()
	listener := rt.Must(net.Listen("tcp", "127.0.0.1:0"))
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		if conn, err := listener.Accept(); err == nil {
			defer conn.Close()
			behave(conn.(*net.TCPConn))
		}
	}()
	t.Cleanup(func() {
		listener.Close()
		<-finished
	})
	return listener.Addr().String()
}

func answering(reply string) func(*net.TCPConn) {
	return func(conn *net.TCPConn) {
		_, _ = io.Copy(io.Discard, conn)
		_, _ = io.WriteString(conn, reply)
	}
}

func TestTheExampleRecordGoesOnTheWireByteForByte(t *testing.T) {
	for doneLine, want := range map[bool]string{false: rt.Sample("good/opening.txt"), true: rt.Sample("good/opening.txt") + "DONE\n"} {
		arrived := make(chan string, 1)
		address := otherServer(t, func(conn *net.TCPConn) { arrived <- string(rt.Must(io.ReadAll(conn))) })
		receipt := unhurried.send(t.Context(), address, rt.Record(100, 0, "362H166H"), doneLine)
		if got := <-arrived; got != want || receipt.Outcome != Closed {
			t.Errorf("got %+v after sending %q", receipt, got)
		}
	}
}

func TestWhatTheServerDoesDecidesTheOutcome(t *testing.T) {
	for name, c := range map[string]struct {
		behave func(*net.TCPConn)
		want   Outcome
		reason string
	}{
		"OK":              {answering("OK stored\r\n"), Accepted, "stored"},
		"OK, unended":     {answering("ok"), Accepted, "has it"},
		"greeting, ERROR": {answering("Welcome\nERROR line 2: no\n"), Refused, "line 2: no"},
		"ERROR with junk": {answering("ERROR \x1b[2J" + strings.Repeat("x", 9000)), Refused, `\x1b[2Jxx`},
		"BUSY":            {answering("BUSY disk full\n"), Failed, "disk full"},
		"thanks":          {answering("Okey-dokey\n"), Closed, "closed"},
		"a web server":    {answering("HTTP/1.1 400 Bad Request\r\n\r\n"), Failed, "not a Pig server"},
		"endless talk":    {answering(strings.Repeat("y\n", maxReplyBytes)), Failed, "talks on"},
		"a reset": {func(conn *net.TCPConn) {
			answering("")(conn)
			_ = conn.SetLinger(0)
		}, Failed, "broke"},
		"a close half way": {func(conn *net.TCPConn) { _, _ = conn.Read(make([]byte, 10)) }, Failed, "broke"},
	} {
		t.Run(name, func(t *testing.T) {
			got := unhurried.send(t.Context(), otherServer(t, c.behave), rt.PlayedOut("oink"), false)
			if got.Outcome != c.want || len(got.Reason.String()) > 2*maxReplyLetters {
				t.Errorf("got %+v, want %s", got, c.want)
			}
			rt.WantIn(t, got.Reason.String(), c.reason)
		})
	}
}

func TestAServerThatNeitherAnswersNorClosesIsSilent(t *testing.T) {
	address := otherServer(t, func(*net.TCPConn) { <-t.Context().Done() })
	brief := sender{connect: rt.Plenty, write: rt.Plenty, reply: 20 * time.Millisecond}
	if got := brief.send(t.Context(), address, rt.PlayedOut("oink"), false); got.Outcome != Silent {
		t.Errorf("got %+v", got)
	}
}

func TestCancellingTheWaitForAnAnswerIsSilence(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	address := otherServer(t, func(conn *net.TCPConn) {
		answering("")(conn)
		cancel()
		<-t.Context().Done()
	})
	endless := sender{connect: time.Hour, write: time.Hour, reply: time.Hour}
	if got := endless.send(ctx, address, rt.PlayedOut("oink"), false); got.Outcome != Silent || !strings.Contains(got.Reason.String(), "stopped") {
		t.Errorf("got %+v", got)
	}
}

func TestCancellingBeforeTheRecordIsWrittenIsAFailure(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	got := unhurried.send(ctx, otherServer(t, answering("")), rt.PlayedOut("oink"), false)
	if got.Outcome != Failed || !strings.Contains(got.Reason.String(), "stopped") {
		t.Errorf("got %+v", got)
	}
}

func TestAStoppedServerIsAFailureToTryAgain(t *testing.T) {
	listener := rt.Must(net.Listen("tcp", "127.0.0.1:0"))
	// While this connection lasts, no other program is given the port.
	defer rt.Must(net.Dial("tcp", listener.Addr().String())).Close()
	defer rt.Must(listener.Accept()).Close()
	listener.Close()
	got := unhurried.send(t.Context(), listener.Addr().String(), rt.PlayedOut("oink"), false)
	if got.Outcome != Failed || !strings.Contains(got.Reason.String(), "is a Pig server running") {
		t.Errorf("got %+v", got)
	}
}

// prepare neither dials nor looks up, so the classic server is left in peace.
func TestTheClassicHostGetsDoneUnasked(t *testing.T) {
	for server, want := range map[string]bool{
		ClassicServer: true, "Gunpowder.cs.loyola.edu.": true, "gunpowder.cs.loyola.edu:9": true,
		"localhost": false, "gunpowder.cs.loyola.edu.example": false,
	} {
		if _, text, err := prepare(server, rt.PlayedOut("oink"), false); err != nil || strings.HasSuffix(string(text), "END\nDONE\n") != want {
			t.Errorf("%s: got %q, %v", server, text, err)
		}
	}
}

func TestDoneIsNotSentWhereItWouldInventAWin(t *testing.T) {
	address := otherServer(t, answering("OK"))
	unfinished := rt.PlayedOut("oink")
	unfinished.Moves = unfinished.Moves[:len(unfinished.Moves)-1]
	if got := unhurried.send(t.Context(), address, unfinished, true); got.Outcome != Refused {
		t.Errorf("got %+v", got)
	}
	if got := unhurried.send(t.Context(), address, unfinished, false); got.Outcome != Accepted {
		t.Errorf("without DONE: got %+v", got)
	}
}

func TestAnAddressGetsTheDefaultPort(t *testing.T) {
	for text, want := range map[string]string{
		"localhost": "localhost:4502", "pig.example:80": "pig.example:80", "192.168.1.20": "192.168.1.20:4502",
		"::1": "[::1]:4502", "[::1]": "[::1]:4502", "[::1]:99": "[::1]:99", "fe80::1%eth0": "[fe80::1%eth0]:4502",
	} {
		if got, err := ParseAddress(" " + text + "\n"); got != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"", ":4502", "4502", "host:", "host:0", "host:65536", "host:http", "a b", "http://host", "a:b:c", "[::1", "1.2.3", "a..b", "::1%\n\x1bx"} {
		if got, err := ParseAddress(text); err == nil {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAProbeFindsAPigServerAndLeavesNoRecord(t *testing.T) {
	folder := NewFolder(t.TempDir())
	server, err := Listen("127.0.0.1:0", folder, NewLogbook(io.Discard))
	if err != nil {
		t.Fatal(err)
	}
	found, news := Probe(t.Context(), server.Addr().String())
	stored, _ := os.ReadDir(folder.Path())
	if !found || news.ID != "sending.probe_answered" || len(stored) > 0 {
		t.Errorf("found %v: %v; stored %v", found, news, stored)
	}
	if err := server.Shutdown(t.Context()); err != nil {
		t.Fatal(err)
	}
	if found, news := Probe(t.Context(), server.Addr().String()); found || !strings.Contains(news.String(), "is a Pig server running there") {
		t.Errorf("once it has stopped, found %v: %v", found, news)
	}
}
