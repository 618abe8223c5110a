package view

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"pig/internal/desktop/settings"
	"pig/internal/dev/fakes"
	"pig/internal/history"
	"pig/model"
)

var (
	usual = model.Rules{Goal: 100}
	timid = [2]history.Choices{{Decisions: 20, Stake: 1, HeldEarly: 0.125}, {Decisions: 20, Stake: 1, RolledLong: 0.5}}
)

func TestHistorySaysWhoseFigureIsWhoseAndProgressWhatToPractise(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	game := history.Summary{
		Rules: usual, Players: model.Players{{Name: "Pink"}, {Name: "Teal", Strategy: "hold-at-20"}},
		Result:     model.Result{Scores: []int{40, 102}, Over: true, Winner: 1},
		Assessment: history.Assessment{Choices: timid},
	}
	friends, family := game, game
	friends.Players, friends.Rules.Variant = fakes.Pair(""), model.BigPig
	family.Rules, family.Players = usual.WithSeats(3), model.Players{{Name: "Pink"}, {Name: "Teal"}, {Name: "Violet"}}
	family.Scores = append(slices.Clone(family.Scores), 0)
	d.Overview = []history.Summary{game, friends, family}
	d.click("History")
	d.expect("Lost 40–102 against Medium", "Teal beat Pink 102–40", "Accuracy: Pink 87.5%, Teal 50.0%", "Big Pig", "Teal won, 40–102–0", "Pink · Teal · Violet")
	d.click("Pink")
	d.openRow(1)
	d.expect("Teal beat Pink", "not against Medium")
	d.pick("Progress")
	d.expect("Your last game", "Accuracy 87.5%", "holding too early", "day by day", "to get a rating", "Lessons done: 0 of 4")
	d.click("Practise that")
	d.expect("Practice", "Opponent")
}

func TestHistoryListsGamesAndContinuesAnUnfinishedOne(t *testing.T) {
	d := sitDown(t, "keep-pace", 100, "1 4H")
	if err := d.control.Play.NewGame(settings.Default().Setup, settings.Names{}); err != nil {
		t.Fatal(err)
	}
	waiting := history.Delivery{Key: "won", To: history.Destination{Server: "class:4502"}, State: history.Waiting, Reason: "no answer"}
	you := [2]string{"You", "Computer"}
	d.Overview = []history.Summary{
		{
			Key: d.Interrupted, Number: 0, Rules: usual, Players: model.Players{{Name: you[0]}, {Name: you[1], Strategy: "keep-pace"}},
			Result: model.Result{Scores: []int{0, 4}},
		},
		{
			Key: "won", Number: 1, Rules: usual, Helped: true, Delivery: waiting, Players: model.Players{{Name: you[0]}, {Name: you[1], Strategy: "optimal"}},
			Result:     model.Result{Scores: []int{101, 65}, Over: true, Faces: [2][6]int32{{10, 10, 10, 10, 10, 10}}},
			Assessment: history.Assessment{PerfectChance: 0.53, Choices: timid},
		},
	}
	d.click("History")
	d.expect("Unfinished 0–4 against Hard", "Won 101–65 against Perfect", "Accuracy 87.5%: better than Easy", "with help", "1 record is waiting")
	d.expect("Not saved yet", "No. 1", "not No. 0")
	d.click("Retry now")
	if !slices.Equal(d.Retried, []history.Key{"won"}) {
		t.Errorf("retried %v", d.Retried)
	}
	d.Publish(history.Delivery{Key: "won", To: waiting.To, State: history.Sent})
	d.wait()
	d.expect("sent", "not waiting")

	d.press(fyne.KeyRight)
	d.expect("about 1 1 1 Perfect", "without help", "1 game was left unfinished. 1 game with help")
	d.press(fyne.KeyRight)
	d.expect("You: 60 rolls", "fair range 5 to 16")
	d.press(fyne.KeyEscape)
	d.click("History")
	d.press(fyne.KeyReturn)
	d.click("Review")
	d.press(fyne.KeyEscape, fyne.KeyReturn)
	d.click("Continue")
	if !d.control.Play.Game().Helped {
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

func TestAChartsScaleShowsAWeeksGainNearTheTop(t *testing.T) {
	chart := dateChart{values: []float64{0.982, 0.991}, stops: accuracyStops}
	stops := chart.shownStops()
	if gain := placeAmong(stops, 0.991) - placeAmong(stops, 0.982); !slices.Equal(stops, []float64{0.98, 0.99, 0.995}) || gain < 0.4 {
		t.Errorf("on %v it takes %v of the height", stops, gain)
	}
}
