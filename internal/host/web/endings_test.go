package web

import (
	"strings"
	"testing"
	"time"
)

// waitFor moves the lobby's clock on, a second at a time, until a page shows text.
func (s *site) waitFor(id string, b *tab, selector, text string) {
	s.t.Helper()
	eventually(s.t, selector+" shows "+text, func() bool {
		if b.shows(selector, text) {
			return true
		}
		s.wait(time.Second)
		s.state(id)
		return false
	})
}

func TestWhoeverLostWhileAwayFindsTheResultAndTheRematchOnTheFrontPage(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, "1 4"))
	pink, teal := s.sitAt("GAME1", 0), s.sitAt("GAME1", 1)
	teal.open("/")
	s.waitFor("GAME1", pink, "#claims", "Teal is away. You can claim the win in")
	teal.see("#my-games", "Go back! Pink can claim the win")
	s.waitFor("GAME1", pink, "#claim", "Claim the win")
	pink.click("#claim")
	pink.see("#result", "You win!")
	teal.see("#my-games", "You were gone too long.")
	pink.click("#rematch")
	teal.see("#my-games", "Pink wants a rematch!")
	teal.click("#my-games a")
	teal.see("#result", "Pink wins!")

	pink.click("#withdraw")
	teal.see("#prompt", "Play again?")
	teal.open("/")
	teal.see("#waiting-count", "Nobody")
	teal.lacks("#mine", "")
}

func TestARematchThatBeganUnseenIsOnTheFrontPage(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, "1"))
	s.expect(200, "POST /api/games/GAME1/resign", "teal", "")
	s.expect(200, "POST /api/games/GAME1/rematch", "teal", "")
	next := s.expect(200, "POST /api/games/GAME1/rematch", "pink", "").get("next")
	b := s.visit(blankPage)
	b.keepTicket("GAME1", 1, "teal")
	b.open("/")
	b.click(`#my-games [data-game="` + next + `"] a`)
	b.see("#players .seat1", "you")
}

func TestBothPlayersSeeTheCountdownRun(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, "1"))
	pink, teal := s.sitAt("GAME1", 0).stopClock(), s.sitAt("GAME1", 1).stopClock()
	s.wait(3*time.Minute + 50*time.Second)
	s.waitFor("GAME1", pink, "#claims", "Teal is not moving. You can claim the win in")
	teal.see("#claims", "Make your move! Pink can claim the win in")
	for _, b := range []*tab{pink, teal} {
		const seconds = `Number(document.querySelector("#countdown").textContent.match(/\d+/))`
		b.eval("window.before = " + seconds)
		b.pass(2 * time.Second)
		b.until("before - " + seconds + " >= 2")
	}
	teal.click("#roll")
	pink.seeNothingIn("#claims")
	teal.seeNothingIn("#claims")
}

func TestARematchCanBeWithdrawnAndDeclined(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, "1"))
	pink, teal := s.sitAt("GAME1", 0), s.sitAt("GAME1", 1)
	s.expect(200, "POST /api/games/GAME1/resign", "teal", "")
	pink.click("#rematch")
	pink.see("#prompt", "Waiting for Teal to agree")
	teal.see("#rematch", "Accept rematch")
	pink.click("#withdraw")
	teal.see("#prompt", "Play again?")
	pink.click("#rematch")
	teal.click("#decline")
	pink.see("#prompt", "Teal does not want a rematch.")
	teal.see("#new-game", "New game")
}

func TestAGameWithoutAMoveIsNoResult(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, ""))
	b := s.sitAt("GAME1", 0)
	s.expect(200, "POST /api/games/GAME1/resign", "teal", "")
	b.see("#result", "No result")
	b.see("#announcer", "does not count")
	b.lacks("#players", "Winner")
	b.lacks("#review", "")
}

func TestTheReviewIsTheReadersOwnAndItsWorstChoiceStays(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, ""))
	s.playOut("GAME1", [2]int{4, 30})
	if winner := *s.state("GAME1").Winner; winner != 1 {
		t.Fatalf("seat %d won", winner)
	}
	b := s.sitAt("GAME1", 1)
	b.see("#verdict", "You won")
	b.see("#accuracy", "Accuracy")
	b.see("#worst", "A choice to learn from")
	b.see("#praise", "You found the best move")
	b.see("#best", "Your best choice")
	b.until(`/You had \d+ against \d+.*chance of winning was \d+\.\d%/.test(document.querySelector("#worst").textContent)`)
	b.until(`document.querySelector("#graph .chance").getAttribute("d").endsWith(" 0")`) // the top edge
	worst := b.text("#worst")
	b.eval(`(e => (e.value = 0, e.dispatchEvent(new Event("input"))))(document.querySelector("#step"))`)
	b.see("#readout", "Before the first roll. Your chance to win: 46.9%.")
	b.see("#worst", worst)

	s.visit("/g/GAME1").see("#verdict", "Teal won")
}

func TestAPupilIsToldThatTheTeacherEndedTheGame(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Bo")
	ada := c.phone("Ada")
	c.post(200, "pairs", c.teacher, "{}")
	ada.see("#players", "Bo")
	game := c.view(c.teacher).Pairs.Games[0]
	token := map[string]string{"Bo": c.pupils[0], "Ada": ada.tokenOf("pupil", c.id)}[game.Names[game.Current]]
	c.expect(200, "POST /api/games/"+game.ID+"/roll", token, `{"move":0}`)
	c.post(200, "pairs/settle", c.teacher, `{"game":"`+game.ID+`","winner":1}`)
	ada.see("#result-detail", "The teacher ended this game.")
	ada.see("#verdict", "gave your opponent the win")
	ada.see("#luck", "In the turns that were played")
	ada.inspect("awarded")
	if record := c.expect(200, "GET /api/games/"+game.ID+"/record", "", "").text; !strings.Contains(record, "was awarded the win") {
		t.Errorf("got %s", record)
	}
}
