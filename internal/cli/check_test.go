package cli

import (
	"strings"
	"testing"
)

const sampleRecords = "../../netlog/record/testdata/"

func TestCheckPrintsOneJSONObjectAGame(t *testing.T) {
	got := runPig(t, "0:0:0:0:END", "check", "--json", sampleRecords+"good/goal-10.txt", "-")
	want := `[{"scores":[11,0],"moves":4,"winner":0},{"scores":[0,0],"moves":1,"winner":null}]` + "\n"
	if got != (outcome{exitOK, want, ""}) {
		t.Errorf("got %+v", got)
	}
}

func TestCheckReportsEveryBadFileAndStillChecksTheRest(t *testing.T) {
	got := runPig(t, "", "check", sampleRecords+"bad", sampleRecords+"good/opening.txt", "gone.txt")
	if got.code != exitFailure || !strings.HasSuffix(got.stdout, "opening.txt:1: 8 moves, 23 to 0, unfinished\n") {
		t.Errorf("got %+v", got)
	}
	for _, want := range []string{"face-seven.txt:2: ", "scores-swapped.txt:5: ", "gone.txt: "} {
		if !strings.Contains(got.stderr, want) {
			t.Errorf("%q lacks %q", got.stderr, want)
		}
	}
}

func TestCheckVouchesOnlyForDiceThatItChecked(t *testing.T) {
	const hash = "# hash: 1cba0a8cbda7ed5f7a66e753de4062c4974965b5db0b3c127c7a17864936a2c3\n"
	for notes, want := range map[string]string{
		"":                      "unfinished\n",
		hash:                    "cannot be checked without the seed\n",
		"# seed: oink\n":        "the dice match the seed\n",
		"# seed: oink\n" + hash: "the dice match the seed and its hash\n",
	} {
		if got := runPig(t, notes+"0:0:0:0:ROLL:1", "check", "-"); !strings.HasSuffix(got.stdout, want) {
			t.Errorf("%q: got %+v", notes, got)
		}
	}
	if got := runPig(t, "# seed: oink\n0:0:0:0:ROLL:6", "check", "--json", "-"); got.code != exitFailure || got.stdout != "" {
		t.Errorf("got %+v", got)
	}
}

func TestCheckKeepsNamesFromSteeringTheTerminal(t *testing.T) {
	got := runPig(t, `# names: "\x1b[2J\n", Teal`+"\nDONE", "check", "-")
	if !strings.HasPrefix(got.stdout, `-:1: \x1b[2J\n vs Teal; 0 moves`) {
		t.Errorf("got %+v", got)
	}
}

func TestCheckNeedsAFile(t *testing.T) {
	if got := runPig(t, "", "check"); got.code != exitUsage {
		t.Errorf("got %+v", got)
	}
}
