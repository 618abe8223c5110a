package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pig/internal/host/lobby"
)

func TestBackThenCreateLeavesOneJoinableGame(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	createAgain := func(goal string) string {
		b.leaveBy("history.back()")
		b.see("#my-games", "Waiting")
		return b.create("Pink", goal)
	}
	first := b.create("Pink", "100")
	if again := createAgain("100"); again != first {
		t.Errorf("the code that was passed on, %s, gave way to %s", first, again)
	}
	if other := createAgain("50"); s.state(other).Goal != 50 || s.countWaiting() != "1" {
		t.Errorf("%s games are waiting, the last to %d", s.countWaiting(), s.state(other).Goal)
	}

	friends, _ := s.waitingGame("Friend")
	b.open("/")
	b.click(joinButton(friends))
	b.see("#players", "Friend")
	if got := s.countWaiting(); got != "0" {
		t.Errorf("%s games still wait for a player who is in another", got)
	}
}

func TestWhoeverIsTooLateIsToldWhyTheyWatch(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("K7M3P", 0, ""))
	b := s.visit("/")
	b.click("#playing a")
	b.see("#prompt", "You are watching")
	b.lacks("#too-late", "")

	b.open("/")
	b.typeIn("#code", "k7m3p")
	b.press("\r")
	b.see("#too-late", "seats are taken")

	id, _ := s.waitingGame("Pink")
	b.open("/g/" + id)
	b.see("#join-how", "A 1 loses the turn total")
	s.expect(200, "POST /api/games/"+id+"/join", "", `{"name":"Quicker"}`)
	b.see("#too-late", "seats are taken")
}

func TestACancelThatIsTooLateSaysSo(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	wifi := s.proxy()
	wifi.spoil(hang, "/events")
	b := wifi.visit("/")
	id := b.create("Pink", "100")
	b.stopClock().passWithReplies(time.Second) // and from now on the page hears nothing unasked
	s.expect(200, "POST /api/games/"+id+"/join", "", `{"name":"Teal"}`)
	b.tap("#cancel", b.aim("#cancel"), 1)
	b.see("#players", "Teal")
	b.see("#problem", "cancel")
}

func TestACodeIsTakenHoweverItIsTyped(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("VD9CX", 0, ""))
	b := s.visit(blankPage)
	for _, path := range []string{"/VD9CX", "/uogcx/", "/G/VD9CX", "/g/VD9CX.", "/g/vd9cx/?from=chat"} {
		b.open(path)
		b.see("#about", "Game VD9CX")
	}
	for _, typed := range []string{"Game uogcx", "http://pig.test/g/VD9CX?from=chat."} {
		b.open("/")
		b.typeIn("#code", typed)
		b.click("#join-code")
		b.see("#about", "Game VD9CX")
	}
	b.open("/VD9CK")
	b.see("#gone-why", "VD9CX")
	b.click("#meant")
	b.see("#about", "Game VD9CX")
}

func TestCodeThenNameThenEnterJoins(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	id, _ := s.waitingGame("Pink")
	b := s.visit("/")
	b.typeIn("#code", id)
	b.press("\r")
	b.see("#name-problem", "Type your name first.")
	b.press("Teal\r\r")
	b.see("#players", "Teal")
	if s.state(id).Status != lobby.Playing || s.countWaiting() != "0" {
		t.Errorf("the game is %s, and %s are waiting", s.state(id).Status, s.countWaiting())
	}
}

func TestANameThatShowsNothingIsRefusedAtItsField(t *testing.T) {
	browserTest(t)
	b := newSite(t).visit("/")
	b.typeIn("#name", "\u2800")
	b.click("#create-game")
	b.see("#name-problem", "A name is needed.")
	b.typeIn("#name", strings.Repeat("x", 41))
	b.seeNothingIn("#name-problem")
	b.click("#create-game")
	b.see("#name-problem", "up to 40 characters, and that one has 41")
}

func TestTheListCountsItsGamesAndHasTheNewestFirst(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	s.waitingGame("Player 0")
	b := s.visit("/")
	b.see("#waiting-count", "1 game is waiting.")
	for i := 1; i < 12; i++ {
		s.waitingGame(fmt.Sprint("Player ", i))
	}
	b.see("#waiting-count", "12 games are waiting")
	b.see("#waiting li", "Player 11")
	b.see("#waiting-more", "Show 4 more games")
	b.click("#waiting-more")
	b.see("#waiting li:last-child", "Player 0")
}

func TestALongNameLeavesAShortOneWhole(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	id, _ := s.waitingGame(strings.Repeat("W", 40))
	s.expect(200, "POST /api/games/"+id+"/join", "", `{"name":"Emma"}`)
	b := s.visit("/")
	b.see("#playing", "Emma")
	if got := b.eval(`[...document.querySelectorAll("#playing bdi")].map(e => e.scrollWidth > e.clientWidth)`); got != "true,false" {
		t.Errorf("which names are cut: %s", got)
	}
}

func TestTheOpponentsOneGoesWithMyFirstRoll(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	b := s.sitAt("GAME1", 0)
	b.see("#last-turn.lost", "Teal rolled a 1")
	b.click("#roll")
	b.see("#turn-total", "4")
	b.lacks("#last-turn", "rolled")
}

func TestTheQuickStartAsksNothingAndStartsOneGame(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit(blankPage)
	quickStart := func(name string) {
		t.Helper()
		b.leaveBy(`location.assign("/?play=computer")`)
		b.see("#players", name)
		b.see("#players", "Bolt")
	}
	quickStart("Player")
	b.leaveBy("history.back()")
	b.see("#my-games", "Player")
	b.do(chromedp.Reload())
	b.see("#my-games", "Player")
	if games, name := s.expect(200, "GET /api/games", "", "").get("total"), b.eval(`document.querySelector("#name").value`); games != "1" || name != "" {
		t.Errorf("after Back and a reload there are %s games, and the name is %q", games, name)
	}
	for remembered, name := range map[string]string{"Ada": "Ada", strings.Repeat("x", 41): "Player"} {
		b.open(blankPage)
		b.eval(fmt.Sprintf(`(localStorage.clear(), localStorage.setItem("pig.name", %q))`, remembered))
		quickStart(name)
	}
}
