package cli

import (
	"encoding/csv"
	"encoding/json"
	"strings"
	"testing"
)

const handIns = "=Pink: hold at 20\nTeal: turn => 20\nGold: perfect\nBlue: turn < 20\n"

func TestALeagueNamesABadEntryAndRanksTheRest(t *testing.T) {
	got := runPig(t, handIns, "league", "-", "--json")
	var result struct {
		Strategies []struct{ Name string }
		Duels      []map[string]any
	}
	if err := json.Unmarshal([]byte(got.stdout), &result); err != nil || got.code != exitFailure || len(result.Strategies) != 3 {
		t.Fatalf("%v in %+v", err, got)
	}
	if result.Strategies[0].Name != "Gold" || result.Duels[0]["a"] != "=Pink" || !isChance(result.Duels[0]["second"], 1-0.5714984303) {
		t.Errorf("got %+v", result)
	}
	if !strings.Contains(got.stderr, "-:2 (Teal): for “at least”, type >=") || !strings.Contains(got.stderr, "note on -:4 (Blue)") {
		t.Errorf("got %s", got.stderr)
	}
}

func TestALeaguesCSVKeepsNamesAsText(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(runPig(t, handIns, "league", "-", "--csv").stdout)).ReadAll()
	if err != nil || len(rows) != 4 || strings.Join(rows[2][:3], "|") != "2|'=Pink|hold at 20" || rows[2][4] != "0.460080" || rows[2][5] != "" {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestALeagueWithoutRulesSaysWhy(t *testing.T) {
	for path, want := range map[string]string{t.TempDir(): "this has none", "nowhere": "no such file", "-": "is empty"} {
		if got := runPig(t, "", "league", path); got.code != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v", path, got)
		}
	}
}

func TestARoundRobinGoesOnWithoutThoseThatCannotPlay(t *testing.T) {
	got := runPig(t, "", "duel", "hold-at-0", "easy", "true", "oink", "hard")
	for _, want := range []string{"strategy 1: against \"true\": the game could never finish", "strategy 3", "strategy 4: unknown name"} {
		if !strings.Contains(got.stderr, want) {
			t.Errorf("got %s, want %q in it", got.stderr, want)
		}
	}
	if got.code != exitFailure || !strings.Contains(got.stdout, "1  hard") || !strings.Contains(got.stdout, "2  easy") {
		t.Errorf("got %+v", got)
	}
}
