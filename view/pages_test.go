package view

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/model"
	"pig/view/internal/kit"
)

func TestNewGameByKeyboardAsksFirstAndRemembers(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "1 4H")
	d.pick("New game…")
	d.expect("Easy Sprout", "Medium Bolt", "Hard Spike", "Perfect Ace", "not %", "not browser", "not class")
	d.press(fyne.KeyDown, fyne.KeyTab, fyne.KeyTab, fyne.KeyRight)
	d.fields()[0].SetText("50")

	d.press(fyne.KeyReturn)
	d.expect("Leave the game you are playing?")
	d.press(fyne.KeyEscape)
	d.expectMoves("14H")
	d.press(fyne.KeyReturn, fyne.KeyReturn)
	d.expect("Hard", "Spike is playing")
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
	choices := all[*kit.Choice](d)
	choices[1].Choose(2)
	if got := theme.Color(kit.InkPaper); got != kit.RGBA(0x1E1820FF) {
		t.Errorf("the dark theme's paper is %v", got)
	}

	// Passing over the classic server on the way must not choose it.
	choices[2].Choose(int(controller.ClassicServer))
	choices[2].Choose(int(controller.OtherServer))
	d.fields()[0].SetText("the class")
	d.press(fyne.KeyEscape)
	d.expect("is not a server")
	if d.control.Preferences.Current().Destination.Server != "" {
		t.Fatalf("left with %+v", d.control.Preferences.Current())
	}

	d.fields()[0].SetText(" class ")
	d.click("Done")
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
	d.expect("not name with each record")
	all[*kit.Choice](d)[2].Choose(int(controller.OtherServer))
	d.fields()[0].SetText("class")
	toggles := all[*kit.Toggle](d)
	d.tap(toggles[len(toggles)-1])
	d.click("Done")
	if !d.SendsNames || !d.Stored.SendName {
		t.Errorf("sends %v, stored %+v", d.SendsNames, d.Stored)
	}
}

func TestSettingsOpenOnTheChosenServerAndTestItWithoutChoosingAnother(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Settings")
	d.expect("not Test the server")
	d.press(fyne.KeyEscape)
	d.control.Preferences.Change(func(s *settings.Settings) { s.Destination.Server = "class:4502" })
	d.pick("Settings")
	d.inSight("class:4502")
	d.click("Test the server")
	d.inSight("It works")
	d.fields()[0].SetText("other")
	d.click("Test the server")
	d.inSight("That did not work")
	if !slices.Equal(d.Probed, []string{"class:4502", "other:4502"}) || d.Stored.Destination.Server != "class:4502" {
		t.Errorf("probed %v, stored %+v", d.Probed, d.Stored.Destination)
	}
}

func TestTheRecordPageShowsTheRecordAndSendsAnEarlierGame(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.playOut()
	d.click("Review")
	d.click("Record…")
	d.expect("# goal: 100", "not Send this game")
	d.control.Preferences.Change(func(s *settings.Settings) { s.Destination.Server = "class:4502" })
	d.pick("History")
	d.openRow(0)
	d.click("Record…")
	d.click("Send this game to class:4502")
	if len(d.Resent) != 1 || d.Resent[0] != d.Interrupted {
		t.Errorf("sent %v", d.Resent)
	}
}
