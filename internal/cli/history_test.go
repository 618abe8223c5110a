package cli

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"pig/internal/history"
	"pig/internal/storage"
	"pig/internal/words"
	"pig/model"
)

// folderWithHistory holds games to 10 with the dice of the seed oink: 1 was
// lost and refused, 2 is unfinished after a roll that reaches the goal, and a third has no move.
func folderWithHistory(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	games := storage.OpenHistory(dir, storage.HistoryOptions{})
	defer games.Close()
	game := func(key history.Key, letters string) history.Game {
		moves, err := model.Classic.ParseMoves(letters)
		if err != nil {
			t.Fatal(err)
		}
		return history.Game{
			Key: key, Started: time.Date(2026, 3, 4, 15, 6, 7, 8, time.Local),
			Match: model.Match{Record: model.Record{Rules: model.Rules{Goal: 10}, Moves: moves}, Seed: "oink", Players: model.Players{{Name: name}, {Name: "Computer", Strategy: "hold-at-20"}}},
		}
	}
	to := history.Destination{Server: "teacher.example"}
	lost := game("a", "1 46H")
	lost.Ended = lost.Started.Add(time.Minute)
	games.Finish(lost, &to)
	games.Reserve("a")
	games.Report(history.Delivery{Key: "a", To: to, State: history.Refused, Reason: "@line 1"},
		words.New("sending.unsendable", words.With{"detail": "@line 1"}))
	games.Save(game("b", "1 46"))
	games.Save(game("c", ""))
	if _, err := games.Overview(); err != nil { // it waits for the writes
		t.Fatal(err)
	}
	return dir
}

func TestHistoryListsGamesWithMovesOldestFirst(t *testing.T) {
	got := runPig(t, "", "history", "--data", folderWithHistory(t, "Pink\x1b"))
	want := `ID  Started           Player    Opponent    Goal  Score  Result      Accuracy  Errors  Record
 1  2026-03-04 15:06  Pink\x1b  hold-at-20    10   0-10  lost                          refused by teacher.example (@line 1)
 2  2026-03-04 15:06  Pink\x1b  hold-at-20    10    0-0  unfinished
`
	if got != (outcome{stdout: want}) {
		t.Errorf("got %d, %s\n%s", got.code, got.stderr, got.stdout)
	}
}

func TestHistoryAgreesWithACheckOfTheExport(t *testing.T) {
	dir := folderWithHistory(t, "Pink,\n# goal: 50")
	var history, checked []map[string]any
	exported := runPig(t, "", "export", "--data", dir).stdout
	for games, got := range map[*[]map[string]any]outcome{
		&history: runPig(t, "", "history", "--json", "--data", dir),
		&checked: runPig(t, exported, "check", "--json", "-"),
	} {
		if err := json.Unmarshal([]byte(got.stdout), games); err != nil || len(*games) != 2 {
			t.Fatalf("got %+v, %v", got, err)
		}
	}
	for i := range checked {
		for _, key := range []string{"scores", "moves", "winner"} {
			if got, present := history[i][key]; !present || !reflect.DeepEqual(got, checked[i][key]) {
				t.Errorf("game %d: %s is %v, but check says %v", i+1, key, got, checked[i][key])
			}
		}
	}
}

func TestExportShowsTheSeedOfFinishedGamesOnly(t *testing.T) {
	dir := folderWithHistory(t, "Pink")
	for id, wantSeed := range map[string]bool{"1": true, "2": false} {
		got := runPig(t, "", "export", id, "--data", dir).stdout
		if strings.Contains(got, "oink") != wantSeed || !strings.Contains(got, model.Seed("oink").Hash()) {
			t.Errorf("game %s is\n%s", id, got)
		}
	}
}

func TestHistoryCSVRunsNoFormula(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", " +1": "' +1", "-1": "'-1", "\t=1": `\t=1`, "a;=1;@b": "a;'=1;'@b", `Pink, "Jr" - 2`: `Pink, "Jr" - 2`,
	} {
		got := runPig(t, "", "history", "--csv", "--data", folderWithHistory(t, name))
		lines, err := csv.NewReader(strings.NewReader(got.stdout)).ReadAll()
		first := []string{"1", "2026-03-04 15:06:07", want, "Computer", "hold-at-20", "10", "0", "10", "4", "1", "false", "", "refused", "teacher.example", "'@line 1", "", ""}
		if err != nil || len(lines) != 3 || !reflect.DeepEqual(lines[1], first) {
			t.Errorf("%q gave %q, %v", name, lines, err)
		}
	}
}

func TestAnEmptyHistoryCreatesNoFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	for line, want := range map[string]string{"history --json": "[]\n", "history": "No games yet in " + dir + ".\n", "export": ""} {
		if got := runPig(t, "", append(strings.Fields(line), "--data", dir)...); got != (outcome{stdout: want}) {
			t.Errorf("%s: got %+v", line, got)
		}
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was created")
	}
}

func TestHistoryAndExportNameWhatIsWrong(t *testing.T) {
	sound, damaged := folderWithHistory(t, "Pink"), t.TempDir()
	if err := os.WriteFile(filepath.Join(damaged, "pig.db"), []byte("oink"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, rule := range []struct {
		line, dir string
		code      int
		cause     string
	}{
		{"history --json --csv", sound, exitUsage, "not both"},
		{"history 1", sound, exitUsage, `"1"`},
		{"export last", sound, exitUsage, `"last" is not a game's ID`},
		{"export 1 3", sound, exitFailure, "no game 3"},
		{"history", damaged, exitFailure, "pig.db is damaged"},
		{"export", damaged, exitFailure, "pig.db is damaged"},
	} {
		got := runPig(t, "", append(strings.Fields(rule.line), "--data", rule.dir)...)
		if got.code != rule.code || !strings.Contains(got.stderr, rule.cause) || got.stdout != "" {
			t.Errorf("%s: got %+v", rule.line, got)
		}
	}
}

func TestHistoryGivesEachPersonsAccuracy(t *testing.T) {
	choices := [2]history.Choices{{Decisions: 4, Stake: 1, HeldEarly: 0.25}, {Decisions: 2, Stake: 1, Endgame: 0.5}}
	game := history.Summary{
		Rules: model.Rules{Goal: 100}, Players: model.Players{{Name: "Pink"}, {Name: "Teal", Strategy: "hold-at-20"}},
		Assessment: history.Assessment{Choices: choices},
	}
	alone := newHistoryRow(game)
	game.Players = model.Players{{Name: "Pink"}, {Name: "Teal"}}
	if got := alone.accuracies() + "; " + newHistoryRow(game).accuracies(); got != "75.0%; Pink 75.0%, Teal 50.0%" {
		t.Error(got)
	}
	game.Choices[1] = history.Choices{}
	if got, err := json.Marshal(newHistoryRow(game)); !strings.Contains(string(got), `"accuracy":[0.75,null],"decisions":[4,0]`) {
		t.Errorf("%s, %v", got, err)
	}
}
