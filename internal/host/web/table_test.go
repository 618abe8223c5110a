package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// playToTheEnd has each person roll once by mouse, and plays the rest for them. Computers play their own turns.
func playToTheEnd(s *site, id string, people ...*tab) {
	s.t.Helper()
	var tokens []string
	for _, b := range people {
		tokens = append(tokens, b.eval(fmt.Sprintf(`JSON.parse(localStorage["pig.seat.%s"]).token`, id)))
	}
	for seat, b := range people {
		s.playUntil(id, tokens, func(state stateJSON) bool { return int(state.Current) == seat })
		before := s.state(id)
		b.until(fmt.Sprintf(`document.querySelectorAll("#turns li:not(.underway)").length === %d`, turnsIn(before)))
		b.click("#roll")
		eventually(s.t, "the move is made", func() bool { return s.state(id).Moves > before.Moves })
	}
	s.playUntil(id, tokens, func(stateJSON) bool { return false })
}

func turnsIn(state stateJSON) int {
	if len(state.RecentTurns) == 0 {
		return 0
	}
	return state.RecentTurns[len(state.RecentTurns)-1].Number
}

// gameID waits for a game's page, and gives its code.
func (b *tab) gameID() string {
	b.t.Helper()
	b.see("#about", "Game")
	return strings.TrimPrefix(b.eval("location.pathname"), gamePath)
}

func seatRow(seat int, control string) string {
	return fmt.Sprintf("#seat-rows li:nth-child(%d) %s", seat+1, control)
}

func TestTheComputerIsOneTapAfterTheName(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	b.see("#waiting-count", "Nobody")
	b.lacks("#dice", "")
	b.typeIn("#name", "Pink")
	b.click("#play-computer")
	b.see("#players .seat1", "Medium")
	id := b.gameID()
	playToTheEnd(s, id, b)
	b.see("#verdict", "You ")
	b.see("#rematch", "Play again")
	b.click("#rematch")
	b.until(fmt.Sprintf(`!location.pathname.endsWith(%q)`, id))
	b.see("#players .seat0", "you")
}

func TestTwoDiceHaveTheirOwnRulesAndReview(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	b.typeIn("#name", "Pink")
	b.click("#choices summary")
	b.choose("#dice", "big-pig")
	b.see("#how", "Doubles count double")
	b.choose("#dice", "two-dice")
	b.click("#play-computer")
	id := b.gameID()
	b.until(`document.querySelectorAll("#die .die").length === 2 && document.querySelector("#how").textContent.includes("back to 0")`)
	playToTheEnd(s, id, b)
	b.see("#verdict", "You ")
	b.eval(`(e => (e.value = 1, e.dispatchEvent(new Event("input"))))(document.querySelector("#step"))`)
	b.until(`/rolled [1-6]\+[1-6] with 0 at stake/.test(document.querySelector("#readout").textContent)`)
}

func TestAFamilyFillsItsFreeSeatsAndEndsWithStandings(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	parent := s.visit("/")
	parent.typeIn("#name", "Parent")
	parent.click("#choices summary")
	parent.choose(seatRow(1, "select"), "perfect")
	parent.choose("#seats", "4")
	parent.typeIn(seatRow(1, "input"), "2")
	parent.typeIn(seatRow(2, "input"), "5")
	parent.click("#create-game")
	parent.see("#invite", "Waiting for 2 more players")
	id := parent.gameID()

	child := s.visit("/")
	child.see("#waiting", "2 seats free")
	child.typeIn("#name", "Child")
	child.click(joinButton(id))
	child.see("#join-seats", "starts with 5")
	child.click("#join-game")
	child.see("#invite-about", "or Parent starts the game")
	child.lacks("#filling", "")
	if got := s.state(id).Scores; !slices.Equal(got, []int{0, 5, 0, 2}) {
		t.Errorf("the head starts are %v", got)
	}
	parent.see("#invite", "Waiting for 1 more player")
	parent.choose("#fill-level", "easy")
	parent.click("#fill")
	child.see("#players .seat2", "Easy")
	child.see("#players .seat3", "Hard")

	playToTheEnd(s, id, parent, child)
	child.until(`document.querySelectorAll("#standings tr").length === 4`)
	child.see("#standings .own", "You")
	child.see("#review", "no chances are shown")
	child.lacks("#graph", "")
}

func TestTheCreatorStartsEarlyAndTheRestPlayOnWithoutOneWhoResigns(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	creator := s.visit("/")
	creator.typeIn("#name", "Ann")
	creator.click("#choices summary")
	creator.choose("#seats", "6")
	creator.click("#create-game")
	id := creator.gameID()
	creator.lacks("#start-now", "")

	guest := s.visit("/g/" + id)
	guest.typeIn("#name", "Bo")
	guest.click("#join-game")
	guest.click("#leave")
	guest.see("#waiting", "5 seats free")
	guest.click(joinButton(id))
	guest.see("#invite-seats", "Bo")
	s.expect(200, "POST /api/games/"+id+"/join", "", `{"name":"Cy"}`)
	creator.see("#start-now", "Start now with 3 players")
	creator.click("#start-now")

	guest.click("#resign")
	guest.see("#really", "The others will play on")
	guest.click("#resign-yes")
	guest.see("#prompt", "You resigned, and the others play on.")
	guest.lacks("#moves", "")
	creator.see("#players .seat1.out", "out")
	creator.until(`[...document.querySelectorAll("#players .mark")].map(e => e.textContent).join() === "1,2,3"`)
}

func TestAnImpossibleSetUpNamesItsCause(t *testing.T) {
	browserTest(t)
	b := newSite(t).visit("/")
	b.typeIn("#name", "Pink")
	b.click("#choices summary")
	b.typeIn(seatRow(1, "input"), "1.5")
	b.click("#create-game")
	b.see("#create-problem", "A head start must be a whole number.")
	b.typeIn(seatRow(1, "input"), "100")
	b.click("#create-game")
	b.see("#create-problem", "head start")
}

func TestAGameInWhichOnlyTheComputerMovedIsNoResult(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	var id string
	var tokens []string
	eventually(t, "the computer is drawn to start", func() bool {
		id, tokens = s.seatPrograms(`{"name":"Pink","computers":["easy"]}`)
		s.playUntil(id, tokens, func(state stateJSON) bool { return state.Current == 0 })
		return s.state(id).Moves > 0
	})
	s.expect(200, "POST /api/games/"+id+"/resign", tokens[0], "")
	s.visit("/g/"+id).see("#result", "Only the computer had made a move")
}
