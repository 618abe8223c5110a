package web

import (
	"strings"
	"testing"
	"time"
)

func TestAPupilWhoseRepliesAreLostJoinsOnceAndBanksOnce(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	c, wifi := s.apiClass("Bo"), s.proxy()
	ada := wifi.visit("/c/" + c.id)
	ada.typeIn("#name", "Ada")
	wifi.spoil(cutReply, "POST")
	ada.click("#join-class")
	ada.see("#join-problem", "did not answer")
	wifi.mend()
	ada.open("/c/" + c.id)
	ada.see("#greeting", "You are in, Ada!")
	if pupils := c.view(c.teacher).Pupils; len(pupils) != 2 {
		t.Errorf("the class has %+v", pupils)
	}

	c.post(200, "shared", c.teacher, `{"real_dice":true}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":0,"faces":[6]}`)
	ada.see("#hold", "bank 6")
	wifi.spoil(dropReply, "POST")
	ada.stopClock().click("#hold")
	ada.see("#news", "You banked 6")
	c.post(200, "shared/roll", c.teacher, `{"roll":1,"faces":[1]}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":2,"faces":[3]}`)
	ada.see(`#hold[aria-busy="false"]`, "bank 3")
	wifi.mend()
	ada.pass(5 * time.Second)
	ada.see("#score", "Score 6")
	ada.seeNothingIn("#hold-problem")

	wifi.spoil(hang, "POST")
	ada.click("#hold")
	c.post(200, "shared/roll", c.teacher, `{"roll":3,"faces":[1]}`)
	ada.see("#hold-problem", "too late")

	wifi.vanish()
	c.post(200, "league", c.teacher, `{"goal":20}`)
	ada.pass(14 * time.Second)
	ada.see("#offline", "The connection is lost.")
	wifi.mend()
	eventually(t, "the phone catches up", func() bool { ada.pass(time.Second); return ada.shows("#league-title", "rule") })
}

func TestATeacherWhoseReplyIsLostThrowsOnceAndCanGoOn(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	wifi := s.proxy()
	c := s.classroomOn(wifi.visit("/class/new"), "Ada")
	c.post(200, "shared", c.teacher, `{"real_dice":true}`)
	c.wall.see("#next", "type its number")
	c.wall.stopClock().press("4")
	wifi.spoil(dropReply, "POST")
	c.next("Use this throw: 4")
	c.wall.see(`#next[aria-busy="false"]`, "Count down")
	wifi.mend()
	c.wall.pass(5 * time.Second)
	c.next("Count down")
	c.wall.see("#news", "No more holds")
	c.wall.seeNothingIn("#problem")
	if rolls := c.shared().Rolls; rolls != 1 {
		t.Errorf("there were %d throws", rolls)
	}
}

func TestALatecomerJoinsInAndTheOddOneOutPlaysTheComputer(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom(firstNames[:2]...)
	c.post(200, "shared", c.teacher, `{"real_dice":true}`)
	c.throw("6")
	late := c.phone("Ada")
	late.see("#news", "You join in at the next round.")
	c.throw("1")
	c.throw("2")
	late.see("#hold", "bank 2")

	c.post(200, "pairs", c.teacher, `{"without":[1,2]}`)
	late.see("#players", "Bolt")
	c.wall.see("#board li", "Bolt")
	c.project("wall-one-game")
	late.click("#resign")
	late.click("#resign-yes")
	late.see("#prompt", "Wait here for your teacher")
	late.inspect("phone-game-over")

	c.post(200, "stop", c.teacher, "")
	late.see("#pairs-news", "")
	c.next("Show the standings")
	c.next("Show luck")
	c.next("Choose what to do next")
	c.wall.typeIn("#goal", "999")
	c.next("Start the league")
	c.next("Yes")
	c.wall.see("#problem", "from 2 to 200")
	if path := late.eval("location.pathname"); !strings.HasPrefix(path, pupilPath) {
		t.Errorf("the phone is at %s", path)
	}
}
