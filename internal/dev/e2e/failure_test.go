//go:build linux && cgo

package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"pig/netlog"
)

func TestCommandsPrintNothingStrayAndStoreNothing(t *testing.T) {
	for _, args := range [][]string{
		{"--version"}, {"--help"}, {"odds", "0", "0", "20"}, {"check", wholeGame}, {"review", wholeGame},
		{"history"}, {"export"}, {"completion", "bash"},
	} {
		pig := start(t, built(t, "pig"), nil, args...)
		code := pig.end(0)
		if stored, _ := os.ReadDir(pig.home); code != 0 || pig.stderr.String() != "" || len(stored) > 0 {
			t.Errorf("pig %v: exit %d, stored %v, printed %q", args, code, stored, &pig.stderr)
		}
	}
}

// Only Go's order of initialisation sees to this, and a new import could change it.
func TestFynesVariablesAreSetBeforeItReadsThem(t *testing.T) {
	pig := start(t, built(t, "pig"), []string{"GODEBUG=inittrace=1"}, "--version")
	pig.end(0)
	_, later, _ := strings.Cut(pig.stderr.String(), "init pig/internal/desktop/fyneenv ")
	for _, reader := range []string{"fyne.io/fyne/v2/internal/cache", "fyne.io/fyne/v2/lang"} {
		if !strings.Contains(later, "init "+reader+" ") {
			t.Errorf("%s does not start after fyneenv", reader)
		}
	}
}

func expectOneMessage(t *testing.T, pig *process, cause string) {
	t.Helper()
	code, message := pig.end(0), pig.stderr.String()
	if code != 1 || strings.Count(message, "\n") != 1 || !strings.Contains(message, cause) {
		t.Errorf("exit %d, printed %q", code, message)
	}
}

func TestNoDisplayGivesAMessage(t *testing.T) {
	expectOneMessage(t, start(t, built(t, "pig"), nil), "no display")
	// A name that X refuses without trying to connect.
	expectOneMessage(t, start(t, built(t, "pig"), []string{"DISPLAY=nowhere"}), "display cannot be opened")
}

func TestWithoutOpenGLTheSystemsDialogAndTheLogSayWhy(t *testing.T) {
	tools, data := t.TempDir(), t.TempDir()
	shown := filepath.Join(tools, "shown")
	if err := os.WriteFile(filepath.Join(tools, "zenity"), []byte("#!/bin/sh\necho \"$@\" >"+shown+"\nexit 1\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	env := []string{"DISPLAY=" + startDisplay(t), "PATH=" + tools, "MESA_GL_VERSION_OVERRIDE=1.1"}
	expectOneMessage(t, start(t, built(t, "pig"), env, "--data", data), "OpenGL")
	for _, file := range []string{shown, filepath.Join(data, "pig.log")} {
		if text, err := os.ReadFile(file); !strings.Contains(string(text), "needs OpenGL") {
			t.Errorf("%s holds %q, %v", file, text, err)
		}
	}
}

func TestWithoutOpenGLTheBrowserIsOffered(t *testing.T) {
	tools := t.TempDir()
	opened := filepath.Join(tools, "opened")
	for name, script := range map[string]string{
		"zenity":   "[ $1 = --question ] || until [ -s " + opened + " ]; do :; done", // yes, and closed once the browser is open
		"xdg-open": "echo $1 >" + opened,
	} {
		if err := os.WriteFile(filepath.Join(tools, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	pig := start(t, built(t, "pig"), []string{"DISPLAY=" + startDisplay(t), "PATH=" + tools, "MESA_GL_VERSION_OVERRIDE=1.1"}, "--data", t.TempDir())
	code := pig.end(0)
	if page, _ := os.ReadFile(opened); code != 0 || !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\?play=computer\n$`).Match(page) {
		t.Errorf("exit %d, opened %q, printed %q", code, page, &pig.stderr)
	}
}

func TestTheServerOutlivesWhateverReadsItsOutput(t *testing.T) {
	server := exec.Command(built(t, "pig"), "serve", "--http", "off", "--records", "127.0.0.1:0", "--data", t.TempDir())
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	greeting, _ := bufio.NewReader(output).ReadString('\n')
	output.Close()

	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(greeting)
	if receipt := netlog.Send(t.Context(), address, "", sampleGame(t), false); receipt.Outcome != netlog.Accepted {
		t.Errorf("after %q: %+v", greeting, receipt)
	}
	_ = server.Process.Signal(syscall.SIGTERM) // it writes its last lines before it ends
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
}

// On macOS the working folder changes as the window opens.
func TestARelativeDataFolderIsFixedBeforeTheWindowOpens(t *testing.T) {
	program, here := built(t, "pig"), t.TempDir()
	t.Chdir(here)
	expectOneMessage(t, start(t, program, []string{"DISPLAY=nowhere"}, "--data", "games"), filepath.Join(here, "games", "pig.log"))
}
