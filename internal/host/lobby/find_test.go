package lobby

import (
	"errors"
	"testing"

	"pig/internal/host/room"
	"pig/internal/words"
)

func TestACodeIsTakenWhenItCanMeanOnlyOneGame(t *testing.T) {
	r := newFixture()
	saved := r.stored[r.create(100).id]
	clear(r.stored)
	for _, id := range []string{"VD9KM", "HHHHC", "HHHHD", "XT4PN"} {
		saved.ID, saved.Number = id, saved.Number+1
		r.stored[id] = saved
	}
	r.restart()
	must(0, r.Remove("xt4pn"))
	for want, typings := range map[string][]string{
		"VD9KM": {
			"vd9km", "UOgKM", "u0qkm", " VD 9-KM. ", "Game VD9KM", "game: vd9km · to 100", "Join my game, the code is VD9KM!", "ＶＤ９ＫＭ", "VD9КМ",
			"http://192.168.1.20:8080/g/VD9KM?from=HHHHC#top", "(http://pig/g/uo9km/).", "192.168.1.20:8080/VD9KM", "Play at http://pig.local/g/VD9KM.",
		},
		"refusal.did_you_mean": {"VD9KN", "DV9KM", "VD9K", "VDD9KM", "D9KM", "UO9MK"},
		"gone.removed":         {"XT4PN", "Game xtapn"},
		"refusal.no_game":      {"", "Game", "HHHHO", "HHHH", "XT4PM", "VD9KM HHHHC", "WWWWW", "豚豚豚豚豚", "\xff\xfe"},
	} {
		for _, typed := range typings {
			state, err := r.Look(typed, "")
			if got := codeOf(err); err == nil && state.ID() != want || err != nil && got != want {
				t.Errorf("%q: got %v, want %s", typed, err, want)
			}
			if errors.Is(err, words.New("refusal.did_you_mean")) && words.Of(err).With["code"] != "VD9KM" {
				t.Errorf("%q: %v", typed, err)
			}
		}
	}
	if err := r.Remove("UD9KM"); !refused(err, room.NotFound) {
		t.Errorf("a game was removed on a guess: %v", err)
	}
}
