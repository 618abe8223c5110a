package netlog

import (
	"context"
	"errors"
	"net"
	"slices"
	"testing"
	"time"

	rt "pig/internal/dev/recordtest"
)

func TestIdleConnectionsStarveNobody(t *testing.T) {
	limits := standardLimits
	limits.connections = 3
	server := startTestServer(t, limits)
	oldest := server.open("")
	server.open("")
	server.open("")
	rt.WantIn(t, server.post(rt.Sample("good/whole-game.txt")), "OK ")
	rt.WantIn(t, replyOn(t, oldest), "BUSY there are too many connections")
}

func TestTheHostWithMostConnectionsMakesRoom(t *testing.T) {
	var crowded Server
	for _, sender := range []string{"slow typist", "hog", "hog"} {
		crowded.connections = append(crowded.connections, &connection{socket: new(net.TCPConn), sender: sender})
	}
	want := []*connection{crowded.connections[0], crowded.connections[2]}
	if !crowded.makeRoom() || !slices.Equal(crowded.connections, want) {
		t.Errorf("%s is first of %d", crowded.connections[0].sender, len(crowded.connections))
	}
}

func TestANewcomerIsBusyWhileEveryConnectionIsSaving(t *testing.T) {
	limits := standardLimits
	limits.connections = 1
	server := startTestServer(t, limits)
	release := server.slowDisk()
	saving := server.open(rt.Sample("good/whole-game.txt"))
	server.await(func() bool { return server.seen.storing == 1 })
	rt.WantIn(t, replyOn(t, server.open("")), "BUSY ")
	release()
	rt.WantIn(t, replyOn(t, saving), "OK ")
}

func TestAConnectionCannotStayForEver(t *testing.T) {
	server := startTestServer(t, standardLimits)
	conn := server.open("")
	for range 30 {
		server.send(conn, "\n")
		server.awaitReading(1)
		server.pass(time.Minute)
	}
	server.pass(tick)
	rt.WantIn(t, replyOn(t, conn), "BUSY the connection has been open too long")
}

// beginShutdown returns once every connection has been told to hurry.
func (s *testServer) beginShutdown() (stopped chan error) {
	stopped = make(chan error, 1)
	go func() { stopped <- s.Shutdown(s.t.Context()) }()
	s.await(func() bool { return s.seen.stopping })
	return stopped
}

func TestShutdownFinishesWhatIsUnderWay(t *testing.T) {
	server, whole := startTestServer(t, standardLimits), rt.Sample("good/whole-game.txt")
	conn := server.open(whole[:100])
	server.awaitReading(1)
	stopped := server.beginShutdown()
	server.pass(standardLimits.grace)
	server.send(conn, whole[100:])
	rt.WantIn(t, replyOn(t, conn), "OK 80 moves")
	conn.Close()
	rt.Must(0, <-stopped)
	server.wantStored(whole)
}

func TestAGameCutShortByShutdownIsKeptButNotConfirmed(t *testing.T) {
	server := startTestServer(t, standardLimits)
	conn := server.open(rt.Sample("good/opening.txt") + "23:0:1:0:RO")
	server.awaitReading(1)
	stopped := server.beginShutdown()
	server.pass(standardLimits.grace + tick)
	rt.WantIn(t, replyOn(t, conn), "BUSY the server is stopping", "8 moves")
	rt.Must(0, <-stopped)
	server.wantStored(rt.Sample("good/opening.txt"))
}

func TestShutdownWaitsNoLongerThanItsContext(t *testing.T) {
	server := startTestServer(t, standardLimits)
	conn := server.open("")
	server.awaitReading(1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	rt.WantIn(t, replyOn(t, conn), "BUSY the server is stopping")
}
