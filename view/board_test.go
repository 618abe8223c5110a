package view

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/model"
	"pig/view/internal/kit"
)

func (d *desk) expectButtons(roll, hold bool) {
	d.t.Helper()
	if d.button("Roll").Disabled() == roll || d.button("Hold").Disabled() == hold {
		d.t.Fatalf("want Roll %v and Hold %v at: %s", roll, hold, d.text())
	}
}

func TestThePromptAndButtonsFollowAWholeRound(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.expect("Your turn. Press Roll to start the race to 100.", "Medium")
	d.expectButtons(true, false)

	d.click("Roll")
	d.expect("A 1 ends your turn. Wait for the computer.", "You rolled a 1 and lost the turn", "Playing", "not Your turn")
	d.expectButtons(false, false)

	d.Clock.Advance(2 * ai.DefaultPace)
	d.expect("The computer is playing.", "turn total 10")
	d.expectButtons(false, false)

	d.wait()
	d.expect("Teal rolled 4 6 4 1 and lost 14", "Your turn. Roll the die.", "turn total 0")

	d.click("Roll")
	d.expect("hold to bank 3", "Hold: bank 3")
	d.expectButtons(true, true)
	d.click("Hold: bank 3")
	d.expect("You rolled 3 and banked 3")
	want := []controller.Sound{controller.LostTurnSound, 0, 0, 0, controller.LostTurnSound, controller.RollSound, controller.BankSound}
	if !slices.Equal(d.Sounds, want) {
		t.Errorf("heard %v", d.Sounds)
	}
}

func TestTheEndSaysWhoWonAndWhatBecameOfTheRecord(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, strings.Repeat("5", 20))
	d.expect("Hold to win", "You have enough")
	d.expectButtons(false, true)
	d.press(fyne.KeyH)
	d.wait()
	d.expect("You win!", "100 to 0", "Winner", "Saving on this computer")

	key, far := d.control.Play.Game().Key, history.Destination{Server: "class:4502"}
	for _, news := range []struct {
		delivery history.Delivery
		want     string
	}{
		{history.Delivery{State: history.Sent}, "Saved on this computer"},
		{history.Delivery{To: far, State: history.Sent}, "Sent to class:4502"},
		{history.Delivery{To: far, State: history.Unconfirmed}, "Sent, unconfirmed"},
		{history.Delivery{To: far, State: history.Refused, Reason: "line 3"}, "Refused by class:4502: line 3"},
		{history.Delivery{To: far, State: history.Waiting, Reason: "no answer"}, "Waiting for class:4502: no answer"},
	} {
		news.delivery.Key = key
		d.Publish(news.delivery)
		d.wait()
		d.expect(news.want)
	}

	d.click("Record…")
	d.click("Retry")
	d.click("Send waiting records to this computer")
	if len(d.Retried) != 1 || !slices.Equal(d.Redirected, []history.Destination{{}}) {
		t.Errorf("retried %v, redirected %v", d.Retried, d.Redirected)
	}

	d.press(fyne.KeyEscape, fyne.KeyR, fyne.KeyH)
	d.expect("You win!")
	d.press(fyne.KeyReturn)
	d.expect("The computer is playing")
}

func TestOnlyTheRecordsPageSaysThatAGameIsNotForAServer(t *testing.T) {
	d := sitDown(t, "hold-at-20", 10, "66")
	d.press(fyne.KeyH)
	d.expect("kept in History", "not Not sent")
	d.click("Record…")
	d.expect("Not sent")
}

func TestAHeldKeyMakesOneMove(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyR, fyne.KeySpace} {
		d := sitDown(t, "hold-at-20", 100, "1 4H")
		d.window.Canvas().Focus(d.button("Roll"))
		d.press(key)
		for range 20 {
			d.repeat(key)
		}
		d.expectMoves("14H6")
	}
}

func TestHotKeysWorkWhereverTheFocusIs(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "1 4H")
	for range 12 {
		before := d.control.Preferences.Current().Coach
		d.press(fyne.KeyTab, fyne.KeyC)
		if d.control.Preferences.Current().Coach == before {
			t.Fatalf("%T swallowed the key", d.window.Canvas().Focused())
		}
	}
}

func TestKeysDoNotReachTheGameBehindAPageOrAQuestion(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "1 4H")
	d.press(fyne.KeyF1, fyne.KeyR)
	d.expect("Beware of the 1")
	d.press(fyne.KeyEscape)
	d.shell.Inform("Sure?", "")
	d.press(fyne.KeyR)
	d.pick("Settings")
	d.expectMoves("14H")
	d.press(fyne.KeyEscape, fyne.KeyR)
	d.expectMoves("14H6")
}

func TestFriendsAreToldToPassTheDie(t *testing.T) {
	d := sitDown(t, "", 100, "")
	d.expect("Pink, your turn.")
	d.press(fyne.KeyR)
	d.expect("Pass the die to Teal.")
	d.expectButtons(false, false)
	d.wait()
	d.expect("Teal, your turn.")
}

func TestTheSeedIsSecretUntilTheEnd(t *testing.T) {
	d := sitDown(t, "hold-at-20", 10, "66")
	d.click("Fair dice")
	d.expect(model.Seed("oink").Hash()[:20], "Secret until", "not oink")
	d.press(fyne.KeyEscape, fyne.KeyH)
	d.click("Fair dice")
	d.expect("oink")
}

func TestANoticeDoesNotStopPlay(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.ShowNotice("The disk is full.")
	d.ShowNotice("A second thing.")
	d.press(fyne.KeyR)
	d.expectMoves("1")
	d.expect("The disk is full.")
	d.click("OK")
	d.expect("A second thing.", "not disk")
}

func TestEveryButtonStaysInsideTheWindow(t *testing.T) {
	d := sitDown(t, "", 1000, strings.Repeat("6", 150))
	d.control.Preferences.Change(func(s *settings.Settings) {
		s.Names, s.Coach = settings.Names{strings.Repeat("W", 40), strings.Repeat("豚", 40)}, true
	})
	d.wait()
	d.press(fyne.KeyI)
	for _, size := range []fyne.Size{{Width: 420, Height: 608}, {Width: 683, Height: 332}, {Width: 420, Height: 440}, {Width: 820, Height: 480}, {Width: 700, Height: 608}, {Width: 1920, Height: 1048}, {Width: 600, Height: 1400}} {
		d.shell.Fill(size, leastSize, size)
		d.window.Resize(size)
		d.expect("Hold: bank 900")
		d.visit(func(object fyne.CanvasObject) {
			at := d.app.Driver().AbsolutePositionForObject(object)
			end := at.Add(object.Size())
			if b, ok := object.(*kit.Button); ok && (at.X < 0 || at.Y < 0 || end.X > size.Width || end.Y > size.Height || b.Size().Height < min(24, size.Height/16)) {
				t.Errorf("at %v, %q runs from %v to %v", size, b.Label, at, end)
			}
		})
	}
}
