package packaging

import (
	"compress/gzip"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// run runs a script from the project's root, with bin as the first or only folder on PATH.
func run(t *testing.T, path, script string, args ...string) (string, error) {
	t.Helper()
	command := exec.Command("/bin/sh", append([]string{"internal/dev/packaging/" + script}, args...)...)
	command.Dir, command.Env = "../../..", append(os.Environ(), "PATH="+path)
	output, err := command.CombinedOutput()
	return string(output), err
}

func writeProgram(t *testing.T, path, script string) {
	t.Helper()
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o755); err != nil {
		t.Fatal(err)
	}
}

func find(t *testing.T, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestMakeNamesAMissingOrOldGoAndHowToGetOne(t *testing.T) {
	bin := t.TempDir()
	writeProgram(t, filepath.Join(bin, "sed"), "exec "+find(t, "sed")+` "$@"`)
	for _, want := range []string{"no go on PATH", "this is go version go1.19.8"} {
		output, err := run(t, bin, "needs.sh", "build")
		if err == nil || !strings.Contains(output, want) || !strings.Contains(output, "needs Go 1.26 or later") || !strings.Contains(output, "go.dev/dl") {
			t.Errorf("got %q, %v; want %q in it", output, err, want)
		}
		writeProgram(t, filepath.Join(bin, "go"), "echo go version go1.19.8 linux/amd64")
	}
}

func TestGosLicenceIsFoundWhereGOROOTHasNone(t *testing.T) {
	bin := t.TempDir()
	// Listing every system's modules would fetch them, and is not what is tested.
	writeProgram(t, filepath.Join(bin, "go"), `case "$*" in "env GOROOT") echo `+bin+` ;; *-deps*) ;; *) exec `+find(t, "go")+` "$@" ;; esac`)
	output, err := run(t, bin+":"+os.Getenv("PATH"), "notices.sh")
	if err != nil || !strings.Contains(output, "== Go ==") || !strings.Contains(output, "The Go Authors") {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestInstallingGivesAManPageAndPutsTheCompletionWhereZshLooks(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program")
	}
	stage := t.TempDir()
	pig := filepath.Join(stage, "pig")
	if output, err := exec.Command("go", "build", "-o", pig, "pig").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for prefix, needsHint := range map[string]bool{"/usr/local": false, "/home/pink/.local": true} {
		output, err := run(t, os.Getenv("PATH"), "install.sh", pig, prefix, stage)
		if _, missing := os.Stat(stage + prefix + "/share/zsh/site-functions/_pig"); err != nil || missing != nil || strings.Contains(output, "fpath") != needsHint {
			t.Fatalf("%s: got %q, %v, %v", prefix, output, err, missing)
		}
	}
	if output, err := run(t, os.Getenv("PATH"), "install.sh", pig, "/usr", stage); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if pages, _ := filepath.Glob(stage + "/usr/share/man/man6/*"); len(pages) != 1 || filepath.Base(pages[0]) == "pig.6.gz" {
		t.Errorf("bsdgames has pig.6.gz, and the package %v", pages)
	}
	file, err := os.Open(stage + "/usr/local/share/man/man6/pig.6.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	packed, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	page, err := io.ReadAll(packed)
	if text := string(page); err != nil || !strings.Contains(text, ".SS pig duel") || !strings.Contains(text, `\-\-dice`) || strings.Contains(text, `(default "/`) {
		t.Errorf("got %s, %v", page, err)
	}
}
