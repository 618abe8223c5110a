package history

import (
	"strings"
	"testing"

	"pig/model"
)

// table takes names, and strategies after an @.
func table(seats string) (players model.Players) {
	for seat := range strings.SplitSeq(seats, ",") {
		if strategy, isComputer := strings.CutPrefix(seat, "@"); isComputer {
			players = append(players, model.Player{Name: "Computer", Strategy: strategy})
		} else {
			players = append(players, model.Player{Name: seat})
		}
	}
	return players
}

func won(seats string, winner model.Seat) Summary {
	return Summary{Players: table(seats), Result: model.Result{Over: true, Winner: winner}}
}

func TestAPersonsGamesAreThoseThatCarryTheirName(t *testing.T) {
	games := []Summary{won("You,@easy", 0), won("Player 1,ZOË", 0), won("Zoë,@easy", 0), won("Player 2,Ann", 0)}
	for name, want := range map[string]int{"": 2, "You": 2, "zoë": 2, "Ann": 1, "Computer": 0} {
		if got := len(GamesOf(name, games)); got != want {
			t.Errorf("%q has %d games, want %d", name, got, want)
		}
	}
}

func TestATablesScoreFollowsItsPeopleThroughAnyOrderAndRules(t *testing.T) {
	unfinished, shorter := won("Ann,Ben,@easy", 0), won("Ann,Ben,@easy", 0)
	unfinished.Over, shorter.Rules.Goal = false, 50
	games := []Summary{
		shorter, unfinished, won("ben,@easy,ANN", 0), won("Ben,Ann,@easy", 0), won("@easy,Ben,Ann", 0),
		won("Ann,Ben", 0), won("Ann,Ben,@hard", 0), won("Ann,Cat,@easy", 1), won("Ann,@easy,@easy", 2),
	}
	for seats, want := range map[string][model.MaxSeats]int{"Ann,Ben,@easy": {1, 2, 1}, "Ben,Ann": {0, 1}, "Ann,@easy,@easy": {0, 0, 1}, "Ann,Dan": {}} {
		if got := WinsAt(table(seats), games); got != want {
			t.Errorf("%s: got %v, want %v", seats, got, want)
		}
	}
}
