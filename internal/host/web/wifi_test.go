package web

import (
	"fmt"
	"testing"
	"time"

	"pig/internal/host/lobby"
)

// move plays one move of withGame's GAME1, for whoever's turn it is.
func (s *site) move(move string) {
	s.t.Helper()
	state := s.state("GAME1")
	s.expect(200, "POST /api/games/GAME1/"+move, []string{"pink", "teal"}[state.Current], fmt.Sprintf(`{"move":%d}`, state.Moves))
}

// waitingGame is created by a program, and gives its code and token.
func (s *site) waitingGame(name string) (id, token string) {
	s.t.Helper()
	ticket := s.expect(201, "POST /api/games", "", fmt.Sprintf(`{"name":%q}`, name))
	return ticket.get("id"), ticket.get("token")
}

func (s *site) countWaiting() string {
	s.t.Helper()
	return s.expect(200, "GET /api/games?status=waiting&rules=all", "", "").get("total")
}

func TestVanishedPacketsShowWithin15SecondsAndPlayGoesOnAfterwards(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, ""))
	wifi := s.proxy()
	b := wifi.visit(blankPage).stopClock().sitAt("GAME1", 0)
	b.until(`document.querySelector("#offline").textContent.includes("lose")`)
	wifi.vanish()
	s.move("roll")
	b.pass(14 * time.Second)
	b.see("#offline", "The connection is lost.")
	b.see("#offline", "After 60 seconds away, you can lose the game.")
	b.see("#prompt", "Wait for the connection")
	b.inspectInEnglish("offline")

	wifi.mend()
	eventually(t, "the turn shows", func() bool { b.pass(time.Second); return b.eval("document.title") == "Your turn – Pig" })
	b.seeNothingIn("#offline")
}

func TestAWatchersBannerDoesNotSpeakOfLosing(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, ""))
	wifi := s.proxy()
	b := wifi.visit("/g/GAME1")
	b.see("#prompt", "You are watching")
	wifi.spoil(cutReply, "")
	wifi.cut()
	b.see("#offline", "The connection is lost.")
	b.lacks("#offline", "lose")
}

func TestTheFrontPageSaysWithin15SecondsThatTheHostHasGone(t *testing.T) {
	browserTest(t)
	wifi := newSite(t).proxy()
	b := wifi.visit("/")
	b.see("#waiting-count", "Nobody")
	b.stopClock()
	wifi.vanish()
	b.pass(14 * time.Second)
	b.see("#offline", "cannot be reached")
}

func TestHangingSocketsStillGiveUpdatesEverySecond(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, "1"))
	wifi := s.proxy()
	wifi.spoil(hang, "/events")
	b := wifi.visit(blankPage).stopClock()
	b.open("/g/GAME1")
	b.until(`performance.getEntriesByType("resource").some(r => r.name.endsWith("/api/lobby"))`)
	for range 8 { // longer than the page waits for a socket
		s.move("roll")
		b.passWithReplies(1250 * time.Millisecond)
		if got, want := b.text("#turn-total"), fmt.Sprint(s.state("GAME1").TurnTotal); got != want {
			t.Fatalf("the turn total is %q, want %s", got, want)
		}
	}
	b.lacks("#offline", "")
}

func TestALostReplyToCreateGivesTheSameGame(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	wifi := s.proxy()
	b := wifi.visit("/")
	b.see("#waiting-count", "Nobody")
	b.typeIn("#name", "Pink")
	wifi.spoil(cutReply, "^POST")
	b.click("#create-game")
	b.see("#create-problem", "did not answer")

	wifi.mend()
	b.open("/")
	b.see("#waiting", "Pink")
	b.click("#create-game")
	b.see("#invite", "Cancel this game")
	if got := s.countWaiting(); got != "1" {
		t.Errorf("%s games are waiting", got)
	}
}

func TestALostReplyToJoinIsAskedForAgain(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	id, _ := s.waitingGame("Pink")
	wifi := s.proxy()
	b := wifi.visit("/g/" + id).stopClock()
	b.typeIn("#name", "Teal")
	wifi.spoil(dropReply, "^POST")
	b.click("#join-game")
	eventually(t, "the seat is taken", func() bool { return s.state(id).Status == lobby.Playing })
	b.until(`document.querySelector("#join-game").ariaBusy === "true"`)
	wifi.mend()
	b.pass(4 * time.Second)
	b.see("#players .seat1", "you")
}

func TestASeatWhoseEveryReplyWasLostIsFoundAfterAReload(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	for name, reloaded := range map[string]func(id string) string{
		"the front page": func(string) string { return "/" },
		"its link":       func(id string) string { return "/g/" + id },
	} {
		id, _ := s.waitingGame(name)
		wifi := s.proxy()
		b := wifi.visit("/")
		b.typeIn("#name", "Teal")
		wifi.spoil(cutReply, "^POST")
		b.click(joinButton(id))
		b.see("#list-problem", "did not answer")
		b.open(blankPage)
		wifi.mend()
		b.open(reloaded(id))
		b.see("#players .seat1", "you")
	}
}

func TestARollWhoseReplyIsLostIsNoFailure(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	wifi := s.proxy()
	b := wifi.visit(blankPage).stopClock().sitAt("GAME1", 0)
	b.eval(`new MutationObserver(() => window.said ||= document.querySelector("#problem").textContent).observe(document.body, {subtree: true, childList: true})`)
	wifi.spoil(dropReply, "^POST")
	b.click("#roll")
	b.see("#turn-total", "4")
	wifi.mend()
	b.click("#roll") // the first has had no reply yet
	b.see("#turn-total", "10")
	b.pass(20 * time.Second)
	if problem, moves := b.eval("window.said"), s.state("GAME1").Moves; problem != "" || moves != 3 {
		t.Errorf("the page said %q, and there are %d moves", problem, moves)
	}
}

func TestAPressUnderWayShowsAndIsSentAgain(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	wifi := s.proxy()
	b := wifi.visit(blankPage).stopClock().sitAt("GAME1", 0)
	wifi.spoil(hang, "^POST")
	b.click("#roll")
	const marked = `getComputedStyle(document.querySelector("#roll"), "::after").content !== "none"`
	b.until(marked)
	b.inspectInEnglish("press-under-way")
	eventually(t, "the request hangs", wifi.hasSpoiled)
	wifi.mend()
	b.pass(4 * time.Second)
	b.see("#turn-total", "4")
	b.until("!(" + marked + ")")
}

func TestAProblemGoesWithItsCause(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	wifi := s.proxy()
	b := wifi.visit(blankPage).stopClock().sitAt("GAME1", 0)
	wifi.spoil(hang, "^POST")
	b.click("#roll")
	eventually(t, "the press fails", func() bool { b.pass(time.Second); return b.text("#problem") != "" })
	wifi.mend()
	eventually(t, "the problem goes", func() bool { b.pass(time.Second); return b.text("#problem") == "" })

	b.open("/")
	b.typeIn("#name", "Pink")
	b.typeIn("#code", "nothing")
	b.click("#join-code")
	b.see("#join-problem", "code")
	b.typeIn("#code", "G")
	b.seeNothingIn("#join-problem")

	wifi.spoil(cutReply, "/find")
	b.click("#join-code")
	b.see("#join-problem", "did not answer")
	b.passWithReplies(7 * time.Second)
	b.lacks("#join-problem", "answer")
}

func TestAWatcherWhoMissesTurnsGetsEveryRowRight(t *testing.T) {
	browserTest(t)
	for missed := 2; missed <= 4; missed++ {
		s := newSite(t, withGame("GAME1", 0, "1 4"))
		wifi := s.proxy()
		b := wifi.visit("/g/GAME1")
		b.see("#turns", "4 so far")
		wifi.spoil(cutReply, "")
		wifi.cut()
		s.move("roll")
		for range missed + 1 {
			s.move("hold")
		}
		wifi.mend()
		b.until(fmt.Sprintf(`document.querySelectorAll("#turns li").length === %d`, missed+2))
		b.see("#turns", "+10")
		b.lacks("#turns", "so far")
	}
}
