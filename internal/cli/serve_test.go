package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pig/internal/host/room"
)

// serving runs pig serve until stop, which gives its exit code. line gives its next line of output.
func serving(t *testing.T, args ...string) (line func() string, stop func() int) {
	t.Helper()
	out, in, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		defer close(code)
		defer in.Close()
		code <- Program{Stdout: in, Stderr: in}.Run(ctx, append([]string{"serve"}, args...))
	}()
	stop = func() int { cancel(); return <-code }
	t.Cleanup(func() { stop(); out.Close() })
	lines := bufio.NewScanner(out)
	return func() string { lines.Scan(); return lines.Text() }, stop
}

func TestServePrintsItsAddressesAndFinishesARecordUnderWay(t *testing.T) {
	dir := t.TempDir()
	line, stop := serving(t, "--http", "off", "--records", "127.0.0.1:0", "--data", dir)
	address, _ := strings.CutPrefix(line(), "Send records to:")
	line()
	line()
	send := func(text string) net.Conn {
		conn, err := net.Dial("tcp", strings.TrimSpace(address))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		_, _ = io.WriteString(conn, text)
		return conn
	}
	slow := send("0:0:0:0:ROLL:4\n")
	bad := send("0:0:0:0:ROLL:7\n")
	if refusal := line(); !strings.Contains(refusal, "ERROR line 1") { // so the earlier one has been accepted
		t.Errorf("got %q", refusal)
	}
	bad.Close()
	go func() {
		_, _ = io.WriteString(slow, "0:0:0:4:END\n")
		_ = slow.(*net.TCPConn).CloseWrite()
	}()
	if code, last := stop(), line(); code != exitOK || !strings.Contains(last, "OK") {
		t.Errorf("exit %d after %q", code, last)
	}
	if _, err := os.Stat(filepath.Join(dir, "lobby.db")); err == nil {
		t.Error("a lobby that is off made its file")
	}
}

func TestServeTakesItsLimitsFromFlagsAndRemovesAGame(t *testing.T) {
	dir := t.TempDir()
	line, stop := serving(t, "--http", "127.0.0.1:0", "--records", "off", "--data", dir, "--max-games", "1")
	page := strings.TrimSpace(strings.TrimPrefix(line(), "Play in a browser:"))
	create := func() (status int, id string) {
		response, err := http.Post(page+"/api/games", "application/json", strings.NewReader(`{"name":"Pink"}`))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		return response.StatusCode, strings.TrimPrefix(response.Header.Get("Location"), "/api/games/")
	}
	_, id := create()
	if status, _ := create(); status != http.StatusServiceUnavailable {
		t.Errorf("a second game got %d", status)
	}
	if got := runPig(t, "", "serve", "remove", "--data", dir, strings.ToLower(id), id); got.code != exitFailure ||
		got.stdout != "Removed game "+id+".\n" || !strings.Contains(got.stderr, "has no game") {
		t.Errorf("got %+v", got)
	}
	stop()
	if got := runPig(t, "", "serve", "remove", "--data", dir, id); got.code != exitFailure || !strings.Contains(got.stderr, "no lobby is running") {
		t.Errorf("got %+v", got)
	}
}

func TestServeRefusesPlainlyAndLeavesNoFolder(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	dir := filepath.Join(t.TempDir(), "data")
	for _, c := range []struct {
		code        int
		args, cause string
	}{
		{exitFailure, "--http " + taken.Addr().String(), "already in use"},
		{exitFailure, "--records " + taken.Addr().String(), "already in use"},
		{exitUsage, "--http off --records off", "nothing to serve"},
		{exitUsage, "--http :99999", "--http"},
		{exitUsage, "--records=", "--records"},
		{exitUsage, "--max-rate 0", "--max-rate"},
		{exitUsage, "--expire 0", "--expire"},
		{exitUsage, "--pace -1s", "--pace"},
		{exitUsage, "oink", "oink"},
	} {
		got := runPig(t, "", append([]string{"serve", "--http", "127.0.0.1:0", "--records", "127.0.0.1:0", "--data", dir}, strings.Fields(c.args)...)...)
		if _, missing := os.Stat(dir); got.code != c.code || !strings.Contains(got.stderr, c.cause) || got.stdout != "" || missing == nil {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

func TestServeListsGamesAndRemovesThemByNameAddressOrAll(t *testing.T) {
	dir := t.TempDir()
	line, _ := serving(t, "--http", "127.0.0.1:0", "--records", "off", "--data", dir)
	page := strings.TrimSpace(strings.TrimPrefix(line(), "Play in a browser:"))
	for _, name := range []string{"Bot", "Bot", "Pink"} {
		response, err := http.Post(page+"/api/games", "application/json", strings.NewReader(`{"name":"`+name+`"}`))
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
	}
	for _, c := range []struct {
		args, want string
		code       int
	}{
		{"remove", "say what to remove", exitUsage},
		{"remove --all --name Bot", "say what to remove", exitUsage},
		{"remove --all K7M3P", "say what to remove", exitUsage},
		{"remove --address pupil", "not an IP address", exitFailure},
		{"remove --name bot", "removed: 2.", exitOK},
		{"games", "waiting  127.0.0.1  Pink\n", exitOK},
		{"remove --address 127.0.0.1", "removed: 1.", exitOK},
		{"remove --all", "removed: 0.", exitOK},
		{"games", "No game", exitOK},
	} {
		got := runPig(t, "", append(strings.Fields("serve "+c.args), "--data", dir)...)
		if got.code != c.code || !strings.Contains(got.stdout+got.stderr, c.want) {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

func TestServeListsOpensAndRemovesClasses(t *testing.T) {
	dir := t.TempDir()
	line, _ := serving(t, "--http", "127.0.0.1:0", "--records", "off", "--data", dir)
	page := strings.TrimSpace(strings.TrimPrefix(line(), "Play in a browser:"))
	var ids [2]string
	for i := range ids {
		response, err := http.Post(page+"/api/classes", "application/json", nil)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		ids[i] = path.Base(response.Header.Get("Location"))
	}
	for _, c := range []struct {
		args, want string
		code       int
	}{
		{"classes", "  0       0           open    127.0.0.1\n", exitOK},
		{"teach " + strings.ToLower(ids[0]), "Teach at " + page + "/class/" + ids[0] + "#key=", exitOK},
		{"teach 22222222", "no class with that code", exitFailure},
		{"remove " + ids[0], "Removed class " + ids[0], exitOK},
		{"remove " + ids[0], "no game or class", exitFailure},
		{"teach " + ids[0], "has been deleted", exitFailure},
		{"remove --before 1.8.2026", "YYYY-MM-DD", exitUsage},
		{"remove --before 2020-01-01", "Games removed: 0.", exitOK},
		{"remove --before 2999-01-01", "Removed class " + ids[1], exitOK},
		{"classes", "There is no class", exitOK},
	} {
		got := runPig(t, "", append(strings.Fields("serve "+c.args), "--data", dir)...)
		if got.code != c.code || !strings.Contains(got.stdout+got.stderr, c.want) {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

func TestServePrintsAnAddressThatHasChanged(t *testing.T) {
	pages, ticks := []string{"http://old", "http://old", "http://new"}, make(chan time.Time, 2)
	ticks <- time.Time{}
	ticks <- time.Time{}
	out, in := io.Pipe()
	go followAddress(t.Context(), ticks, func() (now room.Invitation) {
		now.Pages, pages = pages[:1], pages[1:]
		return now
	}, in)
	text := make([]byte, 200)
	if n, err := out.Read(text); err != nil || !strings.HasSuffix(string(text[:n]), "changed.\nPlay in a browser: http://new\n") {
		t.Errorf("got %q, %v", text[:n], err)
	}
}

func TestServeGivesItsAddressBeforeAnyFault(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "lobby.db"), []byte("oink"), 0o600); err != nil {
		t.Fatal(err)
	}
	line, _ := serving(t, "--http", "127.0.0.1:0", "--records", "off", "--data", dir)
	for _, want := range []string{"Play in a browser", "Records folder", "was damaged", "Ctrl+C", "fault"} {
		if got := line(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
