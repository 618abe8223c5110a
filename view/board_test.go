package view

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/controller"
	"pig/internal/clips"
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
	d.expect("A 1 ends your turn. Wait for Teal.", "You rolled a 1 and lost the turn", "Playing", "not Your turn")
	d.expectButtons(false, false)

	d.Clock.Advance(2 * ai.DefaultPace)
	d.expect("Teal is playing.", "turn total 10")
	d.expectButtons(false, false)

	d.wait()
	d.expect("Teal rolled 4 6 4 1 and lost 14", "Your turn. Roll the die.", "turn total 0")

	d.click("Roll")
	d.expect("hold to bank 3", "Hold: bank 3")
	d.expectButtons(true, true)
	d.click("Hold: bank 3")
	d.expect("You rolled 3 and banked 3")
	want := []clips.Sound{clips.LostTurn, clips.Roll, clips.Roll, clips.Roll, clips.LostTurn, clips.Roll, clips.Bank}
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
	d.expect("You win!", "100 to 0", "Winner", "not Saving", "not Record…")

	key, far := d.control.Play.Game().Key, history.Destination{Server: "class:4502"}
	for _, news := range []struct {
		delivery history.Delivery
		want     string
	}{
		{history.Delivery{State: history.Sent}, "not Saved"},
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
	d.expect("Teal is playing")
}

func TestOnlyTheRecordsPageSaysThatAGameIsNotForAServer(t *testing.T) {
	d := sitDown(t, "hold-at-20", 10, "66")
	d.press(fyne.KeyH)
	d.wait()
	d.expect("not Not sent")
	d.click("Review")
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
	d.expect("Beware of a 1")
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
	d.expect("Pass the die to Teal.", "Oink!")
	d.Clock.Advance(800 * time.Millisecond)
	d.click("Roll")
	d.expectMoves("1")
	d.expect("Up next Teal", "not Oink!")
	d.expectButtons(false, false)
	d.wait()
	d.expect("Teal, your turn.")
}

func TestTheSeedIsSecretUntilTheEnd(t *testing.T) {
	d := sitDown(t, "hold-at-20", 10, "66")
	d.pick("Fair dice")
	d.expect(model.Seed("oink").Hash()[:20], "Secret until", "not oink")
	d.press(fyne.KeyEscape, fyne.KeyH)
	d.pick("Fair dice")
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
	for seat, letter := range []string{"W", "豚"} {
		d.control.People.Seat(model.Seat(seat), controller.Person{Profile: history.Profile{Name: strings.Repeat(letter, 40)}})
	}
	d.control.Preferences.ToggleCoach()
	d.wait()
	d.press(fyne.KeyI)
	for _, size := range []fyne.Size{{Width: 420, Height: 608}, {Width: 683, Height: 332}, {Width: 420, Height: 440}, {Width: 820, Height: 480}, {Width: 700, Height: 608}, {Width: 1920, Height: 1048}, {Width: 600, Height: 1400}} {
		d.shell.Fill(size, leastSize, size)
		d.window.Resize(size)
		d.wait()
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

func TestNothingThatStartsAGameStandsWhereRollOrHoldWere(t *testing.T) {
	for _, size := range []fyne.Size{leastSize, firstSize} {
		d := sitDown(t, "hold-at-20", 10, "66")
		d.window.Resize(size)
		top := func(label string) float32 { return d.app.Driver().AbsolutePositionForObject(d.button(label)).Y }
		roll := top("Roll")
		d.press(fyne.KeyH)
		for _, label := range []string{"Play again", "Review", "Next: Spike"} {
			if bottom := top(label) + d.button(label).Size().Height; bottom > roll {
				t.Errorf("at %v, %s reaches %v, and Roll began at %v", size, label, bottom, roll)
			}
		}
	}
}

func TestALevelHasANameAndReactsWhileTheRecordSaysComputer(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	game := d.Games[d.Interrupted]
	game.Key, game.Players = "next", model.Players{{Name: "You"}, {Name: "Computer", Strategy: "hold-at-20"}}
	d.Games[game.Key] = game
	d.control.Play.Continue(game.Key, func(error) {})
	d.wait()
	d.expect("Bolt", "Computer Medium", "Ready to roll")
	d.press(fyne.KeyR)
	d.wait()
	d.expect("Points deleted", "Bolt rolled 4 6 4 1")
	if text, _ := d.control.Play.Game().Export(); strings.Contains(string(text), "Bolt") {
		t.Errorf("the record is %s", text)
	}
}

func TestTheTurnsAreAClickAwayAndFollowTheComputer(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "1")
	d.expect("not latest first")
	d.click("Turns")
	d.expect("latest first", "lost 0", "not lost 14")
	d.wait()
	d.expect("lost 14")
}

func TestALossWithHelpSaysWhoHadIt(t *testing.T) {
	d := sitDown(t, "hold-at-20", 4, "")
	d.press(fyne.KeyC, fyne.KeyR)
	d.wait()
	d.expect("Teal wins!", "You played with help.")

	d = sitDown(t, "", 4, "")
	d.press(fyne.KeyC, fyne.KeyR)
	d.wait()
	d.press(fyne.KeyR, fyne.KeyH)
	d.wait()
	d.expect("Teal wins!", "At least one of you played with help.")
}
