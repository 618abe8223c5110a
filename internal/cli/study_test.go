package cli

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// studyJSON runs a command that must succeed, and decodes what it printed.
func studyJSON[T any](t *testing.T, stdin string, args ...string) T {
	t.Helper()
	var value T
	got := runPig(t, stdin, append(args, "--json")...)
	if err := json.Unmarshal([]byte(got.stdout), &value); err != nil || got.code != exitOK || got.stderr != "" {
		t.Fatalf("%v: %v in %+v", args, err, got)
	}
	return value
}

func isChance(value any, want float64) bool {
	got, ok := value.(float64)
	return ok && math.Abs(got-want) < 1e-10
}

func TestOddsGivesBothChancesAndTheBetterMove(t *testing.T) {
	got := studyJSON[map[string]any](t, "", "odds", "41", "49", "22")
	if !isChance(got["roll"], 0.6012742530111) || !isChance(got["hold"], 0.6023047021448) || got["best"] != "hold" {
		t.Errorf("got %v", got)
	}
	if got := studyJSON[map[string]any](t, "", "odds", "0", "0", "0", "--goal", "2"); !isChance(got["roll"], 6.0/7) || got["best"] != "roll" {
		t.Errorf("to 2: got %v", got)
	}
	if text := runPig(t, "", "odds", "41", "49", "27").stdout; !strings.Contains(text, "Roll   65.6%  0.655581994072  best\n") {
		t.Errorf("got %s", text)
	}
}

func TestTheCommandsTakeHouseRules(t *testing.T) {
	for args, want := range map[string]float64{
		"0 0 0 --bad 1,6": 0.5187415066180, "0 0 20 --bad 2 --safe 2": 0.6202572393426, "0 0 0 --sides 2 --bad 2 --goal 2": 4.0 / 7,
		"90 90 22 --last-turn": 0.6812457550037, "80 104 0 --last-turn": 0.2996356176943, "0 0 0 --dice big-pig --bad 3 --safe 1": 0.5491159254128,
	} {
		if got := studyJSON[map[string]any](t, "", append([]string{"odds"}, strings.Fields(args)...)...); !isChance(got["roll"], want) {
			t.Errorf("%s: got %v", args, got)
		}
	}
	if got := studyJSON[map[string]any](t, "", "solve", "--sides", "10"); got["hold_at"] != 54.0 || !isChance(got["points"], 21.1323973334) || got["sides"] != 10.0 {
		t.Errorf("got %v", got)
	}
	if got := studyJSON[map[string]any](t, "", "duel", "optimal", "best-reply", "--last-turn"); !isChance(got["first"], 0.5279523237497) || got["last_turn"] != true {
		t.Errorf("got %v", got)
	}
	for args, want := range map[string]string{
		"0 0 0 --bad 7": "from 1 to 6, not 7", "0 0 0 --bad x": "--bad: give whole numbers", "0 0 0 --sides 8 --dice two-dice": "only with one die", "0 100 0": "OPP must be",
	} {
		if got := runPig(t, "", append([]string{"odds"}, strings.Fields(args)...)...); got.code != exitUsage || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestSolveSumsUpPerfectPlay(t *testing.T) {
	got := studyJSON[map[string]float64](t, "", "solve")
	if !isChance(got["first"], 0.5305927252737) || got["positions"] != 505_000 || got["rolls"] != 281_205 || got["roll_again_pairs"] != 2503 {
		t.Errorf("got %v", got)
	}
	if text := runPig(t, "", "solve").stdout; !strings.Contains(text, "53.1%") || !strings.Contains(text, " 0  21  22  23") {
		t.Errorf("got %s", text)
	}
}

func TestSolveWritesEveryPositionAsCSV(t *testing.T) {
	const goal = 30
	rows, err := csv.NewReader(strings.NewReader(runPig(t, "", "solve", "--csv", "--goal", "30").stdout)).ReadAll()
	if err != nil || len(rows) != 1+goal*goal*(goal+1)/2 {
		t.Fatalf("got %d rows, %v", len(rows), err)
	}
	if !slices.Equal(rows[0], []string{"me", "opp", "turn", "roll", "hold"}) ||
		!slices.Equal(rows[len(rows)-1], []string{"29", "29", "0", "0.85714285714286", "0.14285714285714"}) {
		t.Errorf("it runs from %v to %v", rows[0], rows[len(rows)-1])
	}
	row := rows[5000]
	roll, _ := strconv.ParseFloat(row[3], 64)
	if odds := studyJSON[map[string]any](t, "", "odds", row[0], row[1], row[2], "--goal", "30"); !isChance(odds["roll"], roll) {
		t.Errorf("%v, but odds says %v", row, odds)
	}
}

func TestADuelGivesTheFirstNamedSidesChances(t *testing.T) {
	got := studyJSON[map[string]any](t, "", "duel", "best-reply", "turn >= 20")
	if !isChance(got["first"], 0.5873676212) || !isChance(got["second"], 0.5223819724) || !isChance(got["mean"], 0.5548747968) {
		t.Errorf("got %v", got)
	}
	if text := runPig(t, "", "duel", "optimal", "hold-at-20").stdout; !strings.Contains(text, "57.1%  0.5714984303") {
		t.Errorf("got %s", text)
	}
}

func TestThreeStrategiesGiveATableWithTheStrongestFirst(t *testing.T) {
	args := []string{"duel", "hold-at-10", "optimal", "hold-at-20"}
	lines := strings.Split(runPig(t, "", args...).stdout, "\n")
	if got := strings.Fields(lines[3]); !slices.Equal(got, []string{"1", "optimal", "62.1%", "-", "54.0%", "70.1%"}) {
		t.Errorf("the first row is %v", got)
	}
	got := studyJSON[map[string][]map[string]any](t, "", args...)
	if len(got["duels"]) != 3 || got["strategies"][2]["name"] != "hold-at-10" || !isChance(got["duels"][2]["first"], 0.5714984303) {
		t.Errorf("got %v", got)
	}
}

func TestStudyCommandsRefuseBadInputWithItsCause(t *testing.T) {
	for _, c := range []struct {
		args  string
		code  int
		cause string
	}{
		{"odds 1 2", exitUsage, "three numbers"},
		{"odds 100 0 0", exitUsage, "ME must be a whole number from 0 to 99"},
		{"odds 0 x 0", exitUsage, "OPP"},
		{"odds -- 0 0 -1", exitUsage, "TURN"},
		{"odds 0 0 0 --goal 1001", exitUsage, "--goal"},
		{"solve --goal 1", exitUsage, "--goal"},
		{"solve --csv --json", exitUsage, "not both"},
		{"duel optimal", exitUsage, "from 2 to 100"},
		{"duel optimal turn>mee", exitUsage, "turn>mee\n         ^"},
		{"duel best-reply best-reply", exitUsage, "only one side"},
		{"duel turn>20%opp optimal", exitFailure, "me=0, opp=0, turn=2"},
		{"review", exitUsage, "name a record"},
		{"review missing.txt", exitFailure, "missing.txt"},
	} {
		if got := runPig(t, "", strings.Fields(c.args)...); got.code != c.code || got.stdout != "" || !strings.Contains(got.stderr, c.cause) {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

func TestColumnsLineUpWhateverTheText(t *testing.T) {
	table := columns{align: "lr"}
	table.add("豚豚", "1")
	table.add("e\u0301", "22")
	table.add("\n", "3")
	if got, want := table.String(), "豚豚   1\ne\u0301     22\n\\n     3\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestTheStudyCommandsTakeOtherDice(t *testing.T) {
	odds := studyJSON[map[string]any](t, "", "odds", "90", "20", "4", "--dice", "two-dice")
	solved := studyJSON[map[string]any](t, "", "solve", "--dice", "Big Pig")
	duel := studyJSON[map[string]any](t, "", "duel", "perfect", "optimal", "--dice", "two-dice")
	if !isChance(odds["roll"], 0.9572049477910) || solved["rolls"] != 357227.0 || solved["dice"] != "big-pig" || !isChance(duel["first"], 0.5195588938612) {
		t.Errorf("got %v, %v and %v", odds, solved, duel)
	}
}

func TestAFlagSaysWhatItTakes(t *testing.T) {
	for line, want := range map[string]string{
		"solve --goal abc":                      `--goal: give a whole number, not "abc"`,
		"solve --goal 99999999999999999999":     "--goal: give a smaller number",
		"solve --json=perhaps":                  "--json: give true or false",
		"--pace 5":                              "--pace: give a time with its unit",
		"solve --dice three":                    "--dice: the dice must be one of classic, two-dice, big-pig",
		"odds 0 0 0 --dice two-dice --goal 201": "from 2 to 200",
		"odds 0 0 -1":                           "cannot be negative",
	} {
		if got := runPig(t, "", strings.Fields(line)...); got.code != exitUsage || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestADuelNotesARuleThatSaysWhenToRoll(t *testing.T) {
	got := runPig(t, "", "duel", "easy", "turn < 20", "--json")
	if got.code != exitOK || !strings.Contains(got.stderr, "note on strategy 2: a rule says when to hold") || !json.Valid([]byte(got.stdout)) {
		t.Errorf("got %+v", got)
	}
}
