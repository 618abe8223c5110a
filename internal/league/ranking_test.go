package league

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pig/model"
	"pig/netlog/record"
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

func tablesOf(t *testing.T, games ...record.Game) (text string, leftOut LeftOut) {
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
		record.Game{Match: model.Match{Record: played(2, 2, 2), Players: model.Players{{Name: "Gold"}, {Name: "Pink"}}}},
		record.Game{
			Match: model.Match{Record: model.Record{Rules: model.Rules{Goal: 2}, Forfeit: model.Forfeit{Reason: model.Resigned}}, Players: model.Players{{Name: "Grey"}, {Name: "Gold"}}},
		},
		record.Game{Match: model.Match{Record: resigned, Players: model.Players{{Name: "Pink"}, {Name: "Teal"}}}},
	)
	if want := "to 100: #1 Pink 1/1; to 100: #2 Teal 0/1; to 2: #0 Gold 0/1; to 2: #0 Pink 1/1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// filed is a game as it is read from a file with that name, and with those notes above it.
func filed(t *testing.T, file, notes string) record.Game {
	t.Helper()
	moves, _, err := record.Wire(played(100, 20, 20))
	games, unread := record.Read(file, strings.NewReader(notes+"\n"+string(moves)))
	if err != nil || unread != nil {
		t.Fatal(err, unread)
	}
	return games[0]
}

func sentBy(sender string) string { return record.FileName(time.Time{}, sender, "0123456789abcdef") }

func TestPeopleAreToldApartByIDThenByNameAndSender(t *testing.T) {
	const ids = "\n# player ids: a, b\n# lobby game: "
	for want, games := range map[string][]record.Game{
		"#1 Sam 0/2; #2 Sam (2) 2/2": {filed(t, "-", "# names: Sam, Sam"+ids+"A"), filed(t, "-", "# names: SAM, sam"+ids+"B")},
		"#1 Zoë 0/2":                 {filed(t, "-", "# names: Zoë, Computer"), filed(t, "-", "# names: ZOË")},
		"#1 Sam 0/1; #1 sam (2) 0/1; #1 10.0.0.9 0/1": {
			filed(t, sentBy("10.0.0.7"), "# names: Sam"), filed(t, sentBy("10.0.0.8"), "# names: sam, Computer"), filed(t, sentBy("10.0.0.9"), ""),
		},
		"#1 Pink 0/1; #2 Computer 1/1": {filed(t, sentBy("lobby"), "# names: Pink, Computer")},
		"#1 Teal 1/1":                  {filed(t, "-", "# names: Hard, Teal\n# computer seats: 0")},
		"#1 pink 0/1; #1 teal 0/1":     {filed(t, "in/pink.txt", "# names: You, Computer"), filed(t, "in/teal.txt", "")},
		"#1 This computer 0/2":         {filed(t, sentBy("127.0.0.1"), ""), filed(t, sentBy("::1"), "")},
	} {
		if got, _ := tablesOf(t, games...); strings.ReplaceAll(got, "to 100: ", "") != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheHostsOwnGamesAndThoseOfThreeAreLeftOutOfAClass(t *testing.T) {
	three := model.Record{Rules: model.Rules{Goal: 100}.WithSeats(3), Moves: []model.Move{model.Roll(2)}}
	got, leftOut := tablesOf(t, filed(t, sentBy("127.0.0.1"), ""), filed(t, sentBy("10.0.0.7"), ""), record.Game{Match: model.Match{Record: three}})
	if got != "to 100: #1 10.0.0.7 0/1" || leftOut != (LeftOut{WithoutChances: 1, HostsOwn: 1}) {
		t.Errorf("got %s, leaving out %+v", got, leftOut)
	}
}

func TestCopiesOfALobbyGameCountOnce(t *testing.T) {
	whole := record.Game{
		Code:  "K7M3P",
		Match: model.Match{Record: played(100, 20, 20), Players: model.Players{{Name: "Pink", ID: "a"}, {Name: "Teal", ID: "b"}}},
	}
	half := whole
	half.Moves = whole.Moves[:40]
	var r Ranking
	for _, game := range []record.Game{half, whole, half, whole} {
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
	lost := model.Record{Rules: model.Rules{Goal: 2}, Moves: []model.Move{model.Roll(1)}}
	for i := range MaxRows + 2 {
		if err := r.Add(record.Game{Match: model.Match{Record: lost, Players: model.Players{{Name: strconv.Itoa(i)}, {Strategy: model.UnknownStrategy}}}}); err != nil {
			t.Fatal(err)
		}
	}
	if tables, leftOut := r.Tables(); len(tables[0].Rows) != MaxRows || leftOut.PastLimit != 2 {
		t.Errorf("%d rows, leaving out %+v", len(tables[0].Rows), leftOut)
	}
}

func TestDaysAreListedOnceTheLatestFirst(t *testing.T) {
	at := func(day, hour int) record.Game {
		return record.Game{Stored: time.Date(2026, 3, day, hour, 0, 0, 0, time.Local)}
	}
	if got := Days([]record.Game{at(4, 9), {}, at(9, 23), at(4, 10)}); !slices.Equal(got, []string{"2026-03-09", "2026-03-04"}) {
		t.Errorf("got %v", got)
	}
}
