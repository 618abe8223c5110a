package view

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"pig/internal/desktop/settings"
	"pig/internal/dev/recordtest"
	"pig/internal/history"
	"pig/internal/host/room"
	"pig/model"
	"pig/view/internal/kit"
)

// continueAt puts a half-played game on the board. An empty strategy is a person's.
func (d *desk) continueAt(rules model.Rules, letters string, strategies ...string) {
	d.t.Helper()
	moves, err := rules.Variant.ParseMoves(letters)
	if err != nil {
		d.t.Fatal(err)
	}
	players := make(model.Players, len(strategies))
	for seat, strategy := range strategies {
		players[seat] = model.Player{Name: []string{"Ann", "Ben", "Cat", "Dan", "Eve", "Fay"}[seat], Strategy: strategy}
	}
	game := history.Game{
		Key:   history.Key(letters),
		Match: model.Match{Record: model.Record{Rules: rules.WithSeats(len(players)), Moves: moves}, Seed: "oink"},
	}
	game.Players = players
	d.Games[game.Key] = game
	d.control.Play.Continue(game.Key, func(fault error) { err = fault })
	d.Clock.Advance(0)
	if err != nil {
		d.t.Fatal(err)
	}
}

func TestNewGameSeatsAFamilyAndRemembersItApartFromTheSoloGame(t *testing.T) {
	d := sitDown(t, "optimal", 100, "")
	d.pick("New game…")
	all[*kit.Choice](d)[0].Choose(1)
	d.expect("Pink", "not Big Pig", "not points to begin with")
	d.fields()[0].SetText("Ann")
	all[*kit.Stepper](d)[1].Step(-1)
	d.expect("Ace")
	for range 4 {
		d.click("Add player")
	}
	d.expect("Hard", "not Perfect", "not Add player")
	d.fields()[1].SetText("ann")
	d.expect("ann has two seats")
	d.fields()[1].SetText("Cat")
	d.fields()[2].SetText("Dan")
	all[*kit.Stepper](d)[4].Step(1)
	all[*kit.Stepper](d)[6].Step(3) // who starts
	d.click("Rules…")
	d.press(fyne.KeyRight, fyne.KeyRight)
	d.click("Head start…")
	d.fields()[8].SetText("15")
	d.tap(slices.DeleteFunc(all[*kit.Button](d), func(b *kit.Button) bool { return b.Tip != "Remove this seat" })[2]) // Cat goes
	d.click("Start game")

	want := settings.Setup{Rules: model.Rules{Goal: 100, Variant: model.TwoDice, HeadStarts: [6]int{2: 15}}, First: 2}.
		WithStrategies("", "keep-pace", "", "hold-at-10", "")
	if d.Stored.Setup != want || d.Stored.Names != [6]string{"Ann", 2: "Dan"} {
		t.Errorf("stored %+v", d.Stored)
	}
	d.expect("Dan, your turn.", "Spike", "Sprout", "Player 5", "Two 1s lose your banked score")
	d.pick("New game…")
	d.expect("Dan", "Two dice", "15")
	all[*kit.Choice](d)[0].Choose(0)
	d.click("Start game")
	d.expect("Ace", "not Ann", "not Two 1s")
}

func TestATableOfThreeIsOfferedAHeadStartForItsWeakerPlayer(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Overview = []history.Summary{{
		Rules: usual, Players: model.Players{{Name: "Pink"}, {Strategy: "optimal"}}, Result: model.Result{Over: true},
		Assessment: history.Assessment{Choices: [2]history.Choices{{Decisions: 20, Stake: 1, HeldEarly: 0.2}}},
	}}
	d.window.Resize(firstSize)
	d.pick("New game…")
	all[*kit.Choice](d)[0].Choose(1)
	d.expect("not head starts")
	d.click("Add player")
	d.click("Use these head starts")
	d.expect("plays like Easy")
	if !d.button("Use these").Disabled() {
		t.Error("advice that has been taken is still on offer")
	}
	level := all[*kit.Stepper](d)[5]
	before := d.app.Driver().AbsolutePositionForObject(level)
	level.Step(-1) // the second player is as weak
	d.wait()
	if after := d.app.Driver().AbsolutePositionForObject(level); after != before {
		t.Errorf("the page moved under the pointer, from %v to %v", before, after)
	}
	d.inSight("Use these")
	d.click("Use these head starts")
	d.click("Start game")
	if got := d.control.Play.Game().Rules.HeadStarts; got[0] < 12 || got[0] > 26 || got[1] != got[0] || got[2] != 0 {
		t.Errorf("the head starts are %v", got)
	}
}

func TestNewGameShowsWhatAHeadStartDoesAndRefusesTheImpossible(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("New game…")
	d.click("Head start…")
	d.expect("Pink 53.1%, Bolt 46.9%")
	d.fields()[2].SetText("4")
	d.wait()
	d.expect("Pink 50.2%, Bolt 49.8%")
	d.fields()[2].SetText("100")
	d.click("Start game")
	d.expect("A head start is a whole number from 0 to 99")
	d.fields()[2].SetText("")

	d.fields()[0].SetText("300")
	d.click("Rules…")
	d.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	d.expect("from 2 to 200")
	d.fields()[0].SetText("200")

	all[*kit.Choice](d)[0].Choose(1)
	all[*kit.Stepper](d)[0].Step(1)
	all[*kit.Stepper](d)[1].Step(-1)
	d.click("Start game")
	d.expect("At least one player must be a person.")
}

func TestSixPlayersFitTheSmallWindowAndEndWithStandings(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.continueAt(model.Rules{Goal: 20}, "45H 661 3H 1 2H 1 66", "", "optimal", "", "", "hold-at-10", "")
	d.press(fyne.KeyC)
	d.expect("Ann", "Fay", "Easy", "no single best move", "not Perfect", "not Hint")
	d.press(fyne.KeyH)
	d.wait()
	d.expect("Ann wins!", "Table wins", "This time Ben starts.", "not Not sent", "not Review",
		"1st 1 0 12 21 Ann", "2nd 0 0 3 3 Cat", "4th 0 12 0 0 Ben", "4th 0 0 0 0 Fay") // cells are drawn from the right
	d.press(fyne.KeyV, fyne.KeyReturn)
	d.expect("Ben is playing.", "1 win")
}

func TestTheBoardAndHowToPlaySayWhatTwoDiceDid(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.continueAt(model.Rules{Goal: 100, Variant: model.TwoDice}, "45H 21 63 11", "", "")
	d.expect("Ann rolled two 1s and went back to 0", "Ben, your turn. Roll the dice.")
	d.click("Turns")
	d.expect("lost all")
	d.press(fyne.KeyEscape, fyne.KeyF1)
	d.expect("Two 1s lose your banked score too", "not Doubles")
	d.continueAt(model.Rules{Goal: 100, Variant: model.BigPig}, "44", "", "")
	d.expect("Doubles count double!", "Hold: bank 16")
	d.press(fyne.KeyF1)
	d.expect("16 at stake", "25 at stake", "not back to 0")
}

func TestAClickOnTheDieRollsOnlyWhenRollWould(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	die := all[interface {
		fyne.Tappable
		desktop.Cursorable
	}](d)[0]
	d.tap(die)
	d.tap(die)
	d.expectMoves("1")
}

func TestAWinIsRemarkedOnAndOffersTheNextLevel(t *testing.T) {
	d := sitDown(t, "hold-at-20", 30, "66666")
	d.expect("So much at stake!")
	d.press(fyne.KeyH)
	d.wait()
	d.expect("Your first win over Bolt (Medium)!")
	d.click("Next: Spike")
	d.expect("Hard", "Your turn.", "not 1 win")
}

func TestAClassStartsOnlyAfterConsentAndOpensTheTeachersPage(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.pick("Start a class")
	d.expect("nobody can connect")
	if len(d.Lobby.Log) > 0 {
		t.Fatalf("before consent: %v", d.Lobby.Log)
	}
	d.press(fyne.KeyReturn)
	d.expect("Hosting on this network")
	d.click("Start a class")
	if !slices.Equal(d.Opened, slices.Repeat([]string{"http://localhost:8080/class/new"}, 2)) || strings.Join(d.Lobby.Log, ", ") != "claims true, start" {
		t.Errorf("opened %v after %v", d.Opened, d.Lobby.Log)
	}
}

func TestPlayInABrowserHostsNobodyElse(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Lobby.StartFault = errors.New("another Pig has the lobby")
	d.pick("Play in a browser")
	d.expect("Something went wrong: another Pig has the lobby")
	d.click("OK")
	d.Lobby.StartFault = nil
	d.pick("Play in a browser")
	if !slices.Equal(d.Opened, []string{"http://localhost:8080/?play=computer"}) || slices.Contains(d.Lobby.Log, "start") {
		t.Errorf("opened %v after %v", d.Opened, d.Lobby.Log)
	}
	d.pick("Quit")
	d.expect("stop the game in your browser?")
}

func TestTheHostSeesEveryPlayerOfALargeTable(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Lobby.Hosted = []room.HostedGame{{
		Scores: []int{1, 2, 3}, Players: model.Players{{Name: "Ann"}, {Name: "Ben"}, {Name: "Cat"}},
	}}
	d.pick("Host on this network")
	d.click("Start hosting")
	d.expect("Ann, Ben, Cat", "1–2–3")
}

func TestAGameFromAChosenPositionEndsWithoutTallyOrRecord(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	if err := d.control.Play.PlayFrom(model.Situation{Turn: 6, Goal: 6}, "hold-at-10"); err != nil {
		t.Fatal(err)
	}
	d.press(fyne.KeyH)
	d.wait()
	d.expect("You win!", "from the same position", "not 1 win", "not first win", "not Record…", "not Next:")
}

func TestNewGameTakesANamedSetOrRulesOfOnesOwn(t *testing.T) {
	d := sitDown(t, "hold-at-10", 100, "")
	d.pick("New game…")
	d.click("Rules…")
	secondRow := all[*kit.Choice](d)[4]
	secondRow.Choose(1)
	d.expect("Flip a coin. Heads adds 1.", "A beginner at these rules")
	if goal := d.fields()[0].Text; goal != "10" {
		t.Errorf("Piglet is to %s", goal)
	}
	secondRow.Choose(2)
	bad := all[*kit.Picks](d)[0]
	d.window.Canvas().Focus(bad)
	d.press(fyne.KeySpace)
	d.click("Start game")
	d.expect("At least one number must not be bad")
	all[*kit.Stepper](d)[0].Step(8)
	d.tap(all[*kit.Toggle](d)[0])
	d.click("Start game")
	game := d.control.Play.Game()
	if want := (model.Rules{Goal: 10, Variant: recordtest.Variant("sides 10, bad 1 2, last turn")}); game.Rules != want || game.Players[1].Strategy != "easy" {
		t.Errorf("got %+v against %+v", game.Rules, game.Players[1])
	}
	d.expect("Sprout", "Easy", "A 1 or a 2 loses the turn total.")
}

func TestSafeThrowsAndALastTurnArePlainToSeeAndOfferNoPointlessHold(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.continueAt(model.Rules{Goal: 100, Variant: model.GreedyPig}, "2", "", "medium")
	d.expect("The next throw is safe", "That throw was safe, so it adds 2!")
	d.press(fyne.KeyH)
	d.expectMoves("2")
	d.continueAt(model.Rules{Goal: 10, Variant: recordtest.Variant("last turn")}, "66H 55", "", "")
	d.expect("Last turn: beat 12!", "Ben, your last turn! You need 3 more points")
	d.press(fyne.KeyH)
	d.expectMoves("66H55")
	d.continueAt(model.Rules{Goal: 10, Variant: recordtest.Variant("last turn")}.WithSeats(3), "66H 553", "", "", "")
	d.expect("Hold to take the lead with 13")
}

func TestWhatIfAnswersAtOnceAndItsRulesCanBePlayed(t *testing.T) {
	d := sitDown(t, "hold-at-20", 50, "")
	d.pick("What if?")
	d.expect("20 or 21", "8.1", "a game to 50")
	all[*kit.Choice](d)[1].Choose(1) // Piglet
	d.wait()
	d.expect("a game to 10,", "52.2%")
	all[*kit.Choice](d)[1].Choose(2)
	all[*kit.Choice](d)[0].Choose(0)
	d.wait()
	d.expect("20 or 21", "8.1", "53.1%")
	all[*kit.Choice](d)[0].Choose(1)
	d.wait()
	d.expect("19 or 20", "10.9", "54.6%")
	d.click("Play these rules")
	if game := d.control.Play.Game(); game.Rules != (model.Rules{Goal: 100, Variant: model.GreedyPig}) || game.Players[1].Strategy != "medium" {
		t.Errorf("got %+v against %+v", game.Rules, game.Players[1])
	}
}
