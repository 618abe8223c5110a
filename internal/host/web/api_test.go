package web

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pig/model"
	"pig/netlog/record"
)

func TestAGameIsCreatedAndJoinedOnce(t *testing.T) {
	s := newSite(t)
	made := s.expect(201, "POST /api/games", "", `{"name":"Pink"}`)
	game, token := "/api/games/"+made.get("id"), made.get("token")
	waiting := s.expect(200, "GET "+game, "", "")
	for key, want := range map[string]string{
		"status": "waiting", "names": `["Pink"]`, "scores": "[0,0]", "current": "0",
		"turn_total": "0", "moves": "0", "winner": "null", "goal": "100", "dice_seed": "",
	} {
		if got := waiting.get(key); got != want {
			t.Errorf("%s is %s, not %s", key, got, want)
		}
	}
	s.expect(409, "POST "+game+"/roll", token, `{"move":0}`)
	s.expect(409, "POST "+game+"/join", token, `{"name":"Pink"}`)
	joined := s.expect(200, "POST "+game+"/join", "", `{"name":"Pink"}`)
	s.expect(409, "POST "+game+"/join", "", `{"name":"Late"}`)
	s.expect(409, "POST "+game+"/cancel", token, "")

	seen := joined.text + s.ask("GET "+game, joined.get("token"), "").text + s.ask("GET /api/games", "", "").text + s.ask("GET "+game+"/record", "", "").text
	if strings.Contains(seen, token) || len(token) < 26 {
		t.Errorf("the token %s is short, or is in %s", token, seen)
	}
}

func TestAMoveNeedsItsSeatItsTurnAndTheLatestCount(t *testing.T) {
	s := newSite(t, withGame("GAME1", 1, "1"))
	const roll = "POST /api/games/GAME1/roll"
	s.expect(403, roll, "", `{"move":1}`)
	s.expect(403, roll, hostKey, `{"move":1}`)
	s.expect(409, roll, "teal", `{"move":1}`)
	s.expect(409, roll, "pink", `{"move":0}`)
	s.expect(409, roll, "pink", `{"move":2}`)

	var made atomic.Int32
	var all sync.WaitGroup
	for range 16 {
		all.Go(func() {
			if s.ask(roll, "pink", `{"move":1}`).status == 200 {
				made.Add(1)
			}
		})
	}
	all.Wait()
	if state := s.state("GAME1"); made.Load() != 1 || state.Moves != 2 || state.TurnTotal != 4 {
		t.Errorf("%d of the same request were taken, leaving %+v", made.Load(), state)
	}
}

func TestTheSeedAndTheReviewComeOnlyAtTheEnd(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, "14"))
	for _, path := range []string{"", "/GAME1", "/GAME1/record", "/GAME1/turns", "/GAME1/review"} {
		if text := s.ask("GET /api/games"+path, "teal", "").text; strings.Contains(text, "oink") || strings.Contains(text, "chance") {
			t.Errorf("%s gives away %s", path, text)
		}
	}
	s.expect(409, "GET /api/games/GAME1/review", "", "")
	s.playOut("GAME1", [2]int{20, 20})

	end := s.state("GAME1")
	if end.DiceSeed != "oink" || end.DiceHash != model.Seed("oink").Hash() || !slices.Equal(end.Scores, []int{65, 101}) || *end.Winner != 1 {
		t.Errorf("got %+v", end)
	}
	games, err := record.Read("record", strings.NewReader(s.expect(200, "GET /api/games/GAME1/record", "", "").text))
	if err != nil || games[0].Seed != "oink" || !slices.Equal(games[0].Players.Names(), []string{"Pink", "Teal"}) {
		t.Errorf("got %+v, %v", games, err)
	}
	var r reviewJSON
	if err := json.Unmarshal([]byte(s.expect(200, "GET /api/games/GAME1/review", "", "").text), &r); err != nil {
		t.Fatal(err)
	}
	if len(r.Moves) != end.Moves || r.End != 0 || math.Abs(r.Start+r.Luck[0]-r.Luck[1]-r.Errors[0]+r.Errors[1]) > 1e-9 {
		t.Errorf("got %+v", r)
	}
	worst := r.Reports[1].Worst
	if !strings.Contains(worst.Summary.String(), "Teal") || strings.Contains(r.OwnReports[1].Worst.Summary.String(), "Teal") {
		t.Errorf("got %v and %v", worst, r.OwnReports[1].Worst)
	}
	for i, move := range r.Moves {
		if (move.Cost > 0) != (r.Reasons[i] != nil) {
			t.Errorf("move %d cost %v, for the reason %v", i, move.Cost, r.Reasons[i])
		}
	}
}

func TestPagesListEachGameOnceThoughGamesGo(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, ""), withGame("GAME2", 0, ""))
	s.expect(200, "POST /api/games/GAME2/resign", "pink", "")
	want := []string{"GAME1"}
	for range 6 {
		want = append(want, s.expect(201, "POST /api/games", "", `{"name":"Pink"}`).get("id"))
	}
	if got := s.ask("GET /api/games?status=waiting&limit=1", "", "").get("total"); got != "6" {
		t.Errorf("%s are waiting", got)
	}
	var got []string
	for after := new(""); after != nil; {
		var page listJSON
		if err := json.Unmarshal([]byte(s.expect(200, "GET /api/games?limit=3&after="+*after, "", "").text), &page); err != nil {
			t.Fatal(err)
		}
		for _, game := range page.Games {
			got = append(got, game.ID)
			s.expect(200, "DELETE /api/games/"+game.ID, hostKey, "")
		}
		after = page.Next
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadRequestsAreToldWhatIsWrong(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, ""))
	for _, c := range []struct {
		status             int
		route, body, cause string
	}{
		{400, "POST /api/games", ``, "JSON object"},
		{400, "POST /api/games", `["Pink"]`, "JSON object"},
		{400, "POST /api/games", `{"name":"Pink"} {}`, "JSON object"},
		{400, "POST /api/games", `null`, "A name is needed"},
		{400, "POST /api/games", `{"name":7}`, "must be a string"},
		{400, "POST /api/games", "{\"name\":\"\xff\"}", "UTF-8"},
		{400, "POST /api/games", `{"name":"Pink","goal":0}`, "from 2 to 1000"},
		{400, "POST /api/games", `{"name":"Pink","goal":2.5}`, "whole number"},
		{400, "POST /api/games", fmt.Sprintf(`{"name":"%041d"}`, 0), "up to 40 characters"},
		{400, "POST /api/games", `{"name":"Pink","seats":7}`, "2 to 6 players, not 7"},
		{400, "POST /api/games", `{"name":"Pink","seats":0}`, "2 to 6 players, not 0"},
		{400, "POST /api/games", `{"name":"Pink","seats":2,"computers":["easy","easy"]}`, "every seat"},
		{400, "POST /api/games", `{"name":"Pink","computers":["turn >= 20"]}`, "hold-at-N"},
		{400, "POST /api/games", `{"name":"Pink","computers":"easy"}`, "must be a list"},
		{400, "POST /api/games", `{"name":"Pink","seats":3,"computers":["optimal"]}`, "game of two"},
		{400, "POST /api/games", `{"name":"Pink","head_starts":[100]}`, "below the goal"},
		{400, "POST /api/games", `{"name":"Pink","head_starts":[0,0,0,0,0,0,1]}`, "more head starts"},
		{400, "POST /api/games", `{"name":"Pink","dice":"three"}`, "big-pig"},
		{400, "POST /api/games", `{"name":"Pink","dice":"two-dice","goal":201}`, "200 at most"},
		{413, "POST /api/games", fmt.Sprintf(`{"name":"%05000d"}`, 0), "4096 bytes"},
		{400, "POST /api/games/GAME1/hold", `{}`, "needs"},
		{400, "POST /api/games/GAME1/hold", `{"move":"0"}`, "whole number"},
		{409, "POST /api/games/GAME1/claim", ``, "60 seconds"},
		{409, "POST /api/games/GAME1/rematch", ``, "once the game is over"},
		{403, "DELETE /api/games/GAME1", ``, "Only the host"},
		{404, "POST /api/games/OTHER/roll", `{"move":0}`, "no game"},
		{404, "GET /api/oink", ``, "no such route"},
		{405, "GET /api/games/GAME1/roll", ``, "takes POST"},
		{426, "GET /api/games/GAME1/events", ``, "WebSocket"},
		{400, "GET /api/games?limit=0", ``, "limit"},
		{400, "GET /api/games?status=over", ``, "status"},
		{400, "GET /api/games?order=best", ``, "oldest or newest"},
		{400, "GET /api/games?after=x", ``, "earlier page"},
		{403, "DELETE /api/games?all=true", ``, "Only the host"},
		{409, "POST /api/games/GAME1/rematch/decline", ``, "once the game is over"},
		{400, "GET /api/qr?url=javascript:1", ``, "web address"},
	} {
		if got := s.expect(c.status, c.route, "pink", c.body); !strings.Contains(got.get("error"), c.cause) {
			t.Errorf("%s %.40s: got %s", c.route, c.body, got.text)
		}
	}
	if total := s.ask("GET /api/games", "", "").get("total"); total != "1" || s.state("GAME1").Moves != 0 {
		t.Error("a refused request changed something")
	}
}

func TestAnotherSitesPageCannotWrite(t *testing.T) {
	s := newSite(t)
	for _, origin := range []string{"http://elsewhere.test", "null", "http://127.0.0.1:1"} {
		s.expect(403, "POST /api/games", "", `{"name":"Pink"}`, "Origin", origin)
	}
	s.expect(403, "POST /api/games", "", `{"name":"Pink"}`, "Sec-Fetch-Site", "cross-site")
	s.expect(201, "POST /api/games", "", `{"name":"Pink"}`, "Origin", s.url(""))
	for _, path := range []string{"/", "/g/GAME1", "/page/icon.svg", "/api/games"} {
		policy := s.expect(200, "GET "+path, "", "").header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
	}
}

func TestLimitsSayWhenToTryAgainAndTheHostHearsOfThem(t *testing.T) {
	s := newSite(t, func(s *site) { s.games.Games, s.requests.Rate = 1, 3 })
	s.expect(201, "POST /api/games", "", `{"name":"Pink"}`)
	full := s.expect(503, "POST /api/games", "", `{"name":"Teal"}`)
	var hasty answer
	eventually(t, "the rate is refused", func() bool { hasty = s.ask("GET /api/games", "", ""); return hasty.status == 429 })
	if full.header.Get("Retry-After") == "" || hasty.header.Get("Retry-After") != "1" || s.refusals.Load() != 2 {
		t.Errorf("got %v and %v, of which the host heard of %d", full, hasty, s.refusals.Load())
	}
	s.expect(200, "GET /", "", "")
	eventually(t, "the rate recovers", func() bool { return s.ask("GET /api/games", "", "").status == 200 })
}
