package view

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/model"
	"pig/view/internal/kit"
)

func TestNewGameByKeyboardAsksFirstAndRemembers(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "1 4H")
	d.pick("New game…")
	d.expect("wins 27.0% Easy", "42.9% Medium", "46.5% Hard", "46.9% Perfect")
	d.press(fyne.KeyDown, fyne.KeyTab, fyne.KeyTab, fyne.KeyRight)
	d.expect("32.8% Easy", "53.1% Perfect") // going first
	d.fields()[0].SetText("50")

	d.press(fyne.KeyReturn)
	d.expect("Leave the game you are playing?")
	d.press(fyne.KeyEscape)
	d.expectMoves("14H")
	d.press(fyne.KeyReturn, fyne.KeyReturn)
	d.expect("Hard", "The computer is playing")
	if want := (settings.Setup{Rules: model.Rules{Goal: 50}, First: 1}.WithStrategies("", "keep-pace")); d.Stored.Setup != want {
		t.Errorf("remembered %+v", d.Stored.Setup)
	}
}

func TestABadGoalIsExplained(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("New game…")
	for _, goal := range []string{"1", "1001", "ten", ""} {
		d.fields()[0].SetText(goal)
		d.click("Start game")
		d.expect("The goal is a whole number from 2 to 1000.")
	}
}

func TestSettingsTakeWhatIsTypedOnlyWhenItIsRight(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Settings")
	test.Type(d.fields()[0], "Snout")
	choices := all[*kit.Choice](d)
	choices[1].Choose(2)
	if got := theme.Color(kit.InkPaper); got != kit.RGBA(0x1E1820FF) {
		t.Errorf("the dark theme's paper is %v", got)
	}

	// Passing over the classic server on the way must not choose it.
	choices[2].Choose(int(controller.ClassicServer))
	choices[2].Choose(int(controller.OtherServer))
	d.fields()[2].SetText("the class")
	d.press(fyne.KeyEscape)
	d.expect("is not a server")
	if d.control.Preferences.Current().Destination.Server != "" {
		t.Fatalf("left with %+v", d.control.Preferences.Current())
	}

	d.fields()[2].SetText(" class ")
	d.click("Done")
	d.expect("Snout")
	if d.Stored.Destination.Server != "class:4502" || d.Stored.Theme != settings.DarkTheme {
		t.Errorf("stored %+v", d.Stored)
	}
}

func TestTheRecordsFolderOpens(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Open records folder")
	if !slices.Equal(d.Opened, []string{"/class records"}) {
		t.Errorf("got %v", d.Opened)
	}
}

func TestTheMacKeepsItsKeyForMinimize(t *testing.T) {
	if mac, other := shortcut("darwin", fyne.KeyM), shortcut("linux", fyne.KeyM); mac.Modifier != other.Modifier|fyne.KeyModifierShift || *mac == *other {
		t.Errorf("the map has %v on a Mac and %v elsewhere", mac, other)
	}
}

func TestTheNameIsSentOnlyToAServerOfOnesOwnAndOnRequest(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Settings")
	d.expect("not Send my name")
	d.fields()[0].SetText("Ann")
	all[*kit.Choice](d)[2].Choose(int(controller.OtherServer))
	d.fields()[2].SetText("class")
	toggles := all[*kit.Toggle](d)
	d.tap(toggles[len(toggles)-1])
	d.click("Done")
	if d.SentName != "Ann" || !d.Stored.SendName {
		t.Errorf("sends %q, stored %+v", d.SentName, d.Stored)
	}
}
