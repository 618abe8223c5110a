package cli

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"

	"pig/netlog"
)

func startRecordServer(t *testing.T) (address string, folder *netlog.Folder) {
	t.Helper()
	folder = netlog.NewFolder(t.TempDir())
	server, err := netlog.Listen("127.0.0.1:0", folder, netlog.NewLogbook(io.Discard))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Shutdown(context.Background()) })
	return server.Addr().String(), folder
}

func TestSendDeliversEachGameThatTheWireCanExpress(t *testing.T) {
	address, folder := startRecordServer(t)
	got := runPig(t, "", "send", sampleRecords+"good/goal-10.txt", sampleRecords+"good/two-games.txt", "--server", address)
	if got.code != exitFailure || !strings.Contains(got.stderr, "goal-10.txt:1: not sent: the game is to 10") {
		t.Errorf("got %+v", got)
	}
	if games, err := netlog.ReadPath(folder.Path()); len(games) != 2 || strings.Count(got.stdout, "sent to "+address) != 2 {
		t.Errorf("stored %d games, %v; printed %q", len(games), err, got.stdout)
	}
}

func TestSendIsQuietOnStandardErrorWhenAllIsWell(t *testing.T) {
	address, _ := startRecordServer(t)
	if got := runPig(t, "0:0:0:0:ROLL:3", "send", "-", "--done-line", "--server", address); got.code != exitOK || got.stderr != "" {
		t.Errorf("got %+v", got)
	}
}

func TestSendStopsAtABusyServerAndSaysWhatIsLeft(t *testing.T) {
	address, folder := startRecordServer(t)
	if err := os.WriteFile(folder.Path(), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	got := runPig(t, "", "send", sampleRecords+"good/two-games.txt", "--server", address)
	if got.code != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, "busy") || !strings.Contains(got.stderr, "1 more not tried") {
		t.Errorf("got %+v", got)
	}
}

func TestSendNeedsAServerWithASoundAddress(t *testing.T) {
	for _, args := range [][]string{{"send", "-"}, {"send", "-", "--server", "localhost:99999"}, {"send", "-", "--server", ""}} {
		if got := runPig(t, "", args...); got.code != exitUsage || !strings.Contains(got.stderr, "--server") {
			t.Errorf("%q: got %+v", args, got)
		}
	}
}
