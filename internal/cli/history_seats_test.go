package cli

import (
	"strings"
	"testing"
	"time"

	"pig/internal/history"
	"pig/internal/storage"
	"pig/model"
)

// folderWithFamilyGame holds a game of big-pig to 30 for three, which the computer wins from its head start.
func folderWithFamilyGame(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	games := storage.OpenHistory(dir, storage.HistoryOptions{})
	defer games.Close()
	moves, err := model.BigPig.ParseMoves("14 H 64 H")
	saved := history.Game{
		Key: "a", Started: time.Date(2026, 3, 4, 15, 6, 7, 0, time.Local),
		Match: model.Match{Record: model.Record{
			Rules: model.Rules{Goal: 30, Variant: model.BigPig, HeadStarts: [model.MaxSeats]int{2: 20}}.WithSeats(3), Moves: moves,
		}, Seed: "oink"},
	}
	saved.Players = model.Players{{Name: "Pink"}, {Name: "Teal"}, {Name: "=Hard", Strategy: "keep-pace"}}
	games.Finish(saved, nil)
	if _, unread := games.Overview(); err != nil || unread != nil { // it waits for the writes
		t.Fatal(err, unread)
	}
	return dir
}

func wantPrinted(t *testing.T, got outcome, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if got.code != exitOK || !strings.Contains(strings.Join(strings.Fields(got.stdout), " "), part) {
			t.Errorf("%+v lacks %q", got, part)
		}
	}
}

func TestHistoryShowsEverySeat(t *testing.T) {
	dir := folderWithFamilyGame(t)
	wantPrinted(t, runPig(t, "", "history", "--data", dir),
		"Pink Teal, =Hard (keep-pace) 30, big-pig, 3 seats, head starts 0 0 20 0-0-30 lost to =Hard")
	wantPrinted(t, runPig(t, "", "history", "--json", "--data", dir),
		`"scores":[0,0,30],"moves":4,"winner":2,"dice":"big-pig","head_starts":[0,0,20]`,
		`"names":["Pink","Teal","=Hard"]`, `"errors":null`, `"strategies":["","","keep-pace"]`)
	wantPrinted(t, runPig(t, "", "history", "--csv", "--data", dir),
		"reason,accuracy0,accuracy1,dice,seats,strategy0,head_start0,strategy1,head_start1,name2,score2,", ",big-pig,3,,0,,0,'=Hard,30,keep-pace,20,,")
}

func TestAGameOfThreeIsCheckedAndGetsStandingsInPlaceOfChances(t *testing.T) {
	const why = "no chances are shown"
	record := runPig(t, "", "export", "--data", folderWithFamilyGame(t)).stdout
	wantPrinted(t, runPig(t, record, "check", "-"),
		"Pink vs Teal vs =Hard; goal 30, big-pig, 3 seats, head starts 0 0 20; 4 moves, 0 to 0 to 30, player 2 won; the dice match the seed")
	wantPrinted(t, runPig(t, record, "review", "-"), "Lost to 1s 1 =Hard 30 10 0 2 Pink 0 0 0 2 Teal", why)
	wantPrinted(t, runPig(t, record, "review", "--json", "-"), `"winner":2,"standings":[{"player":2,"place":1,"score":30,"best_turn":10,`, why)
	wantPrinted(t, runPig(t, record+flawlessGame, "review", "-"), "- Player 1 - 0 1 1", "Games not ranked: 1.", why)
}

func TestTwoDiceAreReviewedByTheirOwnChances(t *testing.T) {
	// Anything but a single 1 wins: 26 throws of 36, so the first player wins 36 games of 46.
	const record = "# goal: 4, big-pig\n0:0:0:0:ROLL:1:1\n0:0:0:25:END\n"
	wantPrinted(t, runPig(t, record, "review", "--moves", "-"), "goal 4, big-pig, 2 moves", "roll 1 1", "from 78.3% to 100.0%")
}

func TestARankingLeavesOutTheSeatsOfComputers(t *testing.T) {
	got := runPig(t, "# names: Perfect, Pink\n# computer seats: 0\n"+flawlessGame+"# names: Teal, Hard\n# computer seats: 1\n"+flawlessGame, "review", "-")
	wantPrinted(t, got, "- Pink", "- Teal")
	if strings.Contains(got.stdout, "Perfect") || strings.Contains(got.stdout, "Hard") {
		t.Errorf("got %s", got.stdout)
	}
}

func TestAGameAgainstAComputerInSeat0IsToldFromThePersonsSide(t *testing.T) {
	row := newHistoryRow(history.Summary{
		Rules: model.Rules{Goal: 20}, Players: model.Players{{Name: "Computer", Strategy: "hold-at-10"}, {Name: "Kim"}},
		Result:     model.Result{Scores: []int{21, 8}, Over: true},
		Assessment: history.Assessment{Assessed: true, Errors: 0.25, Choices: [2]history.Choices{1: {Decisions: 4, Stake: 0.2, HeldEarly: 0.1}}},
	})
	table := strings.Join(strings.Fields(historyTable([]historyRow{row})), " ")
	if row.Opponent != "hold-at-10" || !strings.HasSuffix(table, "Kim hold-at-10 20 8-21 lost 50.0% 10.0%") {
		t.Errorf("against %s: %s", row.Opponent, table)
	}
}
