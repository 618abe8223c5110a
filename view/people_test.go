package view

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/view/internal/kit"
)

// playOut holds at 20 until the game is over.
func (d *desk) playOut() {
	for d.control.Play.Status().Phase != controller.Over {
		if now := d.board.Game.Situation(); now.Turn >= 20 || now.HoldWins() {
			d.press(fyne.KeyH)
		} else {
			d.press(fyne.KeyR)
		}
		d.wait()
	}
}

func TestASecondPersonAddsThemselfFromTheCardAndHasNothingOfTheFirsts(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.playOut()
	d.expect("New trophies: Good judge, Head held high, Sharp mind.")
	d.click("Shelf")
	d.expect("Pink", "Easy not yet", "Play Sprout", "Trophies: 3 of 12")
	d.press(fyne.KeyEscape, fyne.KeyReturn)

	d.tapCard()
	d.expect("Who is playing?", "Pink 1 game")
	d.click("New player…")
	d.fields()[0].SetText("PINK")
	d.press(fyne.KeyReturn)
	d.expect("already a player called Pink")
	d.fields()[0].SetText("Dad")
	all[*kit.Choice](d)[0].Choose(3)
	d.press(fyne.KeyReturn)
	d.expect("Dad", "Press Roll", "not Pink", "not 1 win", "not Welcome")
	if d.Known[1] != (history.Profile{Name: "Dad", Pig: 3}) {
		t.Errorf("the profiles are %+v", d.Known)
	}
	d.click("Shelf")
	d.expect("Trophies: 0 of 12")
	d.pick("History")
	d.expect("No games yet", "not Lost")
	d.tap(all[*kit.Toggle](d)[0])
	d.expect("Lost 65–101", "Pink ·")

	d.pick("Who is playing?")
	d.openRow(1)
	d.expect("Pink", "1 win", "Welcome back! Your shelf has 3 of 12 trophies.")
	d.tapCard()
	d.click("Remove a player…")
	d.expect("not Pink")
	d.openRow(0)
	d.click("Remove")
	d.expect("Who is playing?", "not Dad")
}

func TestTypingANameKeepsTheGamesSoFar(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	if err := d.control.Play.NewGame(settings.Default().Setup, settings.Names{}); err != nil {
		t.Fatal(err)
	}
	d.playOut()
	d.press(fyne.KeyReturn)
	d.tapCard()
	d.click("Choose my name and pig…")
	d.fields()[0].SetText("Kim")
	d.press(fyne.KeyReturn)
	d.expect("Kim", "1 win")
	d.click("History")
	d.expect("against Medium", "not everyone's")
}

func TestAnotherPlayersNameMakesTheTwoOneAfterAQuestion(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	if _, err := d.control.People.Add("Bolt", 4); err != nil {
		t.Fatal(err)
	}
	d.tapCard()
	d.click("Change Pink's name")
	d.fields()[0].SetText(" bolt ")
	d.press(fyne.KeyReturn)
	d.expect("Are you Bolt?", "cannot be undone")
	d.press(fyne.KeyReturn) // which cancels
	d.click("Done")
	d.click("Yes, move them")
	d.expect("Press Roll", "not Pink")
	d.pick("New game…")
	d.click("Start game")
	d.expect("Bolt 2") // the computer's name gives way
}

func TestAtATableTheShelfOpensForSomeoneWhoHasJustWonATrophy(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	if err := d.control.Play.NewGame(settings.Default().Setup.WithStrategies("", "", ""), settings.Names{"Mum", "Dad", "Kim"}); err != nil {
		t.Fatal(err)
	}
	d.playOut()
	d.expect("New trophies for")
	d.click("Shelf")
	d.expect("not Pink", "not Trophies: 0 of")
}

func TestTheShelfAndTheBoardSayWhatPracticeIsDueTheNextDay(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.click("Practice")
	d.expect("Your rating 1000", "not Difficulty")
	d.press(fyne.KeyR)
	d.expect("Difficulty")
	for range 10 {
		d.press(fyne.KeyR, fyne.KeyReturn)
	}
	d.expect("Your rating went from 1000 to")
	d.pick("Shelf")
	d.expect("No question is waiting", "Your practice rating is")
	d.hand.ahead += 24 * time.Hour
	d.pick("Shelf")
	d.expect("that you missed are waiting")
	d.click("Play Sprout")
	d.expect("Easy", "questions are waiting in Practice")
}
