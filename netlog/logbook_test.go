package netlog

import (
	"context"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	rt "pig/internal/dev/recordtest"
)

func TestALogThatNobodyReadsHoldsUpNoSenderAndNoShutdown(t *testing.T) {
	unread, log := io.Pipe()
	defer unread.Close()
	limits := standardLimits
	limits.lastLines = time.Millisecond
	server := &testServer{t: t}
	server.changed = sync.NewCond(&server.mu)
	server.Server = start(rt.Must(net.Listen("tcp", "127.0.0.1:0")), NewFolder(t.TempDir()), NewLogbook(log), limits, func(time.Duration, func()) {})
	for range 3 {
		rt.WantIn(t, server.post(rt.Sample("good/opening.txt")), "OK ")
	}
	// Shutdown fails if it has to cut a connection short.
	ctx, cancel := context.WithTimeout(t.Context(), rt.Plenty)
	defer cancel()
	if err := server.Shutdown(ctx); err != nil || ctx.Err() != nil {
		t.Errorf("Shutdown gave %v, and its timeout %v", err, ctx.Err())
	}
}

func TestLinesBeyondTheLogsLimitAreCounted(t *testing.T) {
	reader, writer := io.Pipe()
	log := &Logbook{out: writer, limit: 1}
	log.Note("Pink", "is being written")
	rt.Must(reader.Read(make([]byte, 1)))
	log.Note("Teal", "waits")
	log.Note("Table 3", "is left out")
	log.Note("Table 4", "is left out")
	go func() {
		log.Await(rt.Plenty)
		writer.Close()
	}()
	got := string(rt.Must(io.ReadAll(reader)))
	rt.WantIn(t, got, "Pink is being written\n", "Teal waits\n", "was not being read: 2\n")
	if strings.Contains(got, "Table") {
		t.Errorf("the log is %q", got)
	}
}
