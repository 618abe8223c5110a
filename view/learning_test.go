package view

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"pig/internal/desktop/settings"
)

func TestTheCoachIsOffUntilAskedAndNeverBlocks(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "5555")
	d.press(fyne.KeyI)
	d.expect("not %")
	test.Tap(d.button("Coach"))
	d.expect("Working out the odds")
	d.wait()
	d.expect("62.0% to win 38.0%", "This assumes a perfect opponent.")
	if d.control.Play.Game().Helped {
		t.Error("the game is marked before any help was used")
	}
	d.click("Hint")
	d.expect("Roll wins 62.0%, Hold 61.9%.")
	if !d.control.Play.Game().Helped {
		t.Error("the hint did not mark the game")
	}
	d.click("Lesson")
	d.expect("Lesson 1: Why 20?")
	d.press(fyne.KeyEscape)
	d.press(fyne.KeyH)
	d.expect("not Roll wins")
}

func TestTheCoachWarnsOfAMistakeButNotOfACloseCall(t *testing.T) {
	warn := func(s *settings.Settings) { s.Coach, s.Warn = true, true }
	d := sitDown(t, "hold-at-20", 100, "2")
	d.control.Preferences.Change(warn)
	d.wait()
	d.press(fyne.KeyH)
	d.expect("Holding would be a blunder")
	d.click("Rethink")
	d.expectMoves("2")
	d.press(fyne.KeyH)
	d.click("Play anyway")
	d.expectMoves("2H")

	d = sitDown(t, "hold-at-20", 100, "5555")
	d.control.Preferences.Change(warn)
	d.wait()
	d.press(fyne.KeyH)
	d.expectMoves("5555H")
}

func TestAGameCanEndWithTheCoachOn(t *testing.T) {
	d := sitDown(t, "hold-at-20", 10, "2345")
	d.click("Coach")
	d.press(fyne.KeyH, fyne.KeyI)
	d.expect("You win!", "not Hint")
}
