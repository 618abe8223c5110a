package cli

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func released(t *testing.T, name string) []byte {
	content, err := os.ReadFile("../storage/testdata/1.1.0/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func folderWithFamilyGames(t *testing.T) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pig.db"), released(t, "family.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// Release 1.1.0 wrote family.db, with up to six seats, other dice, head starts and dropouts, and printed the other two files from it.
func TestTheLastReleasesGamesArePrintedAsItPrintedThem(t *testing.T) {
	started := regexp.MustCompile(`"started":"[^"]*"`) // which is in the local time zone
	dir := folderWithFamilyGames(t)
	for name, args := range map[string][]string{"family.txt": {"export"}, "family.json": {"history", "--json"}} {
		if got := runPig(t, "", append(args, "--data", dir)...); started.ReplaceAllString(got.stdout, "") != started.ReplaceAllString(string(released(t, name)), "") {
			t.Errorf("pig %v printed %+v", args, got)
		}
	}
}

func TestAGameThatWasDamagedInTheLastReleasesFileStaysDamagedAndSpoilsNoOther(t *testing.T) {
	for _, damage := range []string{
		`dropouts = '"x"'`, `seating = '["x","y","z"]'`, `seating = ''`, `rules = '{'`,
		`rules = replace(rules, 'HeadStarts', 'HeadStartr')`, `seating = replace(seating, 'Strategy', 'Strategz')`,
	} {
		dir := folderWithFamilyGames(t)
		db, err := sql.Open("sqlite", filepath.Join(dir, "pig.db"))
		if err != nil {
			t.Fatal(err)
		}
		_, err = db.ExecContext(t.Context(), "UPDATE games SET "+damage+" WHERE number = 2")
		if err := errors.Join(err, db.Close()); err != nil {
			t.Fatal(err)
		}
		if got := runPig(t, "", "history", "--csv", "--data", dir); strings.Count(got.stdout, "\n") != 4 || !strings.Contains(got.stderr, "ame 2") {
			t.Errorf("with %s: %+v", damage, got)
		}
	}
}
