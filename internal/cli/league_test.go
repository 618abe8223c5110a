package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"path/filepath"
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
	for path, want := range map[string]string{t.TempDir(): "no rules here", "nowhere": "no such file", "-": "no rules here"} {
		if got := runPig(t, "", "league", path); got.code != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v", path, got)
		}
	}
}

func TestARoundRobinGoesOnWithoutThoseThatCannotPlay(t *testing.T) {
	got := runPig(t, "", "duel", "turn > me / opp", "easy", "oink", "hard")
	for _, want := range []string{"strategy 1: the rule fails at me=0, opp=0, turn=2. Dividing 0 by 0", "strategy 3: unknown name"} {
		if !strings.Contains(got.stderr, want) {
			t.Errorf("got %s, want %q in it", got.stderr, want)
		}
	}
	if got.code != exitFailure || !strings.Contains(got.stdout, "1  hard") || !strings.Contains(got.stdout, "2  easy") {
		t.Errorf("got %+v", got)
	}
}

func TestADuelAndALeagueGiveARuleTheSameMark(t *testing.T) {
	const rule = "turn >= 25 or me >= 85"
	duel := studyJSON[duelResult](t, "", "duel", rule, "perfect")
	league := studyJSON[roundRobin](t, "Pink: "+rule+"\nYardstick: perfect", "league", "-")
	if duel.Mean != league.Duels[0].Mean || fmt.Sprintf("%.3f", duel.Mean) != "0.473" {
		t.Errorf("%v in a duel, and %v in a league", duel.Mean, league.Duels[0].Mean)
	}
}

// marks are a league's names and means, from its CSV.
func marks(t *testing.T, sheet string) string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, row := range rows[min(1, len(rows)):] {
		all = append(all, row[1]+" "+row[3])
	}
	return strings.Join(all, ", ")
}

func TestHandInsAsPlatformsExportThemGetTheRightMarks(t *testing.T) {
	const clean = "Teal Heron 0.537600, Pink Otter 0.522876, Olive Newt 0.439524"
	for sample, want := range map[string]struct {
		marks, said string
		code        int
	}{
		"form-difficulty-column.csv":   {clean, `the rules from column 4 ("Your rule")`, exitOK},
		"form-handed-in-twice.csv":     {clean, "pink@school.example handed in twice, so this later row counts", exitOK},
		"form-question-joins-name.csv": {clean, `the names are taken from column 2 ("Name"), and`, exitOK},
		"form-example-in-heading.csv":  {clean, "When do you hold?", exitOK},
		"form-no-answers.csv":          {"", "headings, and no rules", exitFailure},
		"moodle-right-answer.csv":      {"Teal Heron 0.563475, Olive Newt 0.436525", "(Pink Otter): there is no rule", exitFailure},
		"moodle-text":                  {clean, "", exitOK},
		"moodle-file":                  {clean, "", exitOK},
		"blackboard":                   {clean, "", exitOK},
		"pupil-label":                  {"teal 0.537600, pink 0.522876, olive 0.439524", "", exitOK},
		"pupil-if-else":                {"teal 0.563475, olive 0.436525", "pink.txt (pink): to choose between two tests, type", exitFailure},
	} {
		got := runPig(t, "", "league", "--csv", filepath.Join("testdata", "hand-ins", sample))
		if marks(t, got.stdout) != want.marks || got.code != want.code || !strings.Contains(got.stderr, want.said) {
			t.Errorf("%s: got %+v", sample, got)
		}
	}
}

func TestALeaguesOwnCSVReadsBackTheSame(t *testing.T) {
	first := runPig(t, "Name,Rule\n=Pink,\"turn >= 20 # safe\nor me > 60\"\nTeal,-turn <= -25 # a\\\\b\n", "league", "-", "--csv")
	if again := runPig(t, first.stdout, "league", "-", "--csv"); first.code != exitOK || again.stdout != first.stdout {
		t.Errorf("%+v, and then %+v", first, again)
	}
}

func TestANameInAnUnmarkedCodePageIsRankedAndNamed(t *testing.T) {
	league := runPig(t, "Name;R\xe8gle\nZo\xeb;turn >= 25\nTeal;turn >= 15 # s\xfbr\n", "league", "-", "--csv")
	if marks(t, league.stdout) != `Zo\xeb 0.563475, Teal 0.436525` || league.code != exitFailure || strings.Count(league.stderr, "as UTF-8") != 1 {
		t.Errorf("got %+v", league)
	}
	for command, code := range map[string]int{"check": exitOK, "review": exitOK, "rank": exitFailure} {
		if got := runPig(t, "# names: Zo\xeb\n0:0:0:0:ROLL:3\n", command, "-"); got.code != code || got.stdout == "" || !strings.Contains(got.stderr, "as UTF-8") {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}
