package web

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pig/internal/host/lobby"
)

// includes compares decoded JSON, where an object may have gained keys.
func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key := range want {
			ok = ok && includes(object[key], want[key])
		}
		return ok
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, includes)
	}
	return got == want
}

// Release 1.0.0 wrote the file, and gave the tokens and states beside it.
func TestTheLastReleasesGamesGoOnAndItsKeysKeepTheirValues(t *testing.T) {
	var games []struct {
		Tokens []string
		State  map[string]any
	}
	must(0, json.Unmarshal(must(os.ReadFile("../../storage/testdata/1.0.0/lobby.json")), &games))
	s := newSite(t, func(s *site) {
		path := filepath.Join(s.dir, "lobby.db")
		must(0, os.WriteFile(path, must(os.ReadFile("../../storage/testdata/1.0.0/lobby.db")), 0o600))
		s.stopClockAt(must(time.Parse(time.RFC3339, "2026-12-25T13:00:00Z")))
	})
	for _, game := range games {
		var now map[string]any
		path := fmt.Sprint("/api/games/", game.State["id"])
		must(0, json.Unmarshal([]byte(s.expect(200, "GET "+path, "", "").text), &now))
		for key, want := range game.State {
			if !includes(now[key], want) {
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

// Release 1.1.0 wrote the files. The class has had one die for everyone and a league, and is in a second
// league. Both have rules with // comments and a built-in strategy. The lobby has a game that Pink resigned.
func TestTheLastReleasesClassKeepsItsMeaningAndItsFiles(t *testing.T) {
	var folder string
	s := newSite(t, func(s *site) {
		for name, released := range map[string]string{"class.db": "../../storage/testdata/1.1.0/class.db", "lobby.db": "../../storage/testdata/1.1.0/lobby.db"} {
			must(0, os.WriteFile(filepath.Join(s.dir, name), must(os.ReadFile(released)), 0o600))
		}
		s.stopClockAt(must(time.Parse(time.RFC3339, "2026-12-29T07:30:00Z")))
		folder = filepath.Join(s.dir, "classes", time.Date(2026, 12, 29, 7, 0, 0, 0, time.UTC).Local().Format(time.DateOnly)+"-4PYPK")
		must(0, os.MkdirAll(folder, 0o700))
		for _, name := range []string{"1-shared.csv", "2-league.csv", "3-league.csv"} {
			must(0, os.WriteFile(filepath.Join(folder, name), []byte("with marks"), 0o600))
		}
	})
	s.expectKeys(s.ask("GET /api/games/CK7VH", "", ""), "winner", "1", "forfeit", "resigned")
	c := &apiClass{site: s, id: "4PYPK", teacher: "Z52FJS6UCMLGONMB7T5IKMQB4C"}
	eventually(t, "the running league is ranked", func() bool { return *c.view(c.teacher).League.Working == 0 })
	for activity, want := range map[int]string{
		2: "Olive,0.563885,1,perfect,1,,,0.539920,0.587850\nPink,0.508778,2,turn >= 20 # roll,1,,0.460080,,0.557476\nTeal,0.427337,3,turn >= 15 # safe\\nand me >= 0,",
		3: "Teal,0.511724,1,turn >= 50 // 2,1,,,0.511724\nPink,0.488276,2,turn >= 20 # roll,1,,0.488276,\nOlive,,,hard,1,\"That is one of",
	} {
		if got := s.expect(200, fmt.Sprintf("GET /api/classes/%s/results.csv?activity=%d", c.id, activity), c.teacher, "").text; !strings.Contains(got, want) {
			t.Errorf("activity %d: got\n%s", activity, got)
		}
	}
	s.stop()
	// Only the running league's results are new, since Olive's rule is no longer taken.
	var files []string
	for _, file := range must(os.ReadDir(folder)) {
		files = append(files, file.Name()+" "+string(must(os.ReadFile(filepath.Join(folder, file.Name()))))[:4])
	}
	if got := strings.Join(files, ", "); got != "1-shared.csv with, 2-league.csv with, 3-league-2.csv name, 3-league.csv with" {
		t.Errorf("the files are %s", got)
	}
}
