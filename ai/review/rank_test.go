package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pig/model"
)

func TestPeopleAreRankedByErrorsWithGamesCutShortLast(t *testing.T) {
	resigned := recordOf(t, 10, "2")
	resigned.Forfeit = model.Forfeit{Reason: model.Resigned, Loser: 0}
	entries := []Entry{
		{Record: recordOf(t, 10, "6"), Sender: "10.0.0.1"},
		{Record: recordOf(t, 10, "H 1 66H"), Sender: "10.0.0.2"},
		{Record: recordOf(t, 10, "H H H 66H"), Names: [2]string{"Pink", "Teal"}, Sender: "lobby"},
		{Record: recordOf(t, 10, "1 66H"), Names: [2]string{"Table 3", "Computer"}},
		{Record: resigned, Names: [2]string{"Table 4", ""}},
	}
	var done []int
	standings, err := Rank(entries, func(n int) { done = append(done, n) })
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, s := range standings {
		got = append(got, fmt.Sprint(s.Rank, " ", s.Name, " game ", s.Game, " ", s.Scores, " won ", s.Won, " blunders ", s.Blunders))
	}
	want := []string{
		"1 Table 3 game 3 [0 12] won false blunders 0",
		"2 10.0.0.2 game 1 [12 0] won true blunders 1",
		"2 Teal game 2 [12 0] won true blunders 1",
		"4 Pink game 2 [0 12] won false blunders 2",
		"5 10.0.0.1 game 0 [0 0] won false blunders 0",
		"5 Table 4 game 4 [0 0] won false blunders 0",
	}
	if !slices.Equal(got, want) || !slices.Equal(done, []int{1, 2, 3, 4, 5}) {
		t.Errorf("after %v:\n%s", done, strings.Join(got, "\n"))
	}
}

func TestRankingNamesAnIllegalGame(t *testing.T) {
	_, err := Rank([]Entry{{Record: recordOf(t, 2, "2H")}, {Record: recordOf(t, 2, "2H2")}}, nil)
	if err == nil || !strings.Contains(err.Error(), "game 2") {
		t.Errorf("got %v", err)
	}
}

func TestAPersonCalledComputerIsRanked(t *testing.T) {
	standings, err := Rank([]Entry{{Record: recordOf(t, 2, "2H"), Names: [2]string{"Pink", "Computer"}, Sender: "lobby"}}, nil)
	if err != nil || len(standings) != 2 {
		t.Errorf("got %+v, %v", standings, err)
	}
}
