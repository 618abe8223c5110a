package cli

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	flawlessGame = "# goal: 2\n0:0:0:0:ROLL:2\n0:0:0:2:END\n"
	passingGame  = "# goal: 2\n0:0:0:0:END\n0:0:1:0:ROLL:2\n0:0:1:2:END\n"
)

func TestReviewPrintsOneJSONObjectAGame(t *testing.T) {
	games := studyJSON[[]struct {
		Start, End   float64
		Luck, Errors [2]float64
		Moves        []map[string]any
	}](t, flawlessGame+passingGame, "review", "-")
	if len(games) != 2 || games[0].End != 1 || len(games[1].Moves) != 3 {
		t.Fatalf("got %+v", games)
	}
	g := games[1]
	if math.Abs(g.Start-6.0/7)+g.End+math.Abs(g.Errors[0]-5.0/7)+math.Abs(g.Luck[1]-1.0/7) > 1e-12 {
		t.Errorf("got %+v", g)
	}
	if pass := g.Moves[0]; pass["move"] != "hold" || pass["best"] != "roll" || pass["grade"] != "blunder" {
		t.Errorf("the pass is %v", pass)
	}
}

func TestReviewOfOneGameListsItsErrorsOrEveryMove(t *testing.T) {
	brief, full := runPig(t, passingGame, "review", "-").stdout, runPig(t, passingGame, "review", "--moves", "-").stdout
	for _, want := range []string{"71.4%  blunder: roll was better", "player 0 lost mostly by making worse choices.", "player 1 won mostly"} {
		if !strings.Contains(brief, want) || !strings.Contains(full, want) {
			t.Errorf("%q is missing:\n%s\n%s", want, brief, full)
		}
	}
	if strings.Contains(brief, "roll 2") || !strings.Contains(full, "roll 2") {
		t.Errorf("a good roll belongs only in the full list:\n%s\n%s", brief, full)
	}
}

func TestReviewRanksAFolderByNamesOrSendersAndReportsItsBadFiles(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"2026-01-05_10-00-00.000_10.0.0.7_0123456789abcdef.txt": passingGame,
		"lobby.txt": "# names: Pink, Teal\n" + flawlessGame,
		"wrong.txt": "0:0:0:0:ROLL:7\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := runPig(t, "", "review", folder)
	if got.code != exitFailure || !strings.Contains(got.stderr, "wrong.txt:1:") {
		t.Errorf("got %+v", got)
	}
	for _, want := range []string{"- 10.0.0.7 0.0% 1 1 0", "- Pink - 0 1 1", "- Teal - 0 1 0"} {
		if !strings.Contains(strings.Join(strings.Fields(got.stdout), " "), want) {
			t.Errorf("got %s, want %q in it", got.stdout, want)
		}
	}
}

func TestAReviewSpeaksToAPlayerWithoutAName(t *testing.T) {
	got := runPig(t, "# names: You, Teal\n"+passingGame, "review", "-").stdout
	if !strings.Contains(got, "For you the win chance") || !strings.Contains(got, "You had ") || strings.Contains(got, "You's") {
		t.Errorf("got %s", got)
	}
}
