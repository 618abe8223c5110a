package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// Release 1.1.0 wrote family.db, with up to six seats, other dice, head starts and dropouts, and printed the other two files from it.
func TestTheLastReleasesGamesArePrintedAsItPrintedThem(t *testing.T) {
	const released = "../storage/testdata/1.1.0/"
	started := regexp.MustCompile(`"started":"[^"]*"`) // which is in the local time zone
	read := func(name string) []byte {
		content, err := os.ReadFile(released + name)
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pig.db"), read("family.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, args := range map[string][]string{"family.txt": {"export"}, "family.json": {"history", "--json"}} {
		if got := runPig(t, "", append(args, "--data", dir)...); started.ReplaceAllString(got.stdout, "") != started.ReplaceAllString(string(read(name)), "") {
			t.Errorf("pig %v printed %+v", args, got)
		}
	}
}
