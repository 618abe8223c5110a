package view

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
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
	if want := (controller.Setup{Opponent: "keep-pace", Goal: 50, First: controller.Computer}); d.Stored.Setup != want {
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
	page := d.front()
	test.Type(d.fields()[0], "Snout")
	var choices []*choice
	d.visit(func(object fyne.CanvasObject) {
		if c, ok := object.(*choice); ok {
			choices = append(choices, c)
		}
	})
	choices[1].choose(2)
	if got := theme.Color(inkPaper); got != rgba(palette[inkPaper][1]) {
		t.Errorf("the dark theme's paper is %v", got)
	}

	// Passing over the classic server on the way must not choose it.
	choices[2].choose(classicServer)
	choices[2].choose(otherServer)
	d.fields()[2].SetText("the class")
	d.press(fyne.KeyEscape)
	d.expect("An address has no spaces.")
	if !d.isFront(page) || d.controller.Settings().Destination.Server != "" {
		t.Fatalf("left with %+v", d.controller.Settings())
	}

	d.fields()[2].SetText(" class ")
	d.click("Done")
	d.expect("Snout")
	if d.Stored.Destination.Server != "class:4502" || d.Stored.Theme != controller.DarkTheme {
		t.Errorf("stored %+v", d.Stored)
	}
}

func TestTheRecordsFolderOpens(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Open records folder")
	if !slices.Equal(d.hostLog, []string{"browse file:///class%20records"}) {
		t.Errorf("got %v", d.hostLog)
	}
}

func TestHostingStartsShowsGamesAndStops(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Host on this network")
	d.expect("http://192.0.2.7:8080", "192.0.2.7:4502", "0 games under way")

	d.hosted = []controller.HostedGame{{ID: "PIGS", Names: [2]string{"<b>Pink</b>", "Teal"}, Scores: [2]int{12, 30}, Goal: 100}}
	d.wait()
	d.expect("<b>Pink</b> against Teal", "12–30")
	d.visit(func(object fyne.CanvasObject) {
		switch control := object.(type) {
		case *toggle:
			defer test.Tap(control)
		case *list:
			control.Select(0)
		}
	})
	d.click("Remove")

	d.pick("Quit")
	d.expect("Quit while hosting?")
	d.click("Keep hosting")
	d.click("Stop hosting")
	d.click("Stop")
	want := "start, claims on, browse http://localhost:8080, claims off, remove PIGS, stop"
	if got := strings.Join(d.hostLog, ", "); got != want {
		t.Errorf("got %s", got)
	}
}
