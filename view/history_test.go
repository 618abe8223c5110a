package view

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/model"
)

var (
	usual = model.Rules{Goal: 100}
	timid = [2]controller.Choices{{Decisions: 20, Stake: 1, HeldEarly: 0.125}, {Decisions: 20, Stake: 1, RolledLong: 0.5}}
)

func TestHistorySaysWhoseFigureIsWhoseAndProgressWhatToPractise(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	game := controller.GameSummary{Names: [2]string{"Pink", "Teal"}, Opponent: "hold-at-20", Rules: usual, AllScores: [model.MaxSeats]int{40, 102}, Finished: true, Winner: 1, Choices: timid}
	friends, family := game, game
	friends.Opponent, friends.Rules.Dice = controller.Friend, model.BigPig
	family.Rules, family.Seating = usual.WithSeats(3), controller.Seating{{Name: "Pink"}, {Name: "Teal"}, {Name: "Violet"}}
	d.Overview.Games = []controller.GameSummary{game, friends, family}
	if _, err := d.controller.Rename([2]string{"Kim"}); err != nil {
		t.Fatal(err)
	}
	d.click("History")
	d.expect("Lost 40–102 against Medium", "Teal beat Pink 102–40", "Accuracy: Pink 87.5%, Teal 50.0%", "Big Pig", "Teal won, 40–102–0", "Pink · Teal · Violet")
	d.pick("Progress")
	d.expect("played as “Kim”. 1 game under another name", "not Your last game")
	d.press(fyne.KeyEscape)
	if _, err := d.controller.Rename([2]string{"Pink"}); err != nil {
		t.Fatal(err)
	}
	d.click("History")
	d.pick("Progress")
	d.expect("not another name", "Your last game", "Accuracy 87.5%", "holding too early", "game by game")
	d.click("Practise that")
	d.expect("Practice", "Opponent")
}

func TestHistoryListsGamesAndContinuesAnUnfinishedOne(t *testing.T) {
	d := sitDown(t, "keep-pace", 100, "1 4H")
	if err := d.controller.NewGame(controller.DefaultSettings().Setup); err != nil {
		t.Fatal(err)
	}
	waiting := controller.Delivery{Key: "won", To: controller.Destination{Server: "class:4502"}, State: controller.Waiting, Reason: "no answer"}
	you := [2]string{"You", "Computer"}
	d.Overview = controller.Overview{
		Games: []controller.GameSummary{
			{Key: d.Interrupted, Number: 0, Names: you, Opponent: "keep-pace", Rules: usual, AllScores: [model.MaxSeats]int{0, 4}},
			{Key: "won", Number: 1, Names: you, PerfectChance: 0.53, Faces: [2][6]int32{{10, 10, 10, 10, 10, 10}},
				Opponent: "optimal", Rules: usual, AllScores: [model.MaxSeats]int{101, 65}, Finished: true, Helped: true, Choices: timid, Delivery: waiting},
		},
	}
	d.click("History")
	d.expect("Unfinished 0–4 against Hard", "Won 101–65 against Perfect", "Accuracy 87.5%: better than Easy", "with help", "1 record is waiting")
	d.expect("Not saved yet", "No. 1", "not No. 0")
	d.click("Retry now")
	if !slices.Equal(d.Retried, []controller.GameKey{"won"}) {
		t.Errorf("retried %v", d.Retried)
	}
	d.Publish(controller.Delivery{Key: "won", To: waiting.To, State: controller.Sent})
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
