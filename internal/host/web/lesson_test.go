package web

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// classSize is the most that the wall lists.
const classSize = 40

func TestAWholeLessonOfLongAndLikeNamesIsRunByAClicker(t *testing.T) {
	browserTest(t)
	s := newSite(t, func(s *site) { s.page, s.requests.Rate = "http://192.168.100.200:18080", 100000 })
	c := s.classroom(likeNames[:classSize-2]...)
	ada, bo := c.phone("Ada"), c.phone("<b>Bo")
	c.wall.count("#names li", classSize)
	c.wall.see("#names", "<b>Bo")
	c.wall.until(`document.querySelector("#qr").naturalWidth > 0 && document.querySelector("#qr").width > 400`)
	c.wall.inspect("wall-welcome")
	c.project("wall-welcome")
	c.wordy.see("#address", "192.168.100.200:18080/"+c.id)
	c.wordy.resize(240, 640)
	c.wordy.until(`[...document.querySelectorAll("#address .whole")].every(part => part.offsetHeight < 1.5 * parseFloat(getComputedStyle(part).fontSize))`)
	ada.inspect("phone-waiting")

	c.oneDie(ada, bo)
	c.pairs(ada, bo)
	c.league(ada, bo)
	c.practice(ada)

	c.wall.click("#open-menu")
	c.wall.count("#past button", 4)
	c.wall.inspect("wall-menu")
	c.project("wall-menu")
	c.wall.click("#end")
	c.wall.click("#ask-yes")
	c.wall.see("#title", "This class has ended.")
	c.project("wall-ended")
	bo.see("#notice", "This class has ended.")
	c.wall.eval(`(URL.createObjectURL = blob => (blob.text().then(text => window.saved = text), "#"), HTMLAnchorElement.prototype.click = function() { window.savedAs = this.download })`)
	c.wall.click("#board .teal")
	c.wall.until(fmt.Sprintf(`saved.includes("sheet3.xml") && /^pig-\d{4}-\d\d-\d\d-%s.xlsx$/.test(savedAs)`, c.id))
}

func (c *classroom) oneDie(ada, bo *tab) {
	c.next("Choose what to do next")
	c.wall.click("#real-dice")
	c.wall.inspect("wall-chooser")
	c.project("wall-chooser")
	c.next("Start one die")
	c.next("Yes")
	ada.see("#news", "Stand up!")
	c.wall.see("#standing", strconv.Itoa(classSize))
	c.wall.press("5")
	c.project("wall-typing")
	c.next("Use this throw: 5")
	ada.see("#hold", "Hold: bank 5")
	ada.inspect("phone-hold")
	ada.click("#hold")
	ada.see("#news", "You banked 5. Sit down")
	ada.inspect("phone-sitting")
	c.wall.see("#standing", strconv.Itoa(classSize-1))
	c.wall.see("#leaders", "Ada5")

	whim := rand.New(rand.NewPCG(1, 2))
	for i, face := range "4632641" + "35461" + "6253452361" + "2436554321" + "54261" {
		if c.shared().Over {
			break
		}
		c.throw(string(face))
		c.holdByHabit(whim)
		switch i {
		case 6:
			bo.see("#news", "You lost this round's 30 points")
			c.wall.see("#news", "A 1!")
			bo.inspect("phone-lost")
		case 15:
			c.wall.see("#title", "Round 3 of 5")
			c.wall.inspect("wall-die")
			c.project("wall-die")
			bo.click("#hold")
			bo.see("#news", "You banked 16")
		}
	}
	bo.see("#habit", "You tended to hold at")
	bo.count("#own-curve circle", 1)
	bo.inspect("phone-habit")

	c.next("Show all the scores")
	c.wall.count("#board tbody tr", classSize)
	c.project("wall-scores")
	c.next("best to hold")
	c.wall.see("#note", "best to hold at 20: on average that earns 8.1 points")
	c.wall.inspect("wall-curve")
	c.project("wall-curve")
	c.nameEveryDot()
	c.next("won today")
	results := c.shared().Results
	c.wall.see("#note", fmt.Sprintf("holding at %d would have scored most", results.BestToday[0]))
	c.project("wall-today")
	c.next("dice were fair")
	c.wall.see("#note", "Nothing odd")
	c.wall.see("#board .count", strconv.Itoa(results.Faces.Counts[0]))
	c.project("wall-faces")
}

func (c *classroom) pairs(ada, bo *tab) {
	tokens := []string{ada.tokenOf("pupil", c.id), bo.tokenOf("pupil", c.id)}
	c.next("Choose what to do next")
	c.wall.typeIn("#goal", "30")
	c.wall.click("#without") // the scripted pupils have no phones
	c.next("Make the pairs and start")
	c.next("Yes")
	ada.see("#players", "Ada")
	bo.see("#players", "<b>Bo")
	c.back("Pause")
	ada.see("#prompt", "paused")
	ada.hear(said, "paused")
	c.project("wall-paused")
	c.next("Carry on")
	ada.see("#prompt", "turn")

	c.playGames(12, tokens...)
	c.wall.count("#board .won", 12)
	c.wall.count("#board li", classSize/2)
	c.wall.inspect("wall-games")
	c.project("wall-games")
	c.playGames(classSize/2, tokens...)
	ada.see("#new-game", "Back to the class")
	ada.lacks("#rematch", "")
	ada.click("#new-game")
	eventually(c.t, "the games are reviewed", func() bool { return c.view(c.teacher).Pairs.Reviewing == 0 })
	ada.see("#accuracy", "%")
	ada.count("#own-luck circle", 1)
	ada.inspect("phone-pairs")
	c.next("Show the standings")
	c.wall.count("#board tbody tr", classSize)
	c.wall.inspect("wall-standings")
	c.project("wall-standings")
	c.next("Show luck")
	c.project("wall-luck")
	c.nameEveryDot()

	c.next("Choose what to do next")
	c.next("Make the pairs for round 2")
	c.next("Yes")
	c.wall.see("#title", "round 2")
	for i, phone := range []*tab{ada, bo} {
		phone.see("#about", c.view(tokens[i]).You.Match.Game)
	}
	c.next("Show the standings")
	c.next("Show luck")
	c.nameEveryDot()
	c.next("Choose what to do next")
	c.next("Make the pairs for round 3")
	c.back("something else")
	c.next("Start the league")
	c.wall.see("#question", fmt.Sprint(classSize/2, " games are still being played"))
	c.project("wall-question")
	c.next("Yes")
}

func (c *classroom) league(ada, bo *tab) {
	c.wall.see("#board", "make a rule")
	c.wall.see("#note", "in games to 100") // and not to the pairs' goal
	ada.see("#chances", "Easy50.0%")       // the sliders start at Easy's own rule
	ada.eval(`(e => (e.value = 20, e.dispatchEvent(new Event("input"))))(document.querySelector("#slide-total"))`)
	ada.see("#chances", "Medium50.0%")
	for _, slider := range []string{"behind", "finish", "rolls"} {
		ada.click("#slide-" + slider)
	}
	ada.see("#built", "rolls")
	ada.see("#chances:not(.stale)", "Perfect")
	ada.click("#hand-in")
	ada.see("#entry", "waits for another")
	ada.inspect("phone-sliders")
	c.post(200, "pause", c.teacher, `{"paused":true}`)
	ada.until(`document.querySelector("#hand-in").ariaDisabled === "true" && document.body.innerText.includes("paused")`)
	ada.eval(`document.querySelectorAll("#slide-behind, #slide-finish, #slide-rolls").forEach(e => (e.value = 0, e.dispatchEvent(new Event("input"))))`)
	ada.see("#chances:not(.stale)", "Medium50.0%")
	c.post(200, "pause", c.teacher, `{"paused":false}`)

	bo.click("#by-typing")
	bo.typeIn("#rule", "turn => 25")
	bo.see("#spot mark", "=>")
	bo.see("#rule-note", ">=")
	bo.inspect("phone-slip")
	bo.open("/c/" + c.id)
	bo.see("#spot", "turn => 25")
	bo.typeIn("#rule", "turn >= me / opp")
	bo.see("#rule-note", "0 by 0")
	bo.click("#hand-in")
	bo.see("#hand-in-problem", "Mend the rule first")
	bo.see("#rule-note", "0 by 0")
	bo.typeIn("#rule", "turn >= 25")
	bo.click("#hand-in")
	bo.see("#entry", "in place")

	for i, token := range c.pupils {
		c.post(200, "league/hand-in", token, fmt.Sprintf(`{"rule":%q}`, ruleOf(i)))
		if i == 5 {
			c.next("who beats whom")
			c.wall.count("#board tbody tr", 8)
			c.wall.inspect("wall-few-duels")
			c.project("wall-few-duels")
			c.back("league table")
		}
	}
	c.wall.count("#board tbody tr", classSize)
	c.wall.until(`[...document.querySelectorAll("#board td.figure")].every(cell => cell.textContent !== "…")`)
	c.wall.lacks("#board", "turn")
	c.project("wall-league")
	c.next("who beats whom")
	c.wall.count("#board :is(.beats, .loses)", 12*11)
	c.project("wall-duels")
	c.next("Close the league")
	c.next("Yes")
	c.wall.see("#board li", "Hold at 21 points. Hold 1 later for each 10 points I am behind, and earlier when I lead. Roll on for the win when anyone is within")
	c.project("wall-rules")
	ada.see("#league-title", "closed")
	ada.inspect("phone-closed")
	shown := c.wall.text("#board")
	for c.wall.shows("#next", "more rules") {
		c.next("more rules")
		c.wall.fitProjector("more rules", 1024, 768)
		shown += c.wall.text("#board")
	}
	if !strings.Contains(shown, ruleOf(1)) {
		c.t.Errorf("the longest rule is not whole in %s", shown)
	}
	c.next("league table")
	c.next("who beats whom")
}

// ruleOf gives a few of the scripted pupils a rule as the sliders write it, and one a very long one.
func ruleOf(pupil int) string {
	switch {
	case pupil == 1:
		return "turn >= 19" + strings.Repeat(" or (me > 50 and opp < 20 and turn >= 17)", 20)
	case pupil%6 == 0:
		return fmt.Sprintf("turn >= 21 + 1 * (opp - me) / 10 and goal - max(me, opp) > %d", 24+pupil/6)
	default:
		return fmt.Sprintf("turn >= %d + (opp - me) / %d", 3+pupil*7%23, 4+pupil)
	}
}

// nameEveryDot steps through a chart's slides, which must name each pupil once, a few at a time and near their dot.
func (c *classroom) nameEveryDot() {
	c.t.Helper()
	c.wall.count("#board circle:not(.named)", classSize)
	named := map[string]bool{}
	for page := 1; page <= classSize/5; page++ {
		if page > 1 {
			c.next(fmt.Sprintf("other names (%d of", page))
		}
		c.wall.count("#board .label", 5)
		c.wall.fitProjector("a chart's names", 1024, 768)
		for name := range strings.Lines(c.wall.eval(`[...document.querySelectorAll("#board .label")].map(label => label.textContent + "\n").join("")`)) {
			named[name] = true
		}
		if longest := c.wall.eval(`Math.max(...[...document.querySelectorAll("#board .leader")].map(line => line.getTotalLength())) > 150`); longest == "true" {
			c.t.Errorf("a name on page %d is far from its dot", page)
		}
	}
	if len(named) != classSize {
		c.t.Errorf("the slides name %v", named)
	}
}

func (c *classroom) practice(ada *tab) {
	c.next("Choose what to do next")
	c.next("Start the practice")
	c.next("Yes")
	ada.see("#question-title", "Question 1 of 10")
	ada.inspect("phone-question")
	ada.click("#answer-roll")
	ada.see("#marked", "")
	ada.inspect("phone-marked")
	ada.click("#next-question")
	ada.open("/c/" + c.id)
	ada.see("#question-title", "Question 2 of 10")
	c.back("Pause")
	ada.see("#asking", "paused")
	c.next("Carry on")
	ada.see("#asking", "hold?")
	for i, token := range c.pupils {
		for number := 1; number <= 10-i%4; number++ {
			move := []string{"roll", "hold"}[(i*number)%3%2]
			c.post(200, "practice/answer", token, fmt.Sprintf(`{"question":%d,"move":%q,"total":5}`, number, move))
		}
	}
	c.wall.see("#note", fmt.Sprintf("Finished: %d of %d.", (classSize+1)/4, classSize))
	c.project("wall-practice")
	c.next("show the hardest")
	c.next("Yes")
	c.wall.see("#title", "hardest: question")
	practice := c.view(c.teacher).Practice
	hardest := practice.Tallies[practice.Hardest[0]-1]
	c.wall.see("#title", fmt.Sprint("question ", practice.Hardest[0]))
	c.wall.see("#note", fmt.Sprintf("%d of %d", hardest.Wrong, hardest.Answered))
	c.project("wall-hardest")
	c.next("Show the answer")
	c.wall.see("#board", hardest.Best.String())
	c.wall.inspect("wall-solution")
	c.project("wall-solution")
	c.next("all the questions")
	c.project("wall-tallies")
	ada.see("#practice-score", "of 1 right")
	ada.inspect("phone-practised")
}

func TestAClickersOtherKeysAndDoublePressesDoNoHarm(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Ada")
	b := c.wall.stopClock()
	b.eval("window.sameLoad = true")
	b.see("#joined", "1 pupil")
	b.press("b.B" + kb.Escape + kb.F5)
	for _, keys := range []string{kb.ArrowRight, kb.ArrowDown, " "} {
		b.see("#title", "Scan")
		b.press(keys + keys)
		b.see("#title", "What shall we do?")
		b.press(map[string]string{kb.ArrowRight: kb.ArrowLeft, kb.ArrowDown: kb.ArrowUp, " ": kb.PageUp}[keys])
	}
	c.next("Choose what to do next")
	for _, choice := range []string{"Start one die", "Make the pairs", "Start the league", "Start the practice", "Let the class guess"} {
		c.next(choice)
		c.back("something else")
	}
	c.next("Show how to join")
	c.next("Yes")
	b.see("#title", "Scan")
	if view := c.view(c.teacher); view.ActivityNumber != 0 || b.eval("window.sameLoad") != "true" {
		t.Fatalf("the keys led to %+v", view)
	}

	// A button that the mouse pressed must not take the clicker's Space.
	b.click("#pause")
	c.clicker("#next", " ", "Carry on")
	b.seeNothingIn("#paused")
	b.press(" ")
	b.see("#title", "What shall we do?")
	if c.view(c.teacher).Paused {
		t.Error("Space paused the class again")
	}
}

func TestACountdownComesBeforeAThrowAndCanBeStopped(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom()
	ada := c.phone("Ada")
	c.post(200, "shared", c.teacher, `{"rounds":20}`)
	for rolls := 0; c.shared().TurnTotal == 0; rolls++ {
		c.next("All stand")
		eventually(t, "the die is thrown", func() bool { return c.shared().Rolls > rolls })
	}
	rolls := c.shared().Rolls
	c.post(200, "shared/countdown", c.teacher, fmt.Sprintf(`{"roll":%d,"seconds":10}`, rolls))
	ada.see("#news", "Last chance")
	ada.until(`document.querySelector("#seconds").textContent > 0`)
	c.back("Stop the countdown")
	ada.seeNothingIn("#seconds")
	c.next("Count down")
	eventually(t, "the countdown ends in a throw", func() bool { return c.shared().Rolls == rolls+1 })
}

func TestAClickerAloneEntersTwoRealDice(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom()
	ada := c.phone("Ada")
	c.post(200, "shared", c.teacher, `{"dice":"two-dice","real_dice":true}`)
	c.wall.see("#next", "type both")
	c.wall.press(kb.PageUp + kb.PageUp + kb.PageDown + kb.PageUp + kb.PageUp + kb.PageUp)
	c.next("Use this throw: 2 and 3")
	ada.click("#hold")
	c.wall.see("#news", "Everyone has sat down")
	ada.see("#score", "Score 5")
	c.wall.press("6" + kb.Backspace + "11")
	c.next("Use this throw: 1 and 1")
	ada.see("#news", "Two 1s!")
	ada.see("#score", "Score 0")
	ada.inspect("phone-two-dice")
	c.project("wall-two-dice")
}

func TestTheTeacherRenamesRemovesAndClosesTheDoor(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Ada")
	b, second := c.wall, c.phone("Ada")
	second.see("#greeting", "Ada 2")
	b.click("#open-menu")
	b.click(`[data-pupil="2"] button`)
	b.typeIn("#ask-name", " ")
	b.press(kb.Enter)
	b.see("#ask-problem", "A name is needed")
	b.typeIn("#ask-name", "Ada L")
	b.press(kb.Enter)
	second.see("#me", "Ada L")

	b.click("#door")
	b.click(`[data-pupil="2"] button + button`)
	b.see("#ask-question", "Remove Ada L")
	b.click("#ask-yes")
	second.see("#refused", "removed")
	second.see("#door", "closed")
	second.inspect("phone-join")
	b.click("#door")
	second.click("#join-class")
	second.see("#name-problem", "Type your name first.")
	second.open("/c/" + c.id)
	second.see("#refused", "removed")
	second.until(`document.querySelector("#name").value === ""`)
	second.typeIn("#name", "Ada M")
	second.click("#join-class")
	b.count("#pupils li", 2)

	c.post(200, "pairs", c.teacher, "{}")
	second.see("#players", "Ada")
	b.press(kb.PageDown) // closes the menu
	b.click("#board .settle")
	b.click("#ask-fields label:nth-child(2) input")
	b.click("#ask-yes")
	b.count("#board .won", 1)
	b.click("#open-menu")
	b.click("#stop")
	b.click("#ask-yes")
	second.see("#pairs-round", "round 1")
}

func TestPagesFindTheirClassAgainAfterAReloadAndARestart(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	c := s.classroom()
	c.wall.open("/class/new")
	c.wall.see("#class-code", c.id) // nobody had joined it
	ada := c.phone("Ada")
	c.post(200, "shared", c.teacher, `{"real_dice":true}`)
	c.throw("6")
	ada.see("#hold", "bank 6")

	s.stop()
	ada.see("#offline", "connection is lost")
	s.start()
	c.throw("4")
	ada.see("#hold", "bank 10")
	c.wall.see("#total", "10")
	ada.open("/")
	ada.click("#my-classes a")
	ada.click("#hold")
	c.wall.see("#leaders", "Ada10")

	c.wall.open("/class/new")
	c.wall.click("#earlier")
	c.wall.see("#leaders", "Ada10")
	if path := c.wall.eval("location.pathname + location.search + location.hash"); path != "/class/"+c.id {
		t.Errorf("the teacher's address is %s", path)
	}
	ada.open("/class/" + c.id)
	ada.see("#gone", "pig serve teach "+c.id)
	ada.lacks("#steps", "")
}

func TestTheFrontPageStartsAClassAndTakesItsCode(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	wall := s.visit("/")
	wall.click("#start-class")
	wall.see("#joined", "Nobody")
	ada := s.visit("/")
	ada.typeIn("#name", "Ada")
	ada.typeIn("#code", "Class "+strings.ToLower(wall.text("#class-code"))+".")
	ada.click("#join-code")
	ada.see("#greeting", "Ada")
	wall.see("#names", "Ada")
	wall.open("/")
	wall.see("#my-classes", "1 pupil")
	ada.open("/c/22222222")
	ada.see("#gone", "no class")
}

func TestAWideFrontPageKeepsItsInvitationAndHasTheResultsLast(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("K7M3P", 0, ""), func(s *site) { s.page = "http://192.168.1.20:8080" })
	for i := range 14 {
		s.seatPrograms(fmt.Sprintf(`{"name":%q}`, firstNames[i]), firstNames[20+i])
	}
	s.playOut("K7M3P", [2]int{20, 20})
	id, tokens := s.seatPrograms(`{"name":"Ann"}`, "Bo")
	s.expect(200, "POST /api/games/"+id+"/hold", tokens[s.state(id).Current], `{"move":0}`)
	s.expect(200, "POST /api/games/"+id+"/resign", tokens[1], "")
	b := s.visit("/")
	b.count("#playing li", 8)
	b.resize(1024, 768)
	b.count("#playing li", 16)
	b.see("#playing li:nth-child(15)", "Ann wins! Bo resigned.")
	b.see("#playing li:nth-child(16)", " wins!")
	b.until(`document.querySelector("#lobby-qr").getBoundingClientRect().bottom < innerHeight / 2`)
	b.photograph("lobby-crowded-1024", chromedp.CaptureScreenshot(), "light")
	b.inspect("lobby-crowded")
}
