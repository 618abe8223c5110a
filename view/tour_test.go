package view

import (
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/dev/fakes"
	"pig/internal/dev/recordtest"
	"pig/internal/history"
	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// tour opens the screens in any language, and so names each control by its message.
type tour struct {
	*desk
	known map[string]bool
	last  *string // the text of the screen before
}

// typedWords are the names that the tour gives, and the causes and records that stay English.
const typedWords = `Ann Ben Cat Dan Eve Fay Pink Teal Violet PIGS oink class bad a die has no disk full
	home jpg b c files are not records this is move goal names seed hash dice sha result player won Computer computer seats strategy strategies hold at ROLL END DONE`

// With PIG_SCREENSHOTS set to a folder, it also saves a picture of each.
func TestEveryScreenIsWholeAndTranslatedInTheSmallWindow(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens every screen in every language")
	}
	for _, language := range append([]*words.Language{words.Pseudo}, words.Languages()[1:]...) {
		t.Run(language.Tag(), func(t *testing.T) {
			typed := typedWords
			for _, other := range words.Languages() {
				typed += " " + other.Name()
			}
			d := tour{sitDown(t, "hold-at-20", 100, ""), vocabulary(t, language, typed), new(string)}
			d.speak(language)
			d.games()
			d.tables()
			d.houseRules()
			d.setUp()
			d.people()
			d.hosting()
			d.history()
			d.records()
			d.learning()
		})
	}
}

func (d tour) see(screen string) {
	d.t.Helper()
	if d.text() == *d.last {
		d.t.Fatalf("%s did not open: %s", screen, *d.last)
	}
	*d.last = d.text()
	for _, fault := range d.illegible(d.known) {
		d.t.Errorf("%s: %s", screen, fault)
	}
	for _, button := range all[*kit.Button](d.desk) {
		if button.Label == "" && button.Tip == "" {
			d.t.Errorf("%s: an icon has no tooltip", screen)
		}
	}
	if folder := os.Getenv("PIG_SCREENSHOTS"); folder != "" {
		file, err := os.Create(filepath.Join(folder, "window-"+words.Current().Tag()+"-"+screen+".png"))
		if err == nil {
			err = errors.Join(png.Encode(file, d.window.Canvas().Capture()), file.Close())
		}
		if err != nil {
			d.t.Fatal(err)
		}
	}
}

func (d tour) open(menuItem, screen string) {
	d.t.Helper()
	d.shell.CloseQuestion()
	d.pick(words.Say(menuItem))
	d.see(screen)
}

func (d tour) follow(button, screen string) {
	d.t.Helper()
	d.click(words.Say(button))
	d.see(screen)
}

func (d tour) key(id string) { d.press(board.Key(id)) }

func (d tour) games() {
	d.see("start")
	d.open("window.menu.how_to_play", "how")
	d.open("window.dice.title", "fair-dice")
	d.control.Preferences.Change(func(s *settings.Settings) { s.Coach, s.Warn = true, true })
	d.continueAt(usual, "2H 1 45H 661 2", "", "keep-pace")
	d.wait()
	d.see("coach")
	d.key("keys.hint")
	d.see("hint")
	d.key("keys.hold")
	d.see("warning")
	d.control.Preferences.Change(func(s *settings.Settings) { s.Coach, s.Warn = false, false })
	d.continueAt(usual, "661", "", "hold-at-10")
	d.see("turn-lost")
	d.follow("window.turns.title", "turns")

	d.continueAt(model.Rules{Goal: 10}, "1 4H 64", "", "hold-at-20") // a record must have the seed's own dice
	d.key("keys.hold")
	d.wait()
	d.key("keys.review")
	d.follow("review.record", "record")
	d.open("window.dice.title", "fair-dice-seed")
	d.press(fyne.KeyEscape)

	d.continueAt(usual, "2H 1 "+strings.Repeat("5", 20), "", "hold-at-20")
	d.see("hold-to-win")
	d.key("keys.hold")
	d.wait()
	d.see("won")
	d.key("keys.review")
	d.see("review")
	d.key("keys.next_error")
	d.see("review-error")
	all[*kit.Choice](d.desk)[0].Choose(summaryTab)
	d.follow("review.details", "review-details")
	d.press(fyne.KeyEscape)
	d.key("keys.try_again")
	d.see("try-again")
	d.shell.LeavePages(0)
	d.ShowNotice(words.Say("window.notice.cannot_start", words.With{"cause": "disk full"}))
	d.follow("window.toolbar.coach", "notice")
	d.click(words.Say("window.button.ok"))
}

func (d tour) tables() {
	d.continueAt(model.Rules{Goal: 100, Variant: model.TwoDice}, "45H 21 63 11", "", "")
	d.see("two-dice")
	d.open("window.menu.how_to_play", "how-two-dice")
	d.continueAt(model.Rules{Goal: 100, Variant: model.BigPig}, "44", "", "")
	d.see("big-pig")
	d.key("keys.hold")
	d.Clock.Advance(time.Second)
	d.see("handover")
	d.open("window.menu.how_to_play", "how-big-pig")
	d.continueAt(model.Rules{Goal: 20}, "45H 661 3H 1 2H 1 66", "", "keep-pace", "", "", "hold-at-10", "")
	d.see("six")
	d.key("keys.hold")
	d.wait()
	d.see("standings")
	d.key("keys.coach")
	d.continueAt(usual, "55", "", "hold-at-20")
}

func (d tour) houseRules() {
	d.continueAt(model.Rules{Goal: 100, Variant: model.GreedyPig}, "  ", "", "medium")
	d.see("greedy-start")
	d.continueAt(model.Rules{Goal: 100, Variant: model.GreedyPig}, "2", "", "medium")
	d.see("greedy-safe")
	d.open("window.menu.how_to_play", "how-greedy")
	d.continueAt(model.Rules{Goal: 10, Variant: model.Piglet}, "1H 12 11", "", "easy")
	d.see("piglet")
	d.open("window.menu.how_to_play", "how-piglet")
	own := model.Rules{Goal: 30, Variant: recordtest.Variant("sides 20, bad 1 8 13, safe 2, last turn")}
	d.continueAt(own, " ", "", "")
	d.see("own-start")
	d.continueAt(own, "kjc", "", "")
	d.see("own-at-goal")
	d.open("window.menu.how_to_play", "how-own")
	d.continueAt(own, "kjH 1", "", "")
	d.see("own-last-turn")
	d.continueAt(own, "kjH 1bb", "", "")
	d.see("own-chasing")
	d.open("map.title", "own-map")
	d.open("what_if.title", "what-if-own")
	d.continueAt(usual, "5 5", "", "hold-at-20")
	d.open("what_if.title", "what-if")
}

func (d tour) setUp() {
	d.open("window.menu.new_game", "new-game")
	d.follow("window.new_game.start", "leave-game")
	d.press(fyne.KeyEscape)
	d.click(words.Say("window.new_game.more_rules"))
	d.click(words.Say("window.new_game.more_head_start"))
	d.wait()
	d.see("new-game-rules")
	d.fields()[0].SetText("0")
	d.follow("window.new_game.start", "new-game-fault")
	all[*kit.Choice](d.desk)[0].Choose(1)
	d.see("new-game-table")
	d.follow("window.new_game.add_player", "new-game-three")
	d.click(words.Say("window.new_game.more_head_start"))
	all[*kit.Stepper](d.desk)[4].Step(-1)
	d.wait()
	d.see("new-game-advice")

	d.open("window.settings.title", "settings")
	all[*kit.Choice](d.desk)[2].Choose(int(controller.OtherServer))
	d.follow("window.settings.done", "settings-server")
	d.fields()[0].SetText("bad")
	d.follow("window.settings.test", "settings-test")
	all[*kit.Choice](d.desk)[2].Choose(int(controller.BuiltInServer))
}

func (d tour) people() {
	d.open("window.people.title", "people")
	d.follow("window.people.add", "new-player")
	d.fields()[0].SetText("Ann")
	d.follow("window.settings.done", "name-taken")
	d.press(fyne.KeyEscape)
	d.click(words.Say("window.people.change", words.With{"name": "Ann"}))
	d.see("change-player")
	d.fields()[0].SetText("Ben")
	d.follow("window.settings.done", "join-players")
	d.press(fyne.KeyEscape)
	d.open("window.shelf.title", "shelf")
	for _, level := range ai.Levels() {
		d.control.Play.Challenge("Ann", level)
		d.wait()
		d.see("against-" + level.Name())
	}
	d.continueAt(usual, "555", "", "hold-at-20")
	d.Overview = nil
}

func (d tour) hosting() {
	d.Lobby.StartFault = errors.New("disk full")
	d.open("window.browser.title", "browser-fault")
	d.Lobby.StartFault = nil
	d.open("window.class.title", "class")
	d.open("window.classes.title", "classes-offer")
	d.open("window.hosting.start_title", "host-offer")
	d.Lobby.Pages = []string{"http://192.0.2.7:8080", "http://192.0.2.8:8080"}
	d.Lobby.Hosted = []room.HostedGame{
		{ID: "PIGS", Scores: []int{12, 30}, Goal: 50, Address: "192.0.2.9", Players: model.Players{{Name: "Pink"}, {Name: "Teal"}}},
		{ID: "PIGS", Goal: 100, Waiting: true, Address: "192.0.2.9", Players: model.Players{{Name: "Pink"}, {}}},
	}
	d.follow("window.hosting.start", "hosting")
	d.openRow(0)
	d.see("removal")
	d.press(fyne.KeyEscape)
	d.follow("window.hosting.stop_hosting", "stop-hosting")
	d.open("window.menu.quit", "quit")
	d.Lobby.Taught = []room.HostedClass{{ID: "PIGS", Day: time.Date(2026, 9, 24, 15, 6, 0, 0, time.Local), Pupils: 30, Ended: true}}
	d.open("window.classes.title", "classes")
	d.openRow(0)
	d.see("class-chosen")
	d.follow("window.classes.delete", "class-deletion")
	d.NotWritten = []history.Game{d.control.Play.Game(), d.control.Play.Game()}
	d.open("window.menu.quit", "quit-unsaved")
	d.NotWritten = nil
}

func (d tour) history() {
	d.open("window.history.title", "history-empty")
	won := history.Summary{
		Number: 12, Started: time.Date(2026, 9, 24, 15, 6, 0, 0, time.Local), Rules: usual, Players: model.Players{{Name: "Pink"}, {Name: "Teal", Strategy: "optimal"}},
		Result:     model.Result{Scores: []int{101, 65}, Over: true},
		Assessment: history.Assessment{Choices: timid},
	}
	helped, unfinished, friends, family := won, won, won, won
	helped.Helped, helped.Delivery = true, history.Delivery{To: history.Destination{Server: "class:4502"}, State: history.Waiting}
	unfinished.Over, unfinished.Scores = false, []int{40, 65}
	friends.Players, friends.Rules.Variant = fakes.Pair(""), model.BigPig
	family.Rules, family.Players = usual.WithSeats(3), model.Players{{Name: "Pink"}, {Name: "Teal"}, {Name: "Violet"}}
	family.Scores = append(slices.Clone(family.Scores), 0)
	own := won
	own.Players = slices.Clone(won.Players)
	own.Players[0].Name, own.Faces = d.control.People.Me(), [2][6]int32{{10, 10, 10, 10, 10, 10}, {9, 8, 12, 11, 10, 10}}
	helped.Players, unfinished.Players = own.Players, own.Players
	d.Overview = []history.Summary{unfinished, won, helped, friends, family, own}
	d.open("window.history.title", "history")
	d.openRow(0)
	d.see("continue")
	d.open("window.history.progress", "progress")
	d.press(fyne.KeyRight)
	d.see("faces")
}

func (d tour) records() {
	d.open("window.menu.open_record", "open-record")
	class := []record.Game{opened(model.Rules{Goal: 10}.WithSeats(3), "41 2H 66H", "Pink", "Teal", "Violet")}
	for day, second := range []string{"Teal", "Violet"} {
		game := opened(usual, strings.Repeat("22H 3333333H ", 2+day*2), "Pink", second)
		game.Stored = time.Date(2026, 3, 4+day, 12, 0, 0, 0, time.Local)
		class = append(class, game)
	}
	d.Files = map[string][]record.Game{"/class": class, "/three": class[:1], "/two": class[1:2]}
	d.drop("/three")
	d.see("review-three")
	d.drop("/two")
	d.see("review-record")
	d.drop("/class", "/bad")
	d.see("ranking")
	d.openRow(0)
	d.see("ranked-games")
	d.drop(fakes.HomeFolder)
	d.see("unreadable")
	d.follow("window.open.see_why", "left-out")
}

func (d tour) learning() {
	d.open("practice.title", "practice")
	for question := range 10 {
		d.key("keys.roll")
		if question == 0 {
			d.see("practice-answer")
		}
		d.press(fyne.KeyReturn)
	}
	d.see("practice-end")
	d.open("window.history.progress", "progress-rated")

	d.open("lesson.title", "lessons")
	d.tap(all[*kit.Button](d.desk)[1]) // the first after Back
	for number, lesson := range []string{"1", "2", "3", "4"} {
		d.see("lesson-" + lesson)
		d.press(fyne.KeyReturn)
		for _, question := range []string{"a", "b", "c", "d"}[:len(learn.Lessons()[number].Questions)] {
			d.see("lesson-" + lesson + question)
			for _, total := range d.fields() {
				total.SetText("24")
			}
			d.key("keys.hold")
			d.see("lesson-" + lesson + question + "-answer")
			d.press(fyne.KeyReturn)
		}
		d.see("lesson-" + lesson + "-end")
		d.press(fyne.KeyReturn)
	}

	d.open("map.title", "map")
	d.follow("map.play_from_here", "map-leave")
	d.follow("map.play_from_here", "trial")
}
