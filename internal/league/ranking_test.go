package league

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pig/model"
)

// played has each seat hold at its own total, with the dice of the reference game.
func played(goal int, holdAt ...int) model.Record {
	game, _ := model.NewGame(model.Record{Rules: model.Rules{Goal: goal}}, "oink")
	for over := false; !over; _, over = game.Winner() {
		if seat, s := game.Position().Current(), game.Situation(); s.HoldWins() || s.Turn >= holdAt[seat] {
			_ = game.Hold(seat)
		} else {
			_ = game.Roll(seat)
		}
	}
	return game.Record()
}

func tablesOf(t *testing.T, games ...Game) (text string, leftOut LeftOut) {
	t.Helper()
	var r Ranking
	for _, game := range games {
		if err := r.Add(game); err != nil {
			t.Fatal(err)
		}
	}
	tables, leftOut := r.Tables()
	var rows []string
	for _, table := range tables {
		for _, row := range table.Rows {
			rows = append(rows, fmt.Sprintf("to %d: #%d %s %d/%d", table.Rules.Goal, row.Rank, row.Name, row.Wins, row.Games))
		}
	}
	return strings.Join(rows, "; "), leftOut
}

func TestGamesCutShortCountAndShortGamesEarnNoRank(t *testing.T) {
	resigned := played(100, 20, 12)
	resigned.Moves, resigned.Forfeit = resigned.Moves[:len(resigned.Moves)-1], model.Forfeit{Reason: model.Resigned, Loser: 1}
	got, _ := tablesOf(t,
		Game{Record: played(2, 2, 2), Names: [2]string{"Gold", "Pink"}},
		Game{Record: model.Record{Rules: model.Rules{Goal: 2}, Forfeit: model.Forfeit{Reason: model.Resigned}}, Names: [2]string{"Grey", "Gold"}},
		Game{Record: resigned, Names: [2]string{"Pink", "Teal"}},
	)
	if want := "to 100: #1 Pink 1/1; to 100: #2 Teal 0/1; to 2: #0 Gold 0/1; to 2: #0 Pink 1/1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPeopleAreToldApartByIDThenByNameAndSender(t *testing.T) {
	game := played(100, 20, 20)
	for want, games := range map[string][]Game{
		"#1 Sam 0/2; #2 Sam (2) 2/2": {
			{Names: [2]string{"Sam", "Sam"}, IDs: [2]string{"a", "b"}, Code: "A"}, {Names: [2]string{"SAM", "sam"}, IDs: [2]string{"a", "b"}, Code: "B"},
		},
		"#1 Zoë 0/2": {{Names: [2]string{"Zoë", "Computer"}}, {Names: [2]string{"ZOË"}}},
		"#1 Sam 0/1; #1 sam (2) 0/1; #1 10.0.0.9 0/1": {
			{Names: [2]string{"Sam"}, Sender: "10.0.0.7"}, {Names: [2]string{"sam", "Computer"}, Sender: "10.0.0.8"}, {Sender: "10.0.0.9"},
		},
		"#1 Pink 0/1; #2 Computer 1/1": {{Names: [2]string{"Pink", "Computer"}, Sender: "lobby"}},
		"#1 Teal 1/1":                  {{Names: [2]string{"Hard", "Teal"}, Computers: [2]bool{true}}},
		"#1 pink 0/1; #1 teal 0/1":     {{Names: [2]string{"You", "Computer"}, File: "in/pink.txt"}, {File: "in/teal.txt"}},
		"#1 This computer 0/2":         {{Sender: "127.0.0.1"}, {Sender: "::1"}},
	} {
		for i := range games {
			games[i].Record = game
		}
		if got, _ := tablesOf(t, games...); strings.ReplaceAll(got, "to 100: ", "") != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheHostsOwnGamesAndThoseOfThreeAreLeftOutOfAClass(t *testing.T) {
	game, three := played(100, 20, 20), model.Record{Rules: model.Rules{Goal: 100}.WithSeats(3), Moves: []model.Move{model.Classic.Throw(2)}}
	got, leftOut := tablesOf(t, Game{Record: game, Sender: "127.0.0.1"}, Game{Record: game, Sender: "10.0.0.7"}, Game{Record: three})
	if got != "to 100: #1 10.0.0.7 0/1" || leftOut != (LeftOut{WithoutChances: 1, HostsOwn: 1}) {
		t.Errorf("got %s, leaving out %+v", got, leftOut)
	}
}

func TestCopiesOfALobbyGameCountOnce(t *testing.T) {
	whole := Game{Record: played(100, 20, 20), Names: [2]string{"Pink", "Teal"}, IDs: [2]string{"a", "b"}, Code: "K7M3P"}
	half := whole
	half.Record.Moves = whole.Record.Moves[:40]
	var r Ranking
	for _, game := range []Game{half, whole, half, whole} {
		if err := r.Add(game); err != nil {
			t.Fatal(err)
		}
	}
	tables, _ := r.Tables()
	var text strings.Builder
	want := "name,rank,accuracy,decisions,games,wins,goal,dice,head_start0,head_start1,id\n" +
		"Pink,1,0.995142,23,1,0,100,classic,0,0,a\nTeal,2,0.990147,38,1,1,100,classic,0,0,b\n"
	if err := WriteRankingCSV(&text, tables); err != nil || text.String() != want {
		t.Errorf("got %s, %v", &text, err)
	}
}

func TestARankingHasALimitOnItsRows(t *testing.T) {
	var r Ranking
	record := model.Record{Rules: model.Rules{Goal: 2}, Moves: []model.Move{model.Classic.Throw(1)}}
	for i := range MaxRows + 2 {
		if err := r.Add(Game{Record: record, Names: [2]string{strconv.Itoa(i)}}); err != nil {
			t.Fatal(err)
		}
	}
	if tables, leftOut := r.Tables(); len(tables[0].Rows) != MaxRows || leftOut.PastLimit != 2 {
		t.Errorf("%d rows, leaving out %+v", len(tables[0].Rows), leftOut)
	}
}

func TestDaysAreListedOnceTheLatestFirst(t *testing.T) {
	at := func(day, hour int) Game { return Game{Stored: time.Date(2026, 3, day, hour, 0, 0, 0, time.Local)} }
	if got := Days([]Game{at(4, 9), {}, at(9, 23), at(4, 10)}); !slices.Equal(got, []string{"2026-03-09", "2026-03-04"}) {
		t.Errorf("got %v", got)
	}
}
