package web

import (
	"fmt"
	"slices"
	"testing"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
)

func TestAnOfferSaysThatTheOtherHasLeftAndThreePlayOnWithoutOne(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, "3H"))
	s.expect(200, "POST /api/games/GAME1/resign", "teal", "")
	pink := s.sitAt("GAME1", 0)
	pink.click("#rematch")
	pink.see("#prompt", "Waiting for Teal")
	s.wait(room.RequestGrace)
	pink.see("#prompt", "Teal has left.")

	id, tokens := s.seatPrograms(`{"name":"Ann","goal":20,"seats":3}`, "Bo", "Cy")
	s.playUntil(id, tokens, func(stateJSON) bool { return false })
	var players [3]*tab
	for seat := range players {
		players[seat] = s.visit(blankPage)
		players[seat].keepTicket(id, seat, tokens[seat])
	}
	for _, b := range players[1:] {
		b.open("/g/" + id)
		b.see("#prompt", "Play again")
	}
	s.wait(room.RequestGrace)
	players[1].see("#prompt", "Ann has left. Play again with the rest?")
	players[1].click("#rematch")
	players[1].see("#prompt", "Waiting for Cy to")
	players[2].click("#rematch")
	players[2].see("#players .seat1", "Cyyou")
	players[1].see("#players .seat0", "Boyou")
	players[0].open("/g/" + id)
	players[0].see("#prompt", "the others play again without you")
	players[0].open("/g/" + *s.state(id).Next)
	players[0].see("#prompt", "You are watching")
}

func TestNewRulesAreNotDroppedForAGameThatHasAGuest(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	b.click("#choices summary")
	b.choose("#seats", "3")
	first := b.create("Ann", "100")
	s.expect(200, "POST /api/games/"+first+"/join", "", `{"name":"Bo"}`)
	b.open("/")
	b.typeIn("#goal", "50")
	b.click("#create-game")
	b.see("#create-problem", "Bo is waiting in your earlier game, "+first)
	b.see("#to-earlier", first)
	b.inspectInEnglish("earlier-game")
	b.click("#replace")
	b.see("#about", "to 50")
	s.expect(404, "GET /api/games/"+first, "", "")
}

func TestTheCreatorGivesTheHeadStartToWhoeverShouldHaveIt(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	b.click("#choices summary")
	b.choose("#seats", "3")
	b.typeIn(seatRow(1, "input"), "20")
	id := b.create("Ann", "100")
	s.expect(200, "POST /api/games/"+id+"/join", "", `{"name":"Grandma"}`)
	child := s.visit("/")
	child.typeIn("#name", "Bo")
	child.typeIn("#code", id)
	child.click("#join-code")
	child.see("#join-seats", "starts with 20")
	child.click("#join-game")
	child.see("#invite-title", "Waiting for Ann to start")
	b.see("#invite-title", "Check the head starts")
	b.inspect("head-starts")
	b.typeIn("#invite-seats li:nth-child(2) input", "0")
	b.typeIn("#invite-seats li:nth-child(3) input", "200")
	b.click("#start-now")
	b.see("#invite-problem", "below the goal")
	b.typeIn("#invite-seats li:nth-child(3) input", "20")
	child.see("#invite-seats li:nth-child(3)", "starts with 20")
	child.inspect("head-starts-guest")
	b.click("#start-now")
	child.see("#terms", "You start with 20 points.")
	if got := s.state(id).HeadStarts; !slices.Equal(got, []int{0, 0, 20}) {
		t.Errorf("got %v", got)
	}
}

func TestTwoFriendsWhoJoinEachOtherMeetInOneGame(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	for _, atOnce := range []bool{true, false} {
		friends := [2]*tab{s.visit("/"), s.visit("/")}
		ids := [2]string{friends[0].create("Ann", "100"), friends[1].create("Bo", "100")}
		for i, b := range friends {
			b.open("/")
			b.see(joinButton(ids[1-i]), "Join")
			// Each page stops after its join until the test lets it go on, and its list stays as it is.
			b.eval(`(window.gate = new Promise(open => window.openGate = open), window.fetch = (send => async (url, options) => {
				if (url.includes("games?")) await new Promise(() => {});
				const reply = await send(url, options);
				if (url.endsWith("/join")) await gate;
				return reply;
			})(fetch))`)
		}
		for i, b := range friends {
			if !atOnce {
				b.eval("openGate()")
			}
			b.click(joinButton(ids[1-i]))
			if atOnce {
				eventually(t, "the join has arrived", func() bool { return s.state(ids[1-i]).Status == lobby.Playing })
			} else {
				b.see("#players", "you")
			}
		}
		for _, b := range friends {
			if atOnce {
				b.leaveBy("openGate()")
			}
			b.see("#players", "you")
		}
		if a, b := friends[0].gameID(), friends[1].gameID(); a != b || s.state(a).Status != lobby.Playing {
			t.Errorf("at once: %t. They are in %s and %s", atOnce, a, b)
		}
	}
}

func TestAnOldUnplayedGameIsNotTakenForACrossedJoin(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("22222", 0, ""))
	b := s.sitAt("22222", 0) // Pink's game with Teal has the lowest code there is
	b.open("/")
	id := s.expect(201, "POST /api/games", "", `{"name":"Teal"}`).get("id")
	b.typeIn("#name", "Pink")
	b.see(joinButton(id), "Join")
	b.click(joinButton(id))
	b.see("#players", "you")
	if old, joined := s.state("22222"), s.state(id); b.gameID() != id || old.Status != lobby.Playing || joined.Status != lobby.Playing {
		t.Errorf("Pink is in %s and not %s. The old game is %v, and the new one %v", b.gameID(), id, old.Status, joined.Status)
	}
}

func TestALanguageInTheAddressLastsUntilAnotherIsChosen(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGameAgainst(sprout, "GAME1", 0, ""))
	b := s.visit("/?language=fr")
	b.typeIn("#name", "Pink")
	b.click("#play-computer")
	b.see("#players", "Boulon")
	b.open("/?language=fr")
	b.see("#create-game", "Créer")
	b.leaveBy(`(e => (e.value = "de", e.dispatchEvent(new Event("change"))))(document.querySelector("#language"))`)
	b.see("#create-game", "erstellen")
	b.open("/")
	b.see("#create-game", "erstellen")
	b.until(`document.querySelector("#language").value === "de"`)
	b.leaveBy(`(e => (e.value = "", e.dispatchEvent(new Event("change"))))(document.querySelector("#language"))`)
	b.see("#create-game", "Create")
	b.until(`location.search === "" && !document.cookie.includes("` + languageCookie + `")`)
	s.visit("/game1?language=es").see("#players", "Brote")
}

func TestANameIsShortenedToWhatTellsItApart(t *testing.T) {
	browserTest(t)
	b := newSite(t).visit("/")
	b.eval(`void import("/page/shorten.js").then(({shortenTo}) => window.shortenTo = shortenTo)`)
	b.until(`window.shortenTo !== undefined`)
	for names, want := range map[string]string{
		`"Christopher B", "Christopher W", "Sam"`:      "Christo… B,Christo… W,Sam",
		`"Christopher Walker", "Chris"`:                "Christoph…,Chris",
		`"Anna-Katharina", "Anna-Katherine"`:           "Ann…harina,Ann…herine",
		`"Sebastian Johansson", "Sebastian Johnson"`:   "Sebast…han,Seba…hnson",
		`"Christopher", "Christopher 2", "CHRISTOPHE"`: "Christo…er,Christo… 2,CHRISTOPHE",
	} {
		if got := b.eval(fmt.Sprintf(`[%s].map((name, _, all) => shortenTo(name, all, 10))`, names)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
