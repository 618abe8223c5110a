package view

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"pig/controller"
	"pig/internal/dev/fakes"
	"pig/model"
	"pig/view/internal/kit"
)

func TestTheCoachIsOffUntilAskedAndNeverBlocks(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "5555")
	d.press(fyne.KeyI)
	d.expect("not %")
	test.Tap(d.button("Coach"))
	d.expect("Working out the odds")
	d.wait()
	d.expect("62.0% to win 38.0%")
	if d.controller.Game().Helped {
		t.Error("the game is marked before any help was used")
	}
	d.click("Hint")
	d.expect("Roll wins 62.0%, Hold 61.9%.")
	if !d.controller.Game().Helped {
		t.Error("the hint did not mark the game")
	}
	d.press(fyne.KeyH)
	d.expect("not Roll wins")
}

func TestTheCoachWarnsOfAMistakeButNotOfACloseCall(t *testing.T) {
	warn := func(s *controller.Settings) { s.Coach, s.Warn = true, true }
	d := sitDown(t, "hold-at-20", 100, "2")
	d.controller.ChangeSettings(warn)
	d.wait()
	d.press(fyne.KeyH)
	d.expect("Holding would be a blunder")
	d.click("Rethink")
	d.expectMoves("2")
	d.press(fyne.KeyH)
	d.click("Play anyway")
	d.expectMoves("2H")

	d = sitDown(t, "hold-at-20", 100, "5555")
	d.controller.ChangeSettings(warn)
	d.wait()
	d.press(fyne.KeyH)
	d.expectMoves("5555H")
}

func TestAReviewStepsThroughTheGameAndAsksItsErrorsAgain(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "2H 1 "+strings.Repeat("5", 20))
	d.press(fyne.KeyH)
	d.wait()
	d.press(fyne.KeyV)
	d.expect("You won mostly because", "Accuracy", "Luck", "Blunder.", "Holding was better.")
	d.press(fyne.KeyHome)
	d.expect("1 of 24: You rolled with 0 at stake", "The best move.", "Roll wins 53.1%, Hold 46.9%.")
	d.press(fyne.KeyE)
	d.expect("2 of 24: You held with 2 at stake", "Rolling was better.")
	d.press(fyne.KeyRight)
	d.expect("3 of 24: Teal rolled")
	d.visit(func(object fyne.CanvasObject) {
		if g, ok := object.(*graph); ok {
			test.TapAt(g, fyne.NewPos(g.Size().Width, 50))
		}
	})
	d.expect("24 of 24")

	d.press(fyne.KeyT)
	d.expect("Try again: 1 of", "turn total 2", "Roll or hold?")
	d.press(fyne.KeyR, fyne.KeyH)
	d.expect("Right!")
	d.press(fyne.KeyReturn, fyne.KeyR)
	d.expect("Try again: 2 of", "Not quite")
}

func TestTheStrategyMapReadsOutWherePerfectPlayRollsAgain(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "55555555H 666666652H")
	d.pick("Strategy map")
	d.press(fyne.KeyRight)
	d.expect("You 41, opponent 49. Hold on 22–26, roll again from 27", "Rolls again later")
	for range 70 {
		d.press(fyne.KeyRight)
	}
	d.expect("You 99, opponent 49. Roll until you have the 1 you need.")
}

func TestDroppedRecordsAreReviewedOrRanked(t *testing.T) {
	game := func(sender, letters string) controller.OpenedGame {
		moves, _ := model.ParseMoves(letters)
		return controller.OpenedGame{Record: model.Record{Rules: model.Rules{Goal: 10}, Moves: moves}, Sender: sender, File: sender + ".txt"}
	}
	d := sitDown(t, "hold-at-20", 100, "")
	d.Files = map[string][]controller.OpenedGame{
		"/one":   {game("desk-1", "66H")},
		"/class": {game("desk-2", "2H 66H"), game("desk-3", "66H")},
	}
	drop := func(paths ...string) {
		var files []fyne.URI
		for _, path := range paths {
			files = append(files, storage.NewFileURI(path))
		}
		d.dropped(fyne.Position{}, files)
		d.wait()
	}

	drop("/one")
	d.expect("desk-1.txt", "desk-1 held with 12")
	drop("/class", "/bad")
	d.expect("1. desk-3", "2. desk-2", "1 file was left out")
	d.press(fyne.KeyDown, fyne.KeyReturn)
	d.expect("desk-2 lost mostly")
	pair := game("lobby", "1 2H 66H")
	pair.Names = [2]string{"Pink", "Teal"}
	d.Files["/pair"] = []controller.OpenedGame{pair}
	drop("/pair", "/one")
	d.expect("3. Teal")
	d.press(fyne.KeyPageDown, fyne.KeyReturn)
	d.expect("Pink against Teal", "Teal lost mostly", "Teal held with 2")
	d.press(fyne.KeyTab, fyne.KeyTab, fyne.KeyLeft)
	d.expect("Pink won mostly", "not Teal lost")

	drop("/class", "/class")
	d.click("Each player's mean…")
	d.expect("errors 0.0% a game 1. desk-3 won 2 of 2")

	drop("/bad")
	d.expect("/bad:2: a die has no 7")

	d.click("OK")
	drop(fakes.HomeFolder)
	d.expect("Nothing there is a Pig record", "not .jpg")
	d.click("See why…")
	d.expect("11000 files are not records")
	drop("/class", fakes.HomeFolder)
	d.click("Some files were left out")
	d.expect("11000 files are not records", "/home/a.jpg")

	pair.Names[1] = "Computer"
	d.Files["/pair"] = []controller.OpenedGame{pair}
	drop("/pair")
	if len(all[*kit.Choice](d)) != 1 {
		t.Error("a person named Computer has no side in the review")
	}
	pair.Names[1], pair.Computers[1] = "Easy", true
	crowd := game("lobby", "1")
	crowd.Record.Rules = crowd.Record.Rules.WithSeats(3)
	d.Files["/pair"] = []controller.OpenedGame{pair, crowd}
	drop("/pair")
	d.expect("1. Pink", "not . Easy", "1 file was left out")
}

func TestAGameCanEndWithTheCoachOn(t *testing.T) {
	d := sitDown(t, "hold-at-20", 10, "2345")
	d.click("Coach")
	d.press(fyne.KeyH, fyne.KeyI)
	d.expect("You win!", "100.0% to win")
}
