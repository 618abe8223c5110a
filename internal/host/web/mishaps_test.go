package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAMistypedThrowIsTakenBackByClickerOrMouse(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Bo")
	ada := c.phone("Ada")
	c.post(200, "shared", c.teacher, `{"rounds":2,"dice":"two-dice","real_dice":true}`)
	c.throw("4,5")
	ada.click("#hold")
	ada.see("#score", "Score 9")
	c.throw("1,2")
	c.wall.see("#next", "type both")
	c.wall.press("11")
	c.next("Use this throw: 1 and 1")
	ada.see("#score", "Score 0")
	c.back("Take back")
	c.wall.see("#question", "(1 and 1)")
	c.project("wall-undo")
	c.next("Yes")
	ada.see("#score", "Score 9")
	ada.see("#news", "A throw was taken back.")
	c.wall.see("#next", "type both")

	c.wall.press(strings.Repeat(kb.PageUp, 7))
	c.next("Take back")
	c.next("Yes")
	c.wall.see("#total", "9")
	c.wall.click("#undo")
	c.wall.see("#ask-question", "(4 and 5)")
	c.wall.click("#ask-yes")
	ada.see("#news", "Stand up!")
	c.wall.seeNothingIn("#undo")
}

func TestTheBackKeyGoesBackThroughEveryActivityAlsoNextWeek(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	c := s.classroom("Ada", "Bo")
	c.post(200, "shared", c.teacher, `{"rounds":1,"real_dice":true}`)
	c.throw("6")
	c.post(200, "shared/hold", c.pupils[0], `{"roll":1}`)
	c.throw("1")
	for _, label := range []string{"all the scores", "best to hold", "won today", "dice were fair", "what to do next", "Make the pairs"} {
		c.next(label)
	}
	c.back("something else")
	c.back("dice were fair")
	c.post(200, "league", c.teacher, "{}")
	c.post(200, "end", c.teacher, "")
	c.wall.see("#title", "has ended")

	c.wall.do(chromedp.Navigate(s.url(blankPage)))
	s.stop()
	s.wait(7 * 24 * time.Hour)
	s.start()
	c.wall.open("/")
	c.wall.see("#my-classes", "class "+c.id+" (2 pupils)")
	c.wall.inspect("lobby-lessons")
	c.wall.click("#my-classes a")
	c.back("league table")
	c.back("Show activity 1: One die")
	c.wall.see("#title", "Were the dice fair?")
	c.wall.open("/class/" + c.id)
	c.next("Show activity 2: League")
	c.wall.click("#open-menu")
	c.wall.click("#past button")
	c.next("all the scores")
	c.wall.see("#board", "Ada6")
}

func TestAPupilOnANewPhoneTakesOverTheirGame(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	c := s.classroom("Ben", "Ada")
	c.post(200, "pairs", c.teacher, "{}")
	ben := c.phone("Ben\u200b")
	c.wall.see("#offer", "Is this Ben again?")
	c.wall.inspect("wall-offer")
	c.project("wall-offer")
	c.wall.click("#offer-yes")
	c.wall.see("#ask-question", "still connected")
	c.wall.click("#ask-no")
	s.wait(20 * time.Second)
	c.view(c.pupils[1])
	c.wall.see("#board", "away")
	eventually(t, "Ben is away", func() bool { return c.view(c.teacher).Pupils[0].Away })
	c.wall.open("/class/" + c.id)
	c.wall.click("#offer-yes")
	ben.see("#players", "Ada")
	ben.see("#resign", "")

	c.script("Ada")
	c.wall.click("#offer-no")
	c.wall.open("/class/" + c.id)
	c.wall.see("#small-address", c.id)
	c.wall.lacks("#offer", "")
	c.wall.click("#open-menu")
	c.wall.click("#merge")
	c.wall.inspect("wall-merge")
	c.wall.choose("#ask-fields select", "2")
	c.wall.choose("#ask-fields label + label select", "4")
	c.wall.click("#ask-yes")
	c.wall.count("#pupils li", 2)

	c.script("Ben")
	c.post(200, "merge", c.teacher, `{"pupil":5,"into":1}`)
	ben.see("#refused", "another device")
}

func TestAFloodIsRemovedAndARemovedPupilComesBackToTheirGame(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom()
	ada, bo := c.phone("Ada"), c.phone("Bo")
	c.post(200, "pairs", c.teacher, "{}")
	c.script(firstNames...)
	c.wall.click("#open-menu")
	c.wall.click(`[data-pupil="3"] button + button`)
	c.wall.see("#ask-fields", "Amara and the 37 others")
	c.wall.inspect("wall-remove")
	c.wall.click("#ask-fields label:nth-child(2) input")
	c.wall.click("#ask-yes")
	c.wall.count("#pupils li", 2)
	c.wall.click("#removed-count")
	c.wall.see("#removed", "Amara and 37 others")
	c.wall.inspect("wall-removed")

	c.wall.click(`[data-pupil="1"] button + button`)
	c.wall.click("#ask-yes")
	ada.see("#refused", "removed")
	bo.see("#result-title", "You win")
	bo.lacks("#check-dice", "")
	c.wall.see("#removed", "Ada")
	c.wall.click("#removed button")
	for _, phone := range []*tab{ada, bo} {
		phone.see("#players", "Ada")
		phone.see("#resign", "")
	}
}

func TestAPhoneAtAGameThatIsOverOrGoneFollowsTheClass(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Bo")
	ada := c.phone("Ada")
	token := ada.tokenOf("pupil", c.id)
	for _, removed := range []bool{false, true} {
		c.post(200, "pairs", c.teacher, "{}")
		game := c.view(token).You.Match.Game
		ada.see("#about", game)
		ada.do(chromedp.Navigate(c.url(blankPage)))
		c.post(200, "stop", c.teacher, "")
		if removed {
			c.expect(200, "DELETE /api/games/"+game, hostKey, "")
		}
		ada.open("/g/" + game)
		if !removed {
			ada.see("#result-detail", "The teacher ended this game.")
		}
		c.post(200, "shared", c.teacher, "{}")
		ada.see("#news", "Stand up!")
	}
	c.post(200, "end", c.teacher, "")
	ada.click("#leave")
	ada.see("#create", "")
}

func TestTheHostLetsATeacherBackInAndOnlyADeletionTakesTheKey(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	c := s.classroom("Ada")
	b := s.visit("/class/" + c.id)
	b.see("#gone", "Earlier classes")
	b.inspect("wall-locked")
	b.open("/class/" + c.id + "#key=" + c.post(200, "teacher", hostKey, "{}").get("token"))
	b.see("#names", "Ada")
	b.open("/class/" + c.id + "?#key=wrong")
	b.see("#names", "Ada")
	if hash := b.eval("location.hash"); hash != "" {
		t.Errorf("the address still has %s", hash)
	}

	own := s.dir
	s.stop()
	s.dir = t.TempDir()
	s.start()
	b.see("#gone", "no class with that code")
	b.open("/")
	s.stop()
	s.dir = own
	s.start()
	b.open("/")
	b.click("#my-classes a")
	b.click("#open-menu")
	b.click("#delete")
	b.inspect("wall-delete")
	b.click("#ask-yes")
	b.see("#gone", "has been deleted")
	b.until(fmt.Sprintf(`!Object.keys(localStorage).some(key => key.includes(%q))`, c.id))
}

func TestAGameAgainstTheComputerWaitsForItsPlayer(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/?play=computer")
	b.click("#roll")
	id := strings.TrimPrefix(b.eval("location.pathname"), "/g/")
	b.see("#turns", "You")
	b.do(chromedp.Navigate(s.url(blankPage)))
	s.wait(30 * 24 * time.Hour)
	eventually(t, "the game has expired", func() bool { return s.ask("GET /api/games", "", "").get("total") == "0" })
	s.stop()
	s.start()
	b.open("/?play=computer")
	b.see("#about", id)
	b.see("#resign", "")
}
