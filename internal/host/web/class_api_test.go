package web

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"pig/internal/host/class"
	"pig/internal/host/lobby"
)

// apiClass is a class that a test runs through the routes alone.
type apiClass struct {
	*site
	id, teacher string
	pupils      []string
}

func (s *site) apiClass(names ...string) *apiClass {
	s.t.Helper()
	created := s.expect(201, "POST /api/classes", "", "{}")
	c := &apiClass{site: s, id: created.get("id"), teacher: created.get("token")}
	for _, name := range names {
		c.pupils = append(c.pupils, c.post(200, "join", "", fmt.Sprintf(`{"name":%q}`, name)).get("token"))
	}
	return c
}

func (c *apiClass) post(status int, route, token, body string) answer {
	c.t.Helper()
	return c.expect(status, "POST /api/classes/"+c.id+"/"+route, token, body)
}

func (c *apiClass) view(token string) (view class.View) {
	c.t.Helper()
	if err := json.Unmarshal([]byte(c.expect(200, "GET /api/classes/"+c.id, token, "").text), &view); err != nil {
		c.t.Fatal(err)
	}
	return view
}

// follow signs in by a message, as a page does.
func (c *apiClass) follow(token string) *websocket.Conn {
	c.t.Helper()
	conn, _, err := websocket.Dial(c.t.Context(), c.url("/api/classes/"+c.id+"/events"), nil) //nolint:bodyclose // Dial sees to that
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = conn.CloseNow() })
	if err := wsjson.Write(c.t.Context(), conn, map[string]string{"token": token}); err != nil {
		c.t.Fatal(err)
	}
	return conn
}

// awaitView reads until a view fits, or the socket closes.
func awaitView(conn *websocket.Conn, fits func(class.View) bool) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	for {
		var view class.View
		if err := wsjson.Read(ctx, conn, &view); err != nil || fits(view) {
			return err
		}
	}
}

func TestAClassPlaysOneDieThroughARestart(t *testing.T) {
	c := newSite(t).apiClass("Ada", "=1+1", "ada")
	c.post(200, "shared", c.teacher, `{"rounds":2,"real_dice":true}`)
	c.post(409, "shared/hold", c.pupils[0], `{"roll":0}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":0,"faces":[4]}`)
	c.post(409, "shared/roll", c.teacher, `{"roll":0,"faces":[4]}`)
	c.post(200, "shared/hold", c.pupils[0], `{"roll":1}`)
	c.post(409, "shared/hold", c.pupils[0], `{"roll":1}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":1,"faces":[5]}`)
	c.post(409, "shared/hold", c.pupils[1], `{"roll":1}`)
	c.post(200, "shared/hold", c.pupils[1], `{"roll":2}`)
	c.stop()
	c.start()
	got := c.expect(200, "GET /api/classes/"+strings.ToLower(c.id), c.teacher, "")
	for _, want := range []string{
		`"round":1,"rolls":2,"turn_total":9,"over":false`,
		`"name":"Ada","score":4,"standing":false`, `"name":"=1+1","score":9,"standing":false`, `"name":"ada 2","score":0,"standing":true`,
	} {
		if !strings.Contains(got.text, want) || strings.Contains(got.text, c.teacher) {
			t.Errorf("want %s in %s", want, got.text)
		}
	}
	for _, token := range []string{"", c.pupils[1]} {
		if text := c.expect(200, "GET /api/classes/"+c.id, token, "").text; strings.Contains(text, "Ada") || strings.Contains(text, "pupils") {
			t.Errorf("others show in %s", text)
		}
	}
	c.post(200, "shared/roll", c.teacher, `{"roll":2,"faces":[1]}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":3,"faces":[1]}`)
	c.post(409, "shared/roll", c.teacher, `{"roll":4,"faces":[1]}`)
	results := c.expect(200, "GET /api/classes/"+c.id+"/results.csv", c.teacher, "")
	rows := must(csv.NewReader(strings.NewReader(strings.TrimPrefix(results.text, "\uFEFF"))).ReadAll())
	want := "[[name score place habit holds round 1 round 2] [Ada 4 2 4 1 4 0] ['=1+1 9 1 9 1 9 0] [ada 2 0 3  0 0 0]]"
	if fmt.Sprint(rows) != want || !strings.HasPrefix(results.header.Get("Content-Type"), "text/csv") {
		t.Errorf("got %v", rows)
	}
}

func TestThirtyHoldsAtOnceAllSucceed(t *testing.T) {
	c := newSite(t).apiClass(strings.Fields(strings.Repeat("Sam ", 30))...)
	c.post(200, "shared", c.teacher, `{"rounds":1,"real_dice":true}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":0,"faces":[6]}`)
	var holds sync.WaitGroup
	for _, token := range c.pupils {
		holds.Go(func() {
			if got := c.ask("POST /api/classes/"+c.id+"/shared/hold", token, `{"roll":1}`); got.status != http.StatusOK {
				t.Error(got.text)
			}
		})
	}
	holds.Wait()
	view := c.view(c.teacher)
	for _, pupil := range view.Pupils {
		if pupil.Score != 6 || !view.Shared.Over {
			t.Errorf("got %+v", pupil)
		}
	}
}

func TestEveryClassRouteChecksItsToken(t *testing.T) {
	s := newSite(t)
	c, other := s.apiClass("Ada"), s.apiClass()
	for path, methods := range new(Server).classRoutes() {
		route, inClass := strings.CutPrefix(path, "/api/classes/{id}/")
		wrong := []string{"", "nonsense", other.teacher, hostKey}
		switch {
		case !inClass || route == "join" || route == "events":
			continue
		case route == "teacher":
			wrong = []string{"", "nonsense", c.teacher, c.pupils[0]}
		case route == "shared/hold" || route == "league/hand-in" || route == "practice/answer" || route == "what-if/guess":
			wrong = append(wrong, c.teacher)
		case route != "league/try":
			wrong = append(wrong, c.pupils[0])
		}
		for method := range methods {
			for _, token := range wrong {
				s.expect(403, method+" /api/classes/"+c.id+"/"+route, token, "")
			}
		}
	}
	s.expect(403, "GET /api/classes/"+c.id, other.teacher, "")
	s.expect(404, "GET /api/classes/AAAAAAAA", "", "")
	for _, token := range []string{"", other.teacher, c.pupils[0]} {
		for _, route := range []string{"GET /api/classes", "DELETE /api/classes/" + c.id, "GET /api/classes/" + c.id + "?activity=1"} {
			s.expect(403, route, token, "")
		}
	}
}

func TestSlipsAreTakenBackByTheirRoutes(t *testing.T) {
	c := newSite(t).apiClass("Bob", "Ada", "Bob")
	c.teacher = c.post(200, "teacher", hostKey, "{}").get("token")
	c.post(200, "shared", c.teacher, `{"real_dice":true}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":0,"faces":[1]}`)
	c.post(200, "shared/undo", c.teacher, `{"roll":1}`)
	c.post(409, "shared/undo", c.teacher, `{"roll":1}`)
	c.post(400, "merge", c.teacher, `{"pupil":3}`)
	c.post(200, "merge", c.teacher, `{"pupil":3,"into":1}`)
	c.post(400, "remove", c.teacher, `{"pupil":1,"who":"all"}`)
	c.post(200, "remove", c.teacher, `{"pupil":1,"who":"device"}`)
	c.post(400, "restore", c.teacher, `{"removal":0}`)
	c.post(200, "restore", c.teacher, `{"pupil":1}`)
	if you := c.view(c.pupils[2]).You; you.Pupil != 1 || !you.Standing || len(c.view(c.teacher).Pupils) != 1 {
		t.Errorf("got %+v", you)
	}
	c.expectKeys(c.ask("GET /api/classes/"+c.id[1:], c.teacher, ""), "code", "class.unknown")
	c.expectKeys(c.ask("DELETE /api/classes/"+c.id, c.teacher, ""), "removed", "true", "kept", "null")
	c.expectKeys(c.ask("GET /api/classes/"+c.id, c.teacher, ""), "code", "class.gone")
}

func TestOnlyAddressesAndLocalNamesAreAnswered(t *testing.T) {
	s := newSite(t)
	for _, host := range []string{
		"192.168.1.20:8080", "[fd00::2]:80", "[::1]", "localhost", "LAPTOP:8080", "laptop.local.", "pig.localhost", "pc.home.arpa", "pc.fritz.box", "PIG.test:443",
	} {
		s.expect(200, "GET /api/games", "", "", "Host", host)
	}
	for _, host := range []string{"evil.example", "127.0.0.1.evil.example:8080", "localhost.evil.example", "evil.example.", "pig.test.evil.example", "evil.plan"} {
		for _, route := range []string{"GET /api/games", "POST /api/classes", "GET /", "GET /K7M3P"} {
			if got := s.ask(route, "", "", "Host", host); got.status != 421 || !strings.Contains(got.text, "--allow-host "+HostName(host)) {
				t.Errorf("%s for %s: got %d %s", route, host, got.status, got.text)
			}
		}
	}
}

func TestABadBodyForAClassNamesItsFault(t *testing.T) {
	c := newSite(t).apiClass("Ada")
	c.post(200, "shared", c.teacher, `{"dice":"two-dice","real_dice":true}`)
	before := c.view(c.teacher).Version
	for _, bad := range [][3]string{
		{"join", `{"name":" "}`, "name.needed"},
		{"shared", `{"rounds":0}`, "shared.rounds"},
		{"shared", `{"rounds":21}`, "shared.rounds"},
		{"shared", `{"dice":"d20"}`, "setup.unknown_dice"},
		{"shared", `{"real_dice":"yes"}`, "refusal.boolean_needed"},
		{"shared/roll", `{}`, "class.key_needed"},
		{"shared/roll", `{"roll":0}`, "class.faces_needed"},
		{"shared/roll", `{"roll":0,"faces":[4]}`, "class.faces_needed"},
		{"shared/roll", `{"roll":0,"faces":[4,7]}`, "class.faces_needed"},
		{"shared/countdown", `{"roll":0,"seconds":11}`, "class.bad_countdown"},
		{"door", `{}`, "class.key_needed"},
		{"pairs", `{"goal":1}`, "setup.goal"},
		{"pairs", `{"computer":"turn > 3"}`, "refusal.unknown_computer"},
		{"league", `{"goal":1000}`, "class.league_goal"},
	} {
		if got := c.post(400, bad[0], c.teacher, bad[1]); got.get("code") != bad[2] {
			t.Errorf("%v: got %s", bad, got.text)
		}
	}
	if after := c.view(c.teacher).Version; after != before {
		t.Errorf("the version went from %d to %d", before, after)
	}
}

func TestSocketsFollowTheClassUntilAPupilIsRemoved(t *testing.T) {
	c := newSite(t).apiClass("Ada", "Bo")
	wall, phone := c.follow(c.teacher), c.follow(c.pupils[0])
	c.post(200, "shared", c.teacher, `{"real_dice":true}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":0,"faces":[3]}`)
	c.post(200, "shared/hold", c.pupils[1], `{"roll":1}`)
	if err := errors.Join(
		awaitView(phone, func(v class.View) bool { return v.You != nil && v.You.OwnShared != nil && v.You.MayHold }),
		awaitView(wall, func(v class.View) bool { return len(v.Pupils) == 2 && v.Pupils[1].Score == 3 }),
	); err != nil {
		t.Fatal(err)
	}
	c.post(200, "remove", c.teacher, `{"pupil":1}`)
	for reason, conn := range map[string]*websocket.Conn{"class.removed": phone, "class.stranger": c.follow("nonsense")} {
		if err := awaitView(conn, func(class.View) bool { return false }); !errors.Is(err, websocket.CloseError{Code: closeForbidden, Reason: reason}) {
			t.Errorf("closed with %v, want %s", err, reason)
		}
	}
}

func TestAPairsGameIsPlayedByTheLobbysRoutesAndNotListed(t *testing.T) {
	c := newSite(t).apiClass("Ada", "Bo")
	c.post(200, "pairs", c.teacher, `{"goal":20}`)
	c.stop()
	c.start()
	match := c.view(c.pupils[0]).You.Match
	game := "POST /api/games/" + match.Game
	if state := c.state(match.Game); state.Status != lobby.Playing || state.Names[match.Seat] != "Ada" || state.Goal != 20 || state.Class != c.id {
		t.Errorf("got %+v", state)
	}
	c.expect(200, game+"/resign", string(match.Token), "")
	c.expect(409, game+"/rematch", string(match.Token), "")
	eventually(t, "Bo has won", func() bool { return c.view(c.pupils[1]).You.Record.Wins == 1 })
	c.post(200, "pairs/round", c.teacher, `{"round":1}`)
	if got := c.expect(200, "GET /api/games?rules=all&finished=true", "", ""); got.get("total") != "0" {
		t.Errorf("listed %s", got.text)
	}
}

func TestTheListHasFinishedGamesOnlyWhenAsked(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, "1"), withGame("GAME2", 0, ""))
	s.expect(200, "POST /api/games/GAME1/resign", "pink", "")
	plain, all := s.expect(200, "GET /api/games", "", ""), s.expect(200, "GET /api/games?finished=true", "", "")
	if plain.get("total") != "1" || all.get("total") != "2" || !strings.Contains(all.text, `"winner":1`) {
		t.Errorf("got %s and %s", plain.text, all.text)
	}
}

func TestASlipInARuleComesWithItsSpot(t *testing.T) {
	c := newSite(t).apiClass("Ada")
	c.post(200, "league", c.teacher, `{"goal":20}`)
	for _, route := range []string{"league/try", "league/hand-in"} {
		if got := c.post(400, route, c.pupils[0], `{"rule":"turn >= twenty"}`); got.get("spot") != "8" || got.get("code") != "rule.unknown_name" {
			t.Errorf("%s: got %s", route, got.text)
		}
		c.post(200, route, c.pupils[0], `{"rule":"turn >= 10"}`)
	}
}

func TestAClassCodeInTheAddressLeadsToThePupilsPage(t *testing.T) {
	c := newSite(t).apiClass()
	c.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, path := range []string{"/" + c.id, "/" + strings.ToLower(c.id) + ".", "/g/" + c.id} {
		if got := c.ask("GET "+path, "", ""); got.header.Get("Location") != "/c/"+c.id {
			t.Errorf("%s led to %q", path, got.header.Get("Location"))
		}
	}
}

func TestOtherRequestsDoNotUseUpTheRateOfHolds(t *testing.T) {
	c := newSite(t, func(s *site) { s.requests.Rate = 5 }).apiClass("Ada")
	c.post(200, "shared", c.teacher, `{"real_dice":true}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":0,"faces":[3]}`)
	eventually(t, "the rate is used up", func() bool { return c.ask("GET /api/lobby", "", "").status == http.StatusTooManyRequests })
	c.post(200, "shared/hold", c.pupils[0], `{"roll":1}`)
}
