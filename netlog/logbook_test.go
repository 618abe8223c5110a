package netlog

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"
)

func TestALogThatNobodyReadsHoldsUpNoSenderAndNoShutdown(t *testing.T) {
	unread, log := io.Pipe()
	defer unread.Close()
	limits := standardLimits
	limits.lastLines = time.Millisecond
	server := &testServer{Server: must(listen("127.0.0.1:0", NewFolder(t.TempDir()), log, limits))}
	for range 3 {
		wantIn(t, server.tell(t, sample("good/opening.txt")), "OK ")
	}
	// Shutdown fails if it has to cut a connection short.
	ctx, cancel := context.WithTimeout(t.Context(), plenty)
	defer cancel()
	if err := server.Shutdown(ctx); err != nil || ctx.Err() != nil {
		t.Errorf("Shutdown gave %v, and its patience %v", err, ctx.Err())
	}
}

func TestLinesBeyondTheLogsLimitAreCounted(t *testing.T) {
	reader, writer := io.Pipe()
	log := &Logbook{out: writer, limit: 1}
	log.Note("Pink", "is being written")
	must(reader.Read(make([]byte, 1)))
	log.Note("Teal", "waits")
	log.Note("Table 3", "is left out")
	log.Note("Table 4", "is left out")
	go func() {
		log.Await(plenty)
		writer.Close()
	}()
	got := string(must(io.ReadAll(reader)))
	wantIn(t, got, "Pink is being written\n", "Teal waits\n", "was not being read: 2\n")
	if strings.Contains(got, "Table") {
		t.Errorf("the log is %q", got)
	}
}
