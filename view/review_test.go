package view

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"pig/internal/dev/fakes"
	"pig/model"
	"pig/netlog/record"
	"pig/view/internal/kit"
)

func TestAReviewLeadsWithWhatWentWellAndStepsThroughItsMoves(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "2H 1 "+strings.Repeat("5", 20))
	d.press(fyne.KeyH)
	d.wait()
	d.press(fyne.KeyV)
	d.expect("You won mostly because", "Accuracy", "Your best choice You had", "A choice to learn from You had 2 against 0", "Your errors", "Teal's errors", "not Luck", "not Replay")
	if text, _, _ := strings.Cut(d.text(), "Accuracy"); !strings.Contains(text, "You found the best move") {
		t.Errorf("it begins: %s", text)
	}
	d.press(fyne.KeyE)
	d.expect("A blunder. Holding was better.")
	d.press(fyne.KeyHome)
	d.expect("1 of 24: You rolled with 0 at stake", "The best move.", "Roll wins 53.1%, Hold 46.9%.")
	d.press(fyne.KeyE)
	d.expect("2 of 24: You held with 2 at stake", "Rolling was better.", "Here only 2 are at stake")
	d.press(fyne.KeyRight)
	d.expect("3 of 24: Teal rolled")
	g := all[*graph](d)[0]
	test.TapAt(g, fyne.NewPos(g.Size().Width, 50))
	d.expect("24 of 24")
	d.openRow(1)
	d.expect("2 of 24", "held at 2")
	all[*kit.Choice](d)[0].Choose(summaryTab)
	d.click("Details…")
	d.expect("Luck of own rolls", "Given away")
	d.press(fyne.KeyEscape, fyne.KeyT)
	for !strings.Contains(d.text(), "Back to the review") {
		d.press(fyne.KeyH, fyne.KeyReturn)
	}
	d.expect("You got 3 of 6 right.") // no one answer serves for all
	d.press(fyne.KeyReturn)
	d.tap(slices.DeleteFunc(all[*kit.Button](d), func(b *kit.Button) bool { return b.Label != "See the move" })[1])
	d.click("Play from here")
	if got := d.board.Game.Situation(); got.Me != 2 || got.Turn != 90 || d.control.Play.Game().Players[1].Strategy != "hold-at-20" {
		t.Errorf("playing from %+v", got)
	}
}

func (d *desk) drop(paths ...string) {
	var files []fyne.URI
	for _, path := range paths {
		files = append(files, storage.NewFileURI(path))
	}
	d.dropped(fyne.Position{}, files)
	d.wait()
}

func opened(rules model.Rules, letters string, names ...string) record.Game {
	moves, _ := rules.Variant.ParseMoves(letters)
	game := record.Game{Match: model.Match{Record: model.Record{Rules: rules, Moves: moves}}, Source: "game.txt"}
	game.Players = make(model.Players, rules.Seats())
	for seat, name := range names {
		game.Players[seat].Name = name
	}
	text, _ := record.Export(game)
	read, _ := record.Read("game.txt", bytes.NewReader(text))
	game = read[0]
	return game
}

func TestARecordOfAnySeatsAndDiceIsReviewed(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	sent, lobby := opened(model.Rules{Goal: 10}, "66H"), opened(model.Rules{Goal: 10}, "1 2H 66H", "Pink", "Computer")
	sent.Sender, lobby.Sender = "192.0.2.1", "lobby"
	lobby.Players[1].Strategy = ""
	d.Files = map[string][]record.Game{
		"/sent": {sent}, "/lobby": {lobby},
		"/big":   {opened(model.Rules{Goal: 30, Variant: model.BigPig, HeadStarts: [model.MaxSeats]int{0, 9}}, "23H 11H", "Pink", "Teal")},
		"/three": {opened(model.Rules{Goal: 10}.WithSeats(3), "41 2H 66H", "Pink", "Teal", "Violet")},
	}
	d.drop("/sent")
	d.expect("game.txt", "192.0.2.1 made the best choice every time")
	d.drop("/lobby")
	all[*kit.Choice](d)[1].Choose(1) // a person named Computer has a side
	d.expect("Computer lost mostly", "Computer had 0 against 0", "Computer's chance of winning")
	d.drop("/big")
	d.expect("Pink lost mostly", "Pink had 0 against 9", "not Lesson")
	d.drop("/three")
	d.expect("Violet wins", "1. Violet", "4 0 0 3. Pink", "no chances are shown")

	d.drop("/bad")
	d.expect("/bad:2: a die has no 7")
	d.click("OK")
	d.drop(fakes.HomeFolder)
	d.expect("Nothing there is a Pig record", "not .jpg")
	d.click("See why…")
	d.expect("11000 files are not records")
}

func TestAFolderIsRankedByAccuracyAndByDay(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	games := []record.Game{opened(usual.WithSeats(3), "1")}
	for day, second := range []string{"Teal", "Violet"} {
		game := opened(usual, strings.Repeat("22H 3333333H ", 2+day*2), "Pink", second)
		game.Stored, game.Source = time.Date(2026, 3, 4+day, 12, 0, 0, 0, time.Local), fmt.Sprint(day, ".txt")
		games = append(games, game)
	}
	d.Files = map[string][]record.Game{"/class": games}
	d.drop("/class", "/bad")
	d.expect("1. Violet", "Pink too few to rank", "All days", "1 game of three or more", "1 file was left out", "Save as CSV")
	d.press(fyne.KeyLeft, fyne.KeyLeft)
	d.expect("4 Mar 2026", "Teal", "not Violet", "not three or more")
	d.openRow(1)
	d.expect("Unfinished 8–42, Pink and Teal", "not Violet")
	d.press(fyne.KeyEscape, fyne.KeyRight)
	d.openRow(0)
	d.expect("Unfinished 16–84, Pink and Violet")
	d.openRow(0)
	d.expect("Violet's chance of winning")
	d.drop("/class", fakes.HomeFolder)
	d.click("Some files were left out")
	d.expect("11000 files are not records", "/home/a.jpg")
}

func TestEachOfTwoNamesakesOpensTheirOwnGames(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	first, second, other := opened(usual, "2H", "Pink"), opened(usual, "3H", "Pink"), opened(usual, "4H")
	first.Sender, second.Sender, other.Sender = "10.0.0.1", "10.0.0.2", "10.0.0.3"
	d.Files = map[string][]record.Game{"/class": {first, second, other}}
	d.drop("/class")
	for row, want := range [][]string{{"2–0", "not 3–0", "not 4–0"}, {"Pink (2)", "3–0", "not 2–0", "not 4–0"}, {"4–0", "not Pink"}} {
		d.openRow(row)
		d.expect(want...)
		d.press(fyne.KeyEscape)
	}
}

func TestANameThatDidNotSurviveItsFileGetsANotice(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "")
	d.Files = map[string][]record.Game{"/game": {opened(usual, "2H", "Zo\xeb")}}
	openPaths(d.shell, d.control, "/game")
	d.Clock.Advance(0)
	d.expect("Save the file as UTF-8")
}
