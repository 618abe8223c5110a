package web

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"
)

// expectKeys takes keys and their values, as answer.get gives them, in pairs.
func (s *site) expectKeys(got answer, pairs ...string) {
	s.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if value := got.get(pairs[i]); value != pairs[i+1] {
			s.t.Errorf("%s is %s, not %s", pairs[i], value, pairs[i+1])
		}
	}
}

func TestTheCountdownIsAsOfSending(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, "4"), func(s *site) { s.stopClockAt(time.Now()) })
	s.dial("GAME1", http.Header{"Authorization": {"Bearer pink"}})
	for _, step := range []struct {
		seconds                    int
		claimIn, against, mayClaim string
	}{
		{0, "[null,null]", "[null,null]", "[false,false]"},
		{20, "[40,null]", "[1,null]", "[false,false]"},
		{39, "[1,null]", "[1,null]", "[false,false]"},
		{5, "[0,null]", "[1,null]", "[true,false]"},
	} {
		s.wait(time.Duration(step.seconds) * time.Second)
		s.expectKeys(s.ask("GET /api/games/GAME1", "", ""), "claim_in", step.claimIn, "claim_against", step.against, "may_claim", step.mayClaim)
	}
	s.expectKeys(s.ask("POST /api/games/GAME1/claim", "pink", ""), "winner", "0", "no_result", "false", "claim_in", "[null,null]")
}

func TestAGameWithoutAMoveEndsWithNoWinnerAndARematchCanBeDeclined(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, ""), func(s *site) { s.stopClockAt(time.Now()) })
	const game = "POST /api/games/GAME1/"
	s.expectKeys(s.ask(game+"resign", "pink", ""), "status", "over", "winner", "null", "no_result", "true")
	if record := s.expect(200, "GET /api/games/GAME1/record", "", "").text; strings.Contains(record, "resigned") {
		t.Errorf("the record has a loser: %s", record)
	}
	s.expect(200, "GET /api/games/GAME1/review", "", "")
	s.expectKeys(s.ask(game+"rematch", "pink", ""), "rematch", "[true,false]")
	s.expectKeys(s.ask(game+"rematch/decline", "teal", ""), "rematch", "[false,false]", "rematch_declined", "[false,true]")
	s.expectKeys(s.ask(game+"rematch", "pink", ""), "rematch", "[true,false]", "rematch_declined", "[false,false]")
	s.expectKeys(s.ask(game+"rematch/withdraw", "pink", ""), "rematch", "[false,false]", "version", "5")
}

func TestARetryWithItsKeyGetsTheSameAnswerAfterARestart(t *testing.T) {
	s := newSite(t)
	create := func(status int, name, key string) answer {
		return s.expect(status, "POST /api/games", "", `{"name":"`+name+`"}`, "Idempotency-Key", key)
	}
	made := create(201, "Pink", "one")
	join := func() string {
		return s.expect(200, "POST /api/games/"+made.get("id")+"/join", "", `{"name":"Teal"}`, "Idempotency-Key", "two").text
	}
	joined := join()
	s.stop()
	s.start()
	if again := create(201, "Pink", `"one"`).text + join(); again != made.text+joined {
		t.Errorf("%s%s became %s", made.text, joined, again)
	}
	s.expect(200, "POST /api/games/"+made.get("id")+"/resign", made.get("token"), "")
	create(422, "Amber", "one")
	create(400, "Amber", strings.Repeat("k", 256))
}

func TestALinkIsReadAsMeantAndSlipsAreExplained(t *testing.T) {
	s := newSite(t, withGame("VD9KM", 0, ""))
	s.expectKeys(s.ask("GET /api/find?code=http%3A%2F%2Fpig%2Fg%2Fuo9km%3Fx%3D1", "", ""), "id", "VD9KM")
	s.expectKeys(s.expect(404, "GET /api/games/VD9MK", "", ""), "code", "refusal.did_you_mean", "values", `{"code":"VD9KM"}`)
	s.expect(200, "DELETE /api/games/vd9km", hostKey, "")
	s.expectKeys(s.expect(404, "GET /api/games/VD9KM", "", ""), "code", "gone.removed", "values", "{}")

	var catalogue struct{ Messages map[string]any }
	must(0, json.Unmarshal([]byte(s.expect(200, "GET /api/words", "", "").text), &catalogue))
	if catalogue.Messages["gone.removed"] != "The host removed this game." {
		t.Errorf("got %v", catalogue.Messages["gone.removed"])
	}
}

func TestTheListGivesTheNewestFirstAndAddressesOnlyToTheHost(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, "4"))
	s.expect(201, "POST /api/games", "", `{"name":"Older"}`)
	s.expect(201, "POST /api/games", "", `{"name":"Newer"}`)
	const list = "GET /api/games?order=newest&status=waiting&limit=1"
	got := s.ask(list, "", "")
	s.expectKeys(got, "total", "2", "counts", `{"waiting":2,"playing":1,"absent":2}`)
	if !strings.Contains(got.text, "Newer") || strings.Contains(got.text, "127.0.0.1") || !strings.Contains(s.ask(list, hostKey, "").text, "127.0.0.1") {
		t.Errorf("got %s", got.text)
	}
	for _, query := range []string{"", "?all=false", "?name=", "?name=Older&all=true", "?status=waiting"} {
		s.expect(400, "DELETE /api/games"+query, hostKey, "")
	}
	s.expectKeys(s.ask("DELETE /api/games?all=true", hostKey, ""), "removed", "3")
}

func TestATypedAddressLeadsToTheGamesPage(t *testing.T) {
	s := newSite(t, withGame("VD9KM", 0, ""))
	s.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for path, want := range map[string]string{
		"/VD9KM": "/g/VD9KM", "/uo9km.": "/g/VD9KM", "/G/VD9KM": "/g/VD9KM", "/g/VD9KM.": "/g/VD9KM", "/g/Game%20UOgKM?language=de": "/g/VD9KM?language=de",
		"/WWWWW/": "/g/WWWWW", "/g/vd9km/": "", "/g/WWWWW": "", "/favicon.ico": "",
	} {
		if got := s.ask("GET "+path, "", "").header.Get("Location"); got != want {
			t.Errorf("%s leads to %q, not %q", path, got, want)
		}
	}
}
