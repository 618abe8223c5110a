package view

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"pig/controller"
)

func TestHistoryListsGamesAndContinuesAnUnfinishedOne(t *testing.T) {
	d := sitDown(t, "keep-pace", 100, "1 4H")
	if err := d.controller.NewGame(controller.DefaultSettings().Setup); err != nil {
		t.Fatal(err)
	}
	waiting := controller.Delivery{Key: "won", To: controller.Destination{Server: "class:4502"}, State: controller.Waiting, Reason: "no answer"}
	d.Overview = controller.Overview{
		Games: []controller.GameSummary{
			{Key: d.Interrupted, Number: 0, Opponent: "keep-pace", Goal: 100, Scores: [2]int{0, 4}},
			{Key: "won", Number: 1, Opponent: "optimal", Goal: 100, Scores: [2]int{101, 65}, Finished: true, Helped: true, Assessed: true, Errors: 0.062, Delivery: waiting},
		},
		Levels: []controller.LevelTally{{Opponent: "optimal", Played: 7, Won: 3, PerfectWins: 3.71}},
		Faces:  [2][6]int{{10, 10, 10, 10, 10, 10}},
	}
	d.click("History")
	d.expect("Unfinished 0–4 against Hard", "Won 101–65 against Perfect", "errors 6.2%", "with help", "1 record is waiting")
	d.expect("Not saved yet", "No. 1", "not No. 0")
	d.click("Retry now")
	if !slices.Equal(d.Retried, []controller.GameKey{"won"}) {
		t.Errorf("retried %v", d.Retried)
	}
	d.Publish(controller.Delivery{Key: "won", To: waiting.To, State: controller.Sent})
	d.wait()
	d.expect("sent", "not waiting")

	d.press(fyne.KeyRight)
	d.expect("3.7 3 7 Perfect", "Your errors per game")
	d.press(fyne.KeyRight)
	d.expect("You: 60 rolls", "fair range 5 to 16")
	d.press(fyne.KeyEscape)
	d.click("History")
	d.press(fyne.KeyReturn)
	d.click("Review")
	d.press(fyne.KeyEscape, fyne.KeyReturn)
	d.click("Continue")
	if !d.controller.Game().Helped {
		t.Error("the review did not count as help")
	}
	d.expectMoves("14H")
	d.expect("Your turn. Roll the die.")
}

func TestTheFairRangeIsTheMiddleOfTheBinomial(t *testing.T) {
	// The 2.5% and 97.5% quantiles, from exact sums.
	for rolls, want := range map[int][2]int{0: {0, 0}, 1: {0, 1}, 6: {0, 3}, 60: {5, 16}, 600: {82, 118}, 6000: {944, 1057}} {
		if low, high := fairRange(rolls); [2]int{low, high} != want {
			t.Errorf("%d rolls: %d to %d, want %v", rolls, low, high, want)
		}
	}
}
