package web

import (
	"net/http"
	"strings"
	"testing"

	"pig/netlog/record"
)

func TestARecordKnowsAPersonByBrowserAndNameInAnyCase(t *testing.T) {
	s := newSite(t)
	newBrowser := func() string {
		cookie, _, _ := strings.Cut(s.ask("GET /api/lobby", "", "").header.Get("Set-Cookie"), ";")
		return cookie
	}
	browsers := [2]string{newBrowser(), newBrowser()}
	play := func(creator, joiner string) record.Game {
		ticket := s.expect(http.StatusCreated, "POST /api/games", "", `{"name":"`+creator+`"}`, "Cookie", browsers[0])
		s.expect(http.StatusOK, "POST /api/games/"+ticket.get("id")+"/join", "", `{"name":"`+joiner+`"}`, "Cookie", browsers[1])
		game := must(record.Read("record", strings.NewReader(s.ask("GET /api/games/"+ticket.get("id")+"/record", "", "").text)))[0]
		if game.Code != ticket.get("id") || strings.Contains(ticket.get("token")+browsers[0], game.Players[0].ID) {
			t.Errorf("got %+v", game)
		}
		return game
	}
	first, second := play("Sam", "Sam"), play("SAM", "Teal")
	if first.Players[0].ID == first.Players[1].ID || first.Players[0].ID != second.Players[0].ID || first.Players[1].ID == second.Players[1].ID {
		t.Errorf("the ids are %v and %v", first.Players, second.Players)
	}
}
