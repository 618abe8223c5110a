package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pig/internal/host/lobby"
	"pig/netlog/record"
)

// step makes one move of a game by mouse, and waits until both screens show it.
func step(s *site, id string, players [2]*tab) (over bool) {
	s.t.Helper()
	before := s.state(id)
	if before.Status == lobby.Over {
		return true
	}
	mover, control := players[before.Current], "#roll"
	if before.HoldWins {
		control = "#hold"
	}
	if got := players[1-before.Current].eval(`document.querySelectorAll('#moves [aria-disabled="true"]').length === 2`); got != "true" {
		s.t.Errorf("the other player's buttons are live at move %d", before.Moves)
	}
	mover.click(control)
	eventually(s.t, "the move is made", func() bool { return s.state(id).Moves > before.Moves })
	after := s.state(id)
	for seat, b := range players {
		b.until(fmt.Sprintf(`[...document.querySelectorAll(".player .score, #turn-total")].map(e => e.textContent).join() === "%d,%d,%d" &&
			(document.title === "Your turn – Pig") === %t`,
			after.Scores[0], after.Scores[1], after.TurnTotal, after.Status == lobby.Playing && int(after.Current) == seat))
	}
	return false
}

func joinButton(id string) string { return fmt.Sprintf(`#waiting [data-game=%q] button`, id) }

func TestTwoPairsPlayAtOnceInSeparateProfiles(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	one, two := [2]*tab{s.visit("/"), s.visit("/")}, [2]*tab{s.visit("/"), s.visit("/")}
	first, second := one[0].create("Same", "8"), two[0].create("Pink", "6")

	one[1].click(joinButton(first))
	one[1].see("#name-problem", "Type your name first.")
	one[1].typeIn("#name", "Same")
	one[1].click(joinButton(first))
	two[1].typeIn("#name", "Teal")
	two[1].typeIn("#code", " "+strings.ToLower(second))
	two[1].press("\r")
	for _, b := range append(one[:], two[:]...) {
		b.see("#players", "you")
	}
	starter := s.state(second).Current

	for over := false; !over; {
		over = step(s, first, one)
		over = step(s, second, two) && over
	}
	end := s.state(second)
	two[*end.Winner].see("#result", "You win!")
	two[1-*end.Winner].see("#result", end.Names[*end.Winner]+" wins!")
	two[0].click("#fair summary")
	two[0].see("#dice-seed", string(end.DiceSeed))
	two[*end.Winner].see("#verdict", "You won")
	download := s.expect(200, "GET "+two[0].eval(`document.querySelector("#download").pathname`), "", "").text
	if games, err := record.Read("download", strings.NewReader(download)); err != nil || len(games[0].Moves) != end.Moves {
		t.Errorf("the download is %q: %v", download, err)
	}

	two[0].click("#rematch")
	two[1].see("#prompt", "Pink wants a rematch!")
	two[1].click("#rematch")
	two[1-starter].see("#prompt", "Press Roll to start")
	two[starter].see("#prompt", "Wait for yours.")
}

func TestAReloadInMidTurnKeepsTheSeatAndEveryTurn(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1 4641 31 223"))
	b := s.sitAt("GAME1", 0)
	b.click("#roll")
	b.see("#hold", "Hold: bank 11")
	b.see("#announcer", "You rolled 4. Turn total 11.")
	b.do(chromedp.Reload())
	b.see("#hold", "Hold: bank 11")
	b.until(`document.querySelectorAll("#turns li").length === 4 && document.querySelectorAll("#turn-dice .die").length === 4`)
	b.press("h")
	b.see("#last-turn", "You rolled 2 2 3 4 and banked 11")
	b.see("#announcer", "You held and banked 11, for a score of 11.")
	b.see("#announcer", "Teal's turn.")
}

func TestADoubleClickOrAHeldKeyMakesOneMove(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	b := s.sitAt("GAME1", 0)
	b.eval(`(window.posts = 0, window.fetch = (send => (url, options) => (posts += options.method === "POST", send(url, options)))(fetch))`)
	b.stopClock().click("#roll")
	b.see("#turn-total", "4") // the first click has been answered, so only the page can know the second for its double
	b.tap("#roll", b.aim("#roll"), 2)
	if posts := b.eval("posts"); posts != "1" {
		t.Fatalf("a double click sent %s moves", posts)
	}

	for _, repeat := range []bool{false, true, true} {
		must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "r", Code: "KeyR", AutoRepeat: &repeat}))
		b.see("#turn-total", "10")
	}
	if posts := b.eval("posts"); posts != "2" {
		t.Errorf("with a held key, %s moves were sent in all", posts)
	}
}

func TestAGameOutlastsARestartOfTheServer(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	pink, teal := s.sitAt("GAME1", 0), s.sitAt("GAME1", 1)
	pink.click("#roll")
	teal.see("#turn-total", "4")
	s.stop()
	pink.see("#offline", "The connection is lost.")
	s.start()
	pink.click("#roll")
	teal.see("#turn-total", "10")
	pink.until(`document.querySelector("#offline").hidden`)
}

func TestEightTabsShareOneSeat(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	tabs := []*tab{s.sitAt("GAME1", 0)}
	for range 7 {
		tabs = append(tabs, tabs[0].another("/g/game1"))
	}
	for i, total := range []string{"4", "10", "14"} {
		tabs[7-3*i].click("#roll")
		for _, b := range tabs {
			b.see("#hold", "Hold: bank "+total)
		}
	}
}

func TestANameFullOfMarkupStaysText(t *testing.T) {
	browserTest(t)
	const markup = `<img src=x onerror="alert(1)"><b>&amp;'`
	s := newSite(t)
	creator, joiner := s.visit("/"), s.visit("/")
	id := creator.create(markup, "100")
	clean := func(b *tab) {
		t.Helper()
		if b.eval(`document.querySelector("img[src=x], b")`) != "null" {
			t.Error("the name became markup")
		}
	}
	joiner.see("#waiting", markup)
	clean(joiner)
	joiner.open("/g/" + id)
	joiner.see("#join-title", markup[:10])
	clean(joiner)
	joiner.typeIn("#name", "豚 🐷")
	joiner.click("#join-game")
	joiner.see("#players", markup)
	creator.see("#players", "豚 🐷")
	joiner.see("#announcer", "turn")
	joiner.lacks("#announcer", "watching")
	step(s, id, [2]*tab{creator, joiner})
	creator.click("#resign")
	creator.click("#resign-yes")
	joiner.see("#result", markup[:10])
	joiner.see("#result", "resigned")
	clean(joiner)
}

func TestYourOwnLinkCopiesOverPlainHTTPAndSeatsYouOnce(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	id := b.create("Pink", "100")
	b.until(`!isSecureContext && document.querySelector("#link").value !== ""`)
	b.eval(`addEventListener("copy", () => window.copied = getSelection().toString())`)
	b.click("#copy")
	b.until(fmt.Sprintf(`window.copied === location.origin + "/g/%s"`, id))

	again := b.another("/")
	again.see("#my-games", id)
	again.typeIn("#code", b.eval("window.copied"))
	again.press("\r")
	again.see("#invite", "Waiting for a second player")
	again.click("#cancel")
	b.see("#gone", "This game was cancelled.")
}

func TestAHostOnLocalhostSharesTheNetworksAddress(t *testing.T) {
	browserTest(t)
	s := newSite(t, func(s *site) { s.page = "http://192.168.1.20:8080" })
	b := s.visit("/")
	b.do(chromedp.Navigate(s.url("/")))
	id := b.create("Pink", "100")
	b.until(fmt.Sprintf(`document.querySelector("#link").value === "%s/g/%s"`, s.page, id))
}

func TestPlayGoesOnWithoutASocket(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, ""), func(s *site) { s.requests.Sockets = 0 })
	b := s.sitAt("GAME1", 0)
	s.expect(200, "POST /api/games/GAME1/roll", "teal", `{"move":0}`)
	b.click("#roll")
	b.see("#turn-total", "4")
}
