package web

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"pig/internal/league"
	"pig/internal/words"
	"pig/netlog/record"
)

func decode[T any](got answer) (value T) {
	err := json.Unmarshal([]byte(got.text), &value)
	return must(value, err)
}

// againstTheComputer starts a game, and waits for the person's turn.
func (s *site) againstTheComputer(setup string) (id, token string) {
	s.t.Helper()
	id, tokens := s.seatPrograms(setup)
	eventually(s.t, "it is the person's turn", func() bool { return s.state(id).Current == 0 })
	return id, tokens[0]
}

func TestAHintGivesTheExactOddsAndTakesTheGameOutOfRankings(t *testing.T) {
	const id, token = "GAME1", "pink"
	s := newSite(t, withGameAgainst(sprout, id, 0, ""))
	s.expect(403, "POST /api/games/"+id+"/hint", "", "")
	s.expect(403, "POST /api/games/"+id+"/hint", "nonsense", "")
	if s.state(id).Helped {
		t.Error("a refused hint counts as help")
	}
	hint := decode[hintJSON](s.expect(200, "POST /api/games/"+id+"/hint", token, ""))
	if math.Abs(hint.Roll-0.5305927252737) > 1e-12 || math.Abs(hint.Hold-0.4694072747263) > 1e-12 || hint.Best != "roll" {
		t.Errorf("got %+v", hint)
	}
	if got := words.English.Text(hint.Reason); got != "There is nothing at stake yet, so holding would bank nothing. At these scores, hold at 21." {
		t.Errorf("the reason is %q", got)
	}
	s.stop()
	s.start()
	if end := s.playAgainstComputers(id, token); !end.Helped {
		t.Error("the mark did not outlast a restart")
	}
	s.expectKeys(s.expect(409, "POST /api/games/"+id+"/hint", token, ""), "code", "refusal.game_over")

	var ranking league.Ranking
	game := must(record.Read("record", strings.NewReader(s.expect(200, "GET /api/games/"+id+"/record", "", "").text)))[0]
	earlier := game
	earlier.Helped, earlier.Moves = false, game.Moves[:4]
	for _, copied := range []record.Game{earlier, game, game} {
		if err := ranking.Add(copied); err != nil {
			t.Fatal(err)
		}
	}
	if tables, leftOut := ranking.Tables(); len(tables) != 0 || leftOut.Helped != 1 {
		t.Errorf("the ranking has %+v, and leaves out %+v", tables, leftOut)
	}
}

func TestThereIsNoHintAmongPeopleOrInAClass(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, ""))
	many, token := s.againstTheComputer(`{"name":"Pink","computers":["easy","easy"]}`)
	c := s.apiClass("Ada")
	c.post(200, "pairs", c.teacher, "{}")
	for code, seat := range map[string][2]string{
		"refusal.hint_among_people": {"GAME1", "pink"}, "odds.too_many_seats": {many, token}, "refusal.hint_in_class": {c.view(c.pupils[0]).You.Match.Game, c.pupils[0]},
	} {
		s.expectKeys(s.expect(409, fmt.Sprintf("POST /api/games/%s/hint", seat[0]), seat[1], ""), "code", code)
		if state := s.state(seat[0]); state.Helped || state.Hints {
			t.Errorf("%s: got %+v", code, state)
		}
	}
}
