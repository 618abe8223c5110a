package web

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pig/internal/host/lobby"
	"pig/model"
	"pig/netlog/record"
)

// playAgainstComputers holds at 20 for seat 0 until the game is over.
func (s *site) playAgainstComputers(id, token string) (state stateJSON) {
	for {
		eventually(s.t, "the computers have moved", func() bool { state = s.state(id); return state.Current == 0 || state.Status == lobby.Over })
		if state.Status == lobby.Over {
			return state
		}
		move := "/roll"
		if state.HoldWins || state.TurnTotal >= 20 {
			move = "/hold"
		}
		s.expect(200, "POST /api/games/"+id+move, token, fmt.Sprintf(`{"move":%d}`, state.Moves))
	}
}

func TestAFamilysGameIsSetUpStartedEarlyAndEndsInStandings(t *testing.T) {
	s := newSite(t)
	made := s.expect(201, "POST /api/games", "", `{"name":"Pink","goal":60,"dice":"big-pig","seats":5,"computers":["easy","hold-at-25"],"head_starts":[10,0,0,0,3]}`)
	id, token := made.get("id"), made.get("token")
	game := "/api/games/" + id
	s.expectKeys(s.ask("GET /api/games", "", ""), "total", "0")
	s.expectKeys(s.ask("GET /api/games?rules=all", "", ""), "total", "1")
	teal := s.expect(200, "POST "+game+"/join", "", `{"name":"Teal"}`).get("token")
	s.expectKeys(s.ask("GET "+game, "", ""), "status", "waiting", "names", `["Pink","Teal"]`, "seats", "5", "dice", "big-pig",
		"computers", `[null,null,null,"easy","hold-at-25"]`, "scores", "[10,0,0,0,3]")
	s.expectKeys(s.ask("POST "+game+"/start", token, ""), "status", "playing", "head_starts", "[10,0,0,3]")
	s.expectKeys(s.ask("POST "+game+"/resign", teal, ""), "out", `[null,"resigned",null,null]`)
	s.stop()
	s.start()
	end := s.playAgainstComputers(id, token)

	var got standingsJSON
	review := s.expect(200, "GET "+game+"/review", "", "")
	must(0, json.Unmarshal([]byte(review.text), &got))
	if first := got.Standings[0]; first.Score != slices.Max(end.Scores) || first.BestTurn == 0 || got.Standings[3].Seat != 1 || review.get("luck") != "" {
		t.Errorf("got %s", review.text)
	}
	read := must(record.Read("record", strings.NewReader(s.expect(200, "GET "+game+"/record", "", "").text)))[0]
	if !slices.Equal(read.Players.Names(), end.Names) || slices.IndexFunc(read.Players, model.Player.IsComputer) != 2 || !read.Players[3].IsComputer() ||
		!slices.Equal(must(read.Record.Replay()).End.Scores(), end.Scores) || len(read.Dropouts) != 1 {
		t.Errorf("the record is %+v", read)
	}
}

func TestAGameAgainstTheComputerStartsAtOnceAndIsReviewedWithEveryKindOfDice(t *testing.T) {
	s := newSite(t)
	for _, dice := range model.Kinds() {
		var end stateJSON
		eventually(t, "the computer has had a choice", func() bool {
			made := s.expect(201, "POST /api/games", "", fmt.Sprintf(`{"name":"Pink","goal":30,"dice":%q,"computers":["perfect"],"head_starts":[4]}`, dice))
			end = s.playAgainstComputers(made.get("id"), made.get("token"))
			return end.Scores[1] > 0
		})
		var got reviewJSON
		must(0, json.Unmarshal([]byte(s.expect(200, "GET /api/games/"+end.ID+"/review", "", "").text), &got))
		if len(got.Moves) != end.Moves || got.Errors[1] != 0 || got.End != float64(1-got.Standings[0].Seat) || end.Names[1] != "Computer" {
			t.Errorf("%v: got %+v", dice, got)
		}
	}
}

func TestTwoOnesAreToldFromOne(t *testing.T) {
	record := model.Record{Rules: model.Rules{Goal: 100, Variant: model.TwoDice}, Moves: must(model.TwoDice.ParseMoves("34H 21 55 11"))}
	got := string(must(json.Marshal(turnsToJSON(must(record.Replay()).Turns()[1:], 3))))
	if want := `[{"number":2,"seat":1,"faces":[2,1],"points":0,"score":0,"ending":"lost","outcome":"play.row_lost"},` +
		`{"number":3,"seat":0,"faces":[5,5,1,1],"points":10,"score":0,"score_lost":7,"ending":"wiped","outcome":"play.row_wiped"}]`; got != want {
		t.Errorf("got %s", got)
	}
}
