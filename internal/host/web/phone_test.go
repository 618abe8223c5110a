package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pig/model"
)

var sprout = model.Player{Strategy: "easy"}

func TestTheLevelIsChosenAsACharacterAndRemembered(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	b.typeIn("#name", "Pink")
	b.click("#level-hard")
	b.see("#habit", "Spike · Sharp")
	b.click("#play-computer")
	b.see("#players .seat1", "SpikeHard")
	b.open("/")
	b.until(`document.querySelector("#level-hard").checked`)
	b.click("#choices summary")
	b.typeIn(seatRow(1, "input"), "30")
	b.click("#play-computer")
	if state := s.state(b.gameID()); *state.Computers[1] != "hard" || state.HeadStarts[1] != 0 {
		t.Errorf("got %+v", state.summaryJSON)
	}
}

func TestAHintAndTheCoachHelpAgainstTheComputer(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGameAgainst(sprout, "GAME1", 1, "1 4"), withGame("GAME2", 0, ""), func(s *site) { s.pace = time.Hour })
	b := s.sitAt("GAME1", 0)
	b.see("#coach-says", "A game with help counts in no ranking.")
	b.click("#roll")
	b.see("#last-turn", "It's adding up")
	b.inspect("computer")
	if s.state("GAME1").Helped {
		t.Fatal("the game is marked before any help")
	}
	b.press("i")
	b.see("#advice", "Roll wins 56.5%, Hold 54.3%.")
	b.see("#announcer", "With less than 20 at stake")
	b.see("#coach-says", "You have had help")
	b.inspect("hint")

	b.click("#coach")
	b.see("#coach-says", "Your chance to win: 56.5%.")
	b.click("#hold")
	b.see("#warning", "Holding would be a mistake")
	b.inspect("warning")
	b.click("#rethink")
	b.click("#roll")
	b.see("#hold", "bank 14")
	b.seeNothingIn("#advice")
	b.click("#roll")
	b.see("#speech", "Oh no, poor you!")
	b.until(`document.querySelector(".seat0 .face").dataset.mood === "sad" && document.querySelector("#flash").textContent === "Oink!14 points lost"`)

	b.sitAt("GAME2", 0).lacks("#help", "")
}

func TestAWinLeadsToTrophiesTheNextLevelAndMyGames(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGameAgainst(sprout, "GAME1", 0, "66H 66H 666666H 1 6666H 1 66666"), withGame("GAME2", 0, ""), withGame("GAME3", 0, ""))
	b := s.sitAt("GAME2", 0).sitAt("GAME1", 0)
	b.click("#hold")
	b.see("#result", "You win!")
	b.see("#remark", "Your first win over Sprout (Easy)!")
	b.see("#trophies", "First win")
	b.see("#verdict", "You won")
	b.until(`document.querySelector("#effects .confetti") !== null`)
	b.inspect("won")
	b.click("#next-level")
	b.see("#players", "Bolt")

	b.open("/")
	b.click(`nav [href="/my/games"]`)
	b.count("#unfinished-games li", 2)
	b.see("#finished-games li", "You win!")
	b.see("#finished-games li", "Accuracy ")
	b.see("#rated", "Accuracy ")
	b.see("#levels", "You won 1 of 1.")
	b.see("#shelf .won", "First win")
	b.inspect("my-games")
	s.visit("/my/games").see("#no-games", "No games yet")

	b.click("#finished-games a")
	b.click("#test-yourself")
	b.see("#question-title", "Question 1 of")
	b.rollAtEveryQuestion()
	b.click("#onward")
	b.see("#verdict", "You won")
}

func (b *tab) rollAtEveryQuestion() {
	b.t.Helper()
	for !b.shows("#score", "") {
		b.click("#answer-roll")
		b.click("#next-question")
	}
}

func TestALessonIsReadAskedAndMarkedAsDone(t *testing.T) {
	browserTest(t)
	b := newSite(t).visit("/my/lessons")
	b.see("#lessons-done", "0 of 4")
	b.inspect("lessons")
	for number, id := range []string{"why-20", "keep-pace", "when-to-race", "three-limits"} {
		b.open("/my/lessons/" + id)
		b.see("#lesson-title", fmt.Sprint("Lesson ", number+1))
		b.inspect("lesson-" + id)
	}
	b.click("#try")
	b.see("#question-title", "Question 1 of 4")
	b.rollAtEveryQuestion()
	b.see("#outcome", "Get every answer right")
	b.see("#ladder", "Perfect play 50.0%")
	b.inspectInEnglish("lesson-worth")

	b.open("/my/practice?lesson=keep-pace")
	for _, keys := range []string{"r", "h"} {
		b.see("#asking", "Roll or hold?")
		b.press(keys)
		b.see("#asking", "Right!")
		b.press(kb.Enter)
	}
	b.see("#asking", "Where would you hold?")
	b.inspectInEnglish("question-where")
	b.typeIn("#total-typed", "999")
	b.see("#answer-hold", "Type 1 to 90")
	b.typeIn("#total-typed", "24")
	b.click("#more")
	b.do(chromedp.Reload())
	b.see("#question-title", "Question 3 of 3")
	b.typeIn("#total-typed", "25")
	b.press(kb.Enter)
	b.see("#marked", "You are 32 behind")
	b.click("#next-question")
	b.see("#outcome", "This lesson is done.")
	b.see("#onward", "Next lesson")
	b.open("/my/lessons")
	b.see("#lessons-done", "1 of 4")
}

func TestPracticeIsKeptForEachPersonAtAPhone(t *testing.T) {
	browserTest(t)
	b := newSite(t).visit("/my/practice")
	b.see("#rating", "Your rating 1000")
	b.inspect("practice")
	b.rollAtEveryQuestion()
	b.see("#outcome", "come back")
	b.inspectInEnglish("practised")
	for _, name := range []string{"Ann", "Bo"} { // the first to have a name takes over what was practised without one
		b.eval(fmt.Sprintf(`localStorage["pig.name"] = %q`, name))
		b.open("/my/games")
		b.until(`document.querySelector("#notes").textContent !== ""`)
		if rated := strings.Contains(b.text("#notes"), "Your practice rating is"); rated != (name == "Ann") {
			t.Errorf("%s reads %s", name, b.text("#notes"))
		}
		b.click("#practise")
		b.click("#answer-roll")
		b.see("#marked", "")
	}
}
