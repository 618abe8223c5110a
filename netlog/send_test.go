package netlog

import (
	"context"
	"io"
	"net"
	"strings"
	"testing"
	"time"
)

// otherServer has behave take one connection, as somebody else's server might.
func otherServer(t *testing.T, behave func(*net.TCPConn)) (address string) {
	t.Helper()
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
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
	for doneLine, want := range map[bool]string{false: sample("good/opening.txt"), true: sample("good/opening.txt") + "DONE\n"} {
		arrived := make(chan string, 1)
		address := otherServer(t, func(conn *net.TCPConn) { arrived <- string(must(io.ReadAll(conn))) })
		receipt := patient.send(t.Context(), address, record(100, 0, "362H166H"), doneLine)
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
			got := patient.send(t.Context(), otherServer(t, c.behave), playedOut("oink"), false)
			if got.Outcome != c.want || len(got.Reason) > 2*maxReplyLetters {
				t.Errorf("got %+v, want %s", got, c.want)
			}
			wantIn(t, got.Reason, c.reason)
		})
	}
}

func TestAServerThatNeitherAnswersNorClosesIsSilent(t *testing.T) {
	address := otherServer(t, func(*net.TCPConn) { <-t.Context().Done() })
	brief := sender{connect: plenty, write: plenty, reply: 20 * time.Millisecond}
	if got := brief.send(t.Context(), address, playedOut("oink"), false); got.Outcome != Silent {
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
	if got := endless.send(ctx, address, playedOut("oink"), false); got.Outcome != Silent || !strings.Contains(got.Reason, "stopped") {
		t.Errorf("got %+v", got)
	}
}

func TestCancellingBeforeTheRecordIsWrittenIsAFailure(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	got := patient.send(ctx, otherServer(t, answering("")), playedOut("oink"), false)
	if got.Outcome != Failed || !strings.Contains(got.Reason, "stopped") {
		t.Errorf("got %+v", got)
	}
}

func TestAStoppedServerIsAFailureToTryAgain(t *testing.T) {
	server := startServer(t, t.TempDir(), standardLimits)
	// While this connection lasts, no other program is given the port.
	replyOn(t, server.open(t, "DONE\n"))
	server.listener.Close()
	got := Send(t.Context(), server.Addr().String(), playedOut("oink"), false)
	if got.Outcome != Failed || !strings.Contains(got.Reason, "is a Pig server running") {
		t.Errorf("got %+v", got)
	}
}

// prepare neither dials nor looks up, so the classic server is left in peace.
func TestTheClassicHostGetsDoneUnasked(t *testing.T) {
	for server, want := range map[string]bool{
		ClassicServer: true, "Gunpowder.cs.loyola.edu.": true, "gunpowder.cs.loyola.edu:9": true,
		"localhost": false, "gunpowder.cs.loyola.edu.example": false,
	} {
		if _, text, err := prepare(server, playedOut("oink"), false); err != nil || strings.HasSuffix(string(text), "END\nDONE\n") != want {
			t.Errorf("%s: got %q, %v", server, text, err)
		}
	}
}

func TestDoneIsNotSentWhereItWouldInventAWin(t *testing.T) {
	server := startServer(t, t.TempDir(), standardLimits)
	unfinished := playedOut("oink")
	unfinished.Moves = unfinished.Moves[:len(unfinished.Moves)-1]
	if got := patient.send(t.Context(), server.Addr().String(), unfinished, true); got.Outcome != Refused {
		t.Errorf("got %+v", got)
	}
	wantIn(t, patient.send(t.Context(), server.Addr().String(), unfinished, false).Reason, "79 moves", "unfinished")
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

func TestAPortInUseGetsAPlainMessage(t *testing.T) {
	first := startServer(t, t.TempDir(), standardLimits)
	_, err := Listen(first.Addr().String(), first.folder, nil)
	wantRefusal(t, err, first.Addr().String(), "already in use", "another port")
}
