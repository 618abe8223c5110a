package view

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pig/internal/dev/recordtest"
	"pig/internal/history"
	"pig/model"
	"pig/view/internal/kit"
)

func TestPracticeIsOneClickAwayAndBringsAMissBackAnotherDay(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "55")
	round := func() (all string) {
		d.click("Practice")
		for range 10 {
			d.expect("not Right!", "not Not quite")
			d.press(fyne.KeyR)
			all += d.text()
			d.press(fyne.KeyH, fyne.KeyReturn) // an answer stands
		}
		all += d.text()
		d.press(fyne.KeyEscape)
		return all
	}
	first := round()
	if wrong := strings.Count(first, "Not quite"); wrong == 0 || wrong != len(d.Missed["pink"]) || !strings.Contains(first, "Your turn begins") || !strings.Contains(first, "tomorrow") {
		t.Fatalf("%d misses are kept of: %s", len(d.Missed), first)
	}
	const again = "You missed this one"
	if strings.Contains(round(), again) {
		t.Error("a miss came back on the same day")
	}
	d.hand.ahead += 24 * time.Hour
	if !strings.Contains(round(), again) {
		t.Error("no miss came back the next day")
	}
	d.expectMoves("55")
}

func TestTheLessonsLeadOnToWhatEachIsWorth(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	answer := func(keys ...fyne.KeyName) {
		for _, key := range keys {
			d.press(key)
			d.expect("Right!")
			d.press(fyne.KeyReturn)
		}
	}
	d.pick("Lessons")
	d.click("Lesson 1")
	d.expect("Your target is 21", "gain 20")
	d.press(fyne.KeyReturn)
	answer(fyne.KeyR, fyne.KeyH, fyne.KeyR)
	d.click("Next lesson")
	d.expect("Lesson 2: Keep pace")
	d.press(fyne.KeyReturn)
	answer(fyne.KeyR, fyne.KeyH)
	d.expect("Where would you hold?", "Type 1 to 90", "not Hold at")
	d.fields()[0].SetText("many")
	d.press(fyne.KeyH)
	d.expect("Type 1 to 90")
	d.fields()[0].SetText("24")
	d.press(fyne.KeyRight)
	answer(fyne.KeyH)
	d.press(fyne.KeyReturn, fyne.KeyReturn)
	answer(fyne.KeyR, fyne.KeyH, fyne.KeyR)
	d.press(fyne.KeyReturn, fyne.KeyReturn)
	answer(fyne.KeyH, fyne.KeyR, fyne.KeyH, fyne.KeyR)
	d.expect("Every answer was right!", "49.5% With lessons 1 to 3, like Hard", "49.7% With lesson 4")
	d.press(fyne.KeyEscape, fyne.KeyEscape)
	d.expect("Lessons done: 4 of 4")
	d.press(fyne.KeyEscape)
	d.expect("Press Roll")
}

func TestTheMapTakesAnyPositionAndItsGameCountsForNothing(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "55555555H 666666652H")
	d.pick("Strategy map")
	d.press(fyne.KeyRight)
	d.expect("Hold on 22–26, roll again from 27", "Rolls again later")
	for typed, want := range map[string]string{"1": "cannot make a turn total of 1", "-3": "from 0 to 99", "x": "from 0 to 99", "100": "from 0 to 99"} {
		d.fields()[2].SetText(typed)
		d.press(fyne.KeyReturn)
		d.expect(want, "not and you win")
	}
	d.fields()[2].SetText("22")
	d.expect("Roll, and you win 60.1% Hold, and you win 60.2%", "It is a close call.")

	for i, number := range []string{"20", "85", "30"} {
		d.fields()[i].SetText(number)
	}
	all[*kit.Choice](d)[0].Choose(slices.Index(model.Kinds(), model.BigPig))
	d.wait()
	d.expect("Roll, and you win 22.9% Hold, and you win 13.9%")
	d.click("Play from here")
	d.expect("It stays in History")
	d.click("Play from here")
	start := d.board.Game.Position()
	if want := (model.Situation{Me: 20, Opp: 85, Turn: 30, Goal: 100, Variant: model.BigPig}); start.Situation() != want {
		t.Fatalf("playing from %+v", start.Situation())
	}
	d.expect("Practice game")
}

func TestATrialIsNeverStoredOrSentAndIsPlayedAgainFromItsStart(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	if err := d.control.Play.PlayFrom(model.Situation{Turn: 100, Goal: 100}, ""); err != nil {
		t.Fatal(err)
	}
	d.press(fyne.KeyH)
	d.wait()
	d.expect("You win!", "not Record…")
	if _, err := d.control.Play.Game().Export(); err == nil || len(d.Games) != 1 || len(d.Queued) > 0 || d.control.Play.Tally().Wins[0] > 0 {
		t.Errorf("stored %v, queued %v, export %v", d.Games, d.Queued, err)
	}
	d.press(fyne.KeyReturn)
	if position := d.board.Game.Position(); position.TurnTotal() != 100 || len(d.board.Game.Record().Moves) > 0 {
		t.Errorf("it begins again at %+v", position)
	}
}

func TestATrialIsReviewedFromItsStartAndPromisedToNoHistory(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	if err := d.control.Play.PlayFrom(model.Situation{Me: 60, Opp: 95, Turn: 38, Goal: 100}, ""); err != nil {
		t.Fatal(err)
	}
	d.press(fyne.KeyH)
	d.expect("You banked 38", "not rolled")
	openSavedReview(d.shell, d.control, d.control.Play.Game(), history.Delivery{})
	d.Clock.Advance(0)
	d.expect("Accuracy 0.0%")
	d.click("See the move")
	d.expect("1 of 1: You held with 38")
	d.press(fyne.KeyEscape)
	d.click("New game")
	d.click("Start game")
	d.expect("not History, where")
	if d.control.Play.Game().IsTrial() {
		t.Error("no new game began")
	}
}

func TestTheMapsKeyNamesOnlyWhatTheMapHas(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Strategy map")
	d.wait()
	d.expect("Roll for the goal", "Rolls again later")
	d.press(fyne.KeyEscape)
	d.continueAt(model.Rules{Goal: 20, Variant: recordtest.Variant("last turn")}, " ", "", "")
	d.pick("Strategy map")
	d.wait()
	d.expect("not Roll for the goal", "Rolls again later")
}
