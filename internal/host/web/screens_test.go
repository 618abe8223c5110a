package web

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"pig/internal/host/lobby"
)

// inspect checks a screen at the size of a projector, and of a phone either way up, then with axe-core
// and with large text, and in longer words, each in two fonts.
// With PIG_SCREENSHOTS set to a folder, it also saves pictures there, light and dark.
func (b *tab) inspect(screen string) {
	b.t.Helper()
	b.inspectInEnglish(screen)
	b.inspectTranslated(screen)
}

// inspectInEnglish alone is for a screen that a second browser cannot reach.
func (b *tab) inspectInEnglish(screen string) {
	b.t.Helper()
	b.setTheme("light")
	for _, size := range [][2]int64{{1920, 1080}, {844, 340}, {640, 360}, {360, 640}} {
		b.resize(size[0], size[1])
		b.inEachFont(func(font string) {
			where := fmt.Sprintf("%s in %s at %v", screen, font, size)
			b.checkLegible(where)
			if unseen := b.eval(`["result", "players", "stage", "moves", "afterwards", "claims", "join-game", "invite-code"]
				.filter(id => (e => e?.checkVisibility() && e.getBoundingClientRect().bottom + scrollY > innerHeight)(document.getElementById(id)))`); unseen != "" {
				b.t.Errorf("%s has %s out of sight", where, unseen)
			}
		})
		b.photograph(fmt.Sprintf("%s-%d", screen, size[0]), chromedp.FullScreenshot(100), "dark", "light")
	}
	b.checkAccess(screen)
}

func (b *tab) photograph(name string, camera chromedp.Action[[]byte], themes ...string) {
	folder := os.Getenv("PIG_SCREENSHOTS")
	if folder == "" {
		return
	}
	for _, theme := range themes {
		b.setTheme(theme)
		if err := os.WriteFile(filepath.Join(folder, name+"-"+theme+".png"), must(chromedp.Run(b.ctx, camera)), 0o600); err != nil {
			b.t.Fatal(err)
		}
	}
}

func TestEveryScreenFitsAPhoneAndAProjector(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("K7M3P", 0, "3625H 441 5536H 62465H 21 3456H"), withGame("W4CXD", 0, ""),
		func(s *site) { s.page = "http://192.168.1.20:8080" })
	b := s.visit("/")
	b.see("#waiting-count", "Nobody")
	b.inspect("first-visit")
	b.create("Pink", "100")
	b.until(`document.querySelector("#invite-qr").naturalWidth > 0`)
	b.inspect("invite")

	s.expect(201, "POST /api/games", "", `{"name":"Table 3"}`)
	long := s.expect(201, "POST /api/games", "", `{"name":"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW","goal":1000}`).get("id")
	b.open("/")
	b.see("#waiting", "Table 3")
	b.inspect("lobby")
	b.open("/g/" + long)
	b.see("#join", "wants to play")
	b.inspect("join")
	b.typeIn("#name", "اللاعب الثاني على الطاولة الثالثة")
	b.click("#join-game")
	b.see("#players", "you")
	b.inspect("start")
	s.expect(200, "DELETE /api/games/"+long, hostKey, "")
	b.see("#gone", "The host removed this game.")
	b.inspect("gone")

	b = s.sitAt("K7M3P", 0)
	roll := func() {
		s.expect(200, "POST /api/games/K7M3P/roll", "pink", fmt.Sprintf(`{"move":%d}`, s.state("K7M3P").Moves))
	}
	roll()
	roll()
	roll()
	b.see("#hold", "Hold: bank")
	b.inspect("mid-turn")
	for s.state("K7M3P").Current == 0 {
		roll()
	}
	b.see("#last-turn", "and lost")
	b.inspect("lost-turn")
	s.waitFor("K7M3P", b, "#claims", "is away")
	b.inspect("countdown")
	s.waitFor("K7M3P", b, "#claim", "Claim")
	b.click("#resign")
	b.inspect("away")
	s.playOut("K7M3P", [2]int{17, 9})
	b.see("#verdict", "You lost")
	b.click("#sums summary")
	b.click("#fair summary")
	b.click("#check-dice")
	b.see("#dice-verdict", "changed") // the first moves were made up
	b.inspect("end")

	s.expect(200, "POST /api/games/K7M3P/rematch", "teal", "")
	b.see("#decline", "No")
	b.inspect("offer")

	b.open("/g/W4CXD")
	b.see("#prompt", "You are watching")
	b.inspect("too-late")
	s.playOut("W4CXD", [2]int{20, 20})
	b.see("#verdict", " won ")
	b.inspect("end-watching")
}

// seatPrograms creates a game and has guests join it. The tokens are in the order of the seats.
func (s *site) seatPrograms(setup string, guests ...string) (id string, tokens []string) {
	s.t.Helper()
	ticket := s.expect(201, "POST /api/games", "", setup)
	id, tokens = ticket.get("id"), []string{ticket.get("token")}
	for _, name := range guests {
		tokens = append(tokens, s.expect(200, "POST /api/games/"+id+"/join", "", fmt.Sprintf(`{"name":%q}`, name)).get("token"))
	}
	return id, tokens
}

// playUntil has each person hold at 20, until the game is over or enough says so.
func (s *site) playUntil(id string, tokens []string, enough func(stateJSON) bool) {
	s.t.Helper()
	for state := s.state(id); state.Status != lobby.Over && !enough(state); state = s.state(id) {
		if int(state.Current) >= len(tokens) {
			continue // a computer is moving
		}
		move := "roll"
		if state.HoldWins || state.TurnTotal >= 20 {
			move = "hold"
		}
		s.expect(200, "POST /api/games/"+id+"/"+move, tokens[state.Current], fmt.Sprintf(`{"move":%d}`, state.Moves))
	}
}

// gameInMidTurn plays a game until seat 0 has points at stake after the sixth turn. If the dice end it sooner, it starts another.
func (s *site) gameInMidTurn(start func() (id string, tokens []string)) (id string, tokens []string) {
	s.t.Helper()
	eventually(s.t, "a game lasts long enough", func() bool {
		id, tokens = start()
		s.playUntil(id, tokens, func(state stateJSON) bool { return state.Current == 0 && state.TurnTotal > 0 && turnsIn(state) > 6 })
		return s.state(id).Status == lobby.Playing
	})
	return id, tokens
}

func TestEveryScreenOfALargerTableFits(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	b.click("#choices summary")
	b.choose("#seats", "4")
	b.choose("#dice", "big-pig")
	b.choose(seatRow(3, "select"), "medium")
	b.inspect("choices")

	const sixSeats = `{"name":"Grandma Josephine","goal":200,"dice":"big-pig","seats":6,"computers":["medium"],"head_starts":[0,100]}`
	id, tokens := s.seatPrograms(sixSeats, "Bo", "Cy")
	b.open("/g/" + id)
	b.see("#join-how", "Doubles")
	b.inspect("join-six")
	b.keepTicket(id, 0, tokens[0])
	b.open("/g/" + id)
	b.see("#fill", "Add 2 computers")
	b.inspect("invite-six")

	s.expect(200, "POST /api/games/"+id+"/start", tokens[0], `{"fill":"hold-at-25"}`)
	b.see("#players", "Cy")

	id, tokens = s.gameInMidTurn(func() (string, []string) {
		id, tokens := s.seatPrograms(sixSeats, "Bo", "Cy")
		s.expect(200, "POST /api/games/"+id+"/start", tokens[0], `{"fill":"hold-at-25"}`)
		s.expect(200, "POST /api/games/"+id+"/resign", tokens[2], "")
		return id, tokens
	})
	b.keepTicket(id, 0, tokens[0])
	b.open("/g/" + id)
	b.see("#players", "Cy")
	s.waitFor(id, b, "#claim", "Play on")
	b.inspect("six")
	s.playUntil(id, tokens, func(stateJSON) bool { return false })
	b.see("#standings", "1st")
	b.inspect("standings")

	for seats := 2; seats <= 5; seats++ {
		id, tokens = s.gameInMidTurn(func() (string, []string) {
			return s.seatPrograms(fmt.Sprintf(`{"name":"Ann","goal":200,"dice":"two-dice","seats":%d}`, seats), []string{"Bo", "Cy", "Bo", "Di"}[:seats-1]...)
		})
		b.keepTicket(id, 0, tokens[0])
		b.open("/g/" + id)
		b.see("#players", "Ann")
		b.inspect(fmt.Sprint("seats-", seats))
	}
	b.open("/")
	b.see("#my-games", "Di")
	b.inspect("lobby-many")
}
