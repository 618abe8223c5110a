package cli

import (
	"os"
	"strings"
	"testing"
)

func TestRankGivesARowForEachPersonUnderEachSetOfRules(t *testing.T) {
	whole, err := os.ReadFile(sampleRecords + "good/whole-game.txt")
	if err != nil {
		t.Fatal(err)
	}
	games := "# names: Pink, Teal\n" + flawlessGame +
		"# names: =Sam, =Sam\n# player ids: a1, b2\n# lobby game: K7M3P\n" + string(whole) +
		"# names: =SAM, Teal\n# player ids: a1, c3\n# lobby game: X4W9C\n" + string(whole)
	rows := studyJSON[[]map[string]any](t, games, "rank", "-")
	if len(rows) != 5 || rows[0]["name"] != "=Sam" || rows[0]["rank"] != 1.0 || !isChance(rows[0]["accuracy"], 0.9951415379) ||
		rows[0]["decisions"] != 46.0 || rows[0]["games"] != 2.0 || rows[1]["name"] != "=Sam (2)" || rows[1]["wins"] != 1.0 {
		t.Fatalf("got %v", rows)
	}
	for _, key := range []string{"rank", "accuracy"} {
		if value, there := rows[3][key]; !there || value != nil || rows[3]["goal"] != 2.0 {
			t.Errorf("without a decision: %v", rows[3])
		}
	}
	wantPrinted(t, runPig(t, games, "rank", "-", "--csv"), "'=Sam,1,0.995142,46,2,0,100,classic")
	text := runPig(t, games, "rank", "-")
	wantPrinted(t, text, "1 =Sam 99.5% 46 2 0 better than Hard", "Games to 2")
	if !strings.HasPrefix(text.stdout, "Games to 100") {
		t.Errorf("got %s", text.stdout)
	}
	if reviewed := runPig(t, games, "review", "-"); reviewed != text {
		t.Errorf("review gave %+v", reviewed)
	}
}
