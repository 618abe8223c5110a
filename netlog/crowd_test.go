package netlog

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"testing"
	"time"
)

func TestIdleConnectionsStarveNobody(t *testing.T) {
	limits := standardLimits
	limits.connections = 3
	server := startServer(t, t.TempDir(), limits)
	oldest := server.open(t, "")
	server.open(t, "")
	server.open(t, "")
	wantIn(t, server.tell(t, sample("good/whole-game.txt")), "OK ")
	wantIn(t, replyOn(t, oldest), "BUSY there are too many connections")
}

func TestTheHostWithMostConnectionsMakesRoom(t *testing.T) {
	var crowded Server
	for _, sender := range []string{"slow typist", "hog", "hog"} {
		crowded.visits = append(crowded.visits, &visit{conn: new(net.TCPConn), sender: sender})
	}
	want := []*visit{crowded.visits[0], crowded.visits[2]}
	if !crowded.makeRoom() || !slices.Equal(crowded.visits, want) {
		t.Errorf("%s is first of %d", crowded.visits[0].sender, len(crowded.visits))
	}
}

func TestANewcomerIsBusyWhileEveryConnectionIsSaving(t *testing.T) {
	limits := standardLimits
	limits.connections = 1
	server := startServer(t, t.TempDir(), limits)
	server.folder.publishing.Lock()
	saving := server.open(t, sample("good/whole-game.txt"))
	server.awaitVisit(t, func(v *visit) bool { return v.saving.Load() })
	wantIn(t, replyOn(t, server.open(t, "")), "BUSY ")
	server.folder.publishing.Unlock()
	wantIn(t, replyOn(t, saving), "OK ")
}

func TestAConnectionCannotStayForEver(t *testing.T) {
	limits := standardLimits
	limits.visit = 20 * time.Millisecond
	server := startServer(t, t.TempDir(), limits)
	wantIn(t, replyOn(t, server.open(t, "")), "BUSY the connection has been open too long")
}

func TestShutdownFinishesWhatIsUnderWay(t *testing.T) {
	limits := standardLimits
	limits.grace = plenty
	server, whole := startServer(t, t.TempDir(), limits), sample("good/whole-game.txt")
	conn := server.open(t, whole[:100])
	server.awaitVisit(t, anyVisit)
	stopped := make(chan error)
	go func() { stopped <- server.Shutdown(t.Context()) }()
	server.awaitVisit(t, func(v *visit) bool {
		v.mu.Lock()
		defer v.mu.Unlock()
		return v.hurried
	})
	must(io.WriteString(conn, whole[100:]))
	wantIn(t, replyOn(t, conn), "OK 80 moves")
	conn.Close()
	must(0, <-stopped)
	server.wantStored(t, whole)
}

func TestAGameCutShortByShutdownIsKeptButNotConfirmed(t *testing.T) {
	limits := standardLimits
	limits.grace = time.Second
	server := startServer(t, t.TempDir(), limits)
	conn := server.open(t, sample("good/opening.txt")+"23:0:1:0:RO")
	server.awaitVisit(t, anyVisit)
	server.stop(t)
	wantIn(t, replyOn(t, conn), "BUSY the server is stopping", "8 moves")
	server.wantStored(t, sample("good/opening.txt"))
}

func TestShutdownWaitsNoLongerThanItsContext(t *testing.T) {
	limits := standardLimits
	limits.idle, limits.grace = time.Hour, time.Hour
	server := startServer(t, t.TempDir(), limits)
	conn := server.open(t, "")
	server.awaitVisit(t, anyVisit)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantIn(t, replyOn(t, conn), "BUSY the server is stopping")
}
