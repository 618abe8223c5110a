package web

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"pig/internal/host/lobby"
)

// Release 1.0.0 wrote the file, and gave the tokens and states beside it.
func TestTheLastReleasesGamesGoOnAndItsKeysKeepTheirValues(t *testing.T) {
	var games []struct {
		Tokens []string
		State  map[string]any
	}
	must(0, json.Unmarshal(must(os.ReadFile("../lobbydb/testdata/version-1.json")), &games))
	s := newSite(t, func(s *site) {
		path := filepath.Join(s.dir, "lobby.db")
		must(0, os.WriteFile(path, must(os.ReadFile("../lobbydb/testdata/version-1.db")), 0o600))
		s.stopClockAt(must(time.Parse(time.RFC3339, "2026-12-25T13:00:00Z")))
	})
	for _, game := range games {
		var now map[string]any
		path := fmt.Sprint("/api/games/", game.State["id"])
		must(0, json.Unmarshal([]byte(s.expect(200, "GET "+path, "", "").text), &now))
		for key, want := range game.State {
			if !reflect.DeepEqual(now[key], want) {
				t.Errorf("%s: %s is %v, not %v", path, key, now[key], want)
			}
		}
		switch state := s.state(game.State["id"].(string)); state.Status {
		case lobby.Waiting:
			s.expect(200, "POST "+path+"/join", "", `{"name":"Teal"}`)
			s.expect(200, "POST "+path+"/resign", game.Tokens[0], "")
		case lobby.Playing:
			s.expect(200, "POST "+path+"/roll", game.Tokens[state.Current], fmt.Sprintf(`{"move":%d}`, state.Moves))
		case lobby.Over:
			if got := s.expect(200, "POST "+path+"/rematch", game.Tokens[1], ""); got.get("next") == "null" {
				t.Errorf("the offer was lost: %s", got.text)
			}
		}
	}
	if len(games) != 5 {
		t.Errorf("%d games were tried", len(games))
	}
}
