package learn

import (
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"pig/ai"
	"pig/internal/history"
	"pig/model"
)

// played is a game in which seat 0 follows strategy against Medium.
func played(t *testing.T, strategy string, seed int) (history.Summary, model.Record) {
	t.Helper()
	own, err := ai.Parse(strategy)
	if err != nil {
		t.Fatal(err)
	}
	medium, _ := ai.Parse("medium")
	game, _ := model.NewGame(model.Record{Rules: model.Rules{Goal: 100}}, model.Seed(strconv.Itoa(seed)))
	for over := false; err == nil && !over; _, over = game.Winner() {
		if seat := game.Position().Current(); []ai.Strategy{own, medium}[seat](game.Situation()) {
			err = game.Hold(seat)
		} else {
			err = game.Roll(seat)
		}
	}
	reviewed, err := ReviewOf(game.Record())
	if err != nil {
		t.Fatal(err)
	}
	return history.Summary{
		Rules: game.Record().Rules, Players: model.Players{{Name: "Kim"}, {Name: "Computer", Strategy: "hold-at-20"}},
		Result:     model.Result{Over: true},
		Assessment: history.Assessment{Choices: ChoicesIn(reviewed)},
	}, game.Record()
}

func TestTheStoredSumsGiveTheReviewsAccuracy(t *testing.T) {
	summary, record := played(t, "hold-at-12", 1)
	reviewed, _ := ReviewOf(record)
	for seat := range model.Seat(2) {
		got, want := SkillOf(summary.Choices[seat]), reviewed.Skill(seat)
		if got.Decisions != want.Decisions || math.Abs(got.Cost-want.Cost)+math.Abs(got.Stake-want.Stake) > 1e-12 {
			t.Errorf("seat %d: %+v, want %+v", seat, got, want)
		}
	}
}

func TestTheDiagnosisNamesTheHabitOfTheLatestGames(t *testing.T) {
	for strategy, want := range map[string]Habit{
		"easy": HoldingEarly, "turn >= 45 and max(me, opp) < 71": RollingLong,
		"turn >= 21 + (opp - me) / 8": Endgame, "perfect": NoHabit,
	} {
		var games []history.Summary
		for seed := range 2 * recentGames {
			game, _ := played(t, []string{strategy, "hold-at-3"}[seed/recentGames], seed)
			games = append(games, game)
		}
		if got := ProgressOf("Kim", games); got.Habit != want {
			t.Errorf("%s: %v", strategy, got.Diagnosis())
		}
	}
}

func TestOnlyThePlayersOwnUnhelpedGamesCount(t *testing.T) {
	own, _ := played(t, "easy", 1)
	helped, friends, unfinished, second := own, own, own, own
	helped.Helped, friends.Players, unfinished.Over = true, model.Players{{Name: "Kim"}, {Name: "Teal"}}, false
	second.Players = model.Players{{Name: "Computer", Strategy: "hold-at-10"}, {Name: "KIM"}}
	second.Winner, second.PerfectChance, second.Faces = 1, 0.7, [2][model.UsualSides]int32{{3}, {5}}
	childs, childsUnfinished := second, unfinished
	childs.Players = model.Players{second.Players[0], {Name: "Sam"}}
	childsUnfinished.Players = model.Players{{Name: "You"}, own.Players[1]}
	got := ProgressOf("Kim", []history.Summary{childs, second, helped, friends, unfinished, childsUnfinished, own})
	levels := []LevelTally{{Opponent: "hold-at-20", Played: 2, Won: 2}, {Opponent: "hold-at-10", Played: 1, Won: 1, PerfectWins: 0.7}}
	if !slices.Equal(got.Levels, levels) || got.Faces != [2][model.UsualSides]int{{5}, {3}} {
		t.Errorf("%+v", got)
	}
	if got.Recent != SkillOf(own.Choices[1]).Plus(SkillOf(own.Choices[0])) || got.Helped != 1 || got.Unfinished != 1 {
		t.Errorf("%+v", got)
	}
	if got := ProgressOf("Kim", nil).Diagnosis(); got.ID != "progress.too_few" {
		t.Errorf("without games: %v", got)
	}
}

func TestEachDayPoolsAllItsGamesAndAtLeastTen(t *testing.T) {
	var games []history.Summary
	for day, count := range map[int]int{1: 3, 2: 14, 9: 2} {
		for range count {
			game := finished(true, 20, 0.1)
			game.Started = time.Date(2026, 3, day, 23, 30, 0, 0, time.Local)
			games = append(games, game)
		}
	}
	var got [][2]int
	for _, day := range ProgressOf("Kim", games).Days {
		got = append(got, [2]int{day.Date.Day(), day.Decisions / 20})
	}
	if want := [][2]int{{1, 3}, {2, 14}, {9, 10}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPlayerIsTakenForTheNearestLevel(t *testing.T) {
	for cost, want := range map[float64]ai.Level{0.4: ai.Easy, 0.15: ai.Easy, 0.05: ai.Medium, 0.01: ai.Hard, 0: ai.Hard} {
		if got, known := ProgressOf("Kim", []history.Summary{finished(true, 20, cost)}).Level(); got != want || !known {
			t.Errorf("giving away %v: %v, %v", cost, got, known)
		}
	}
	if _, known := ProgressOf("Kim", []history.Summary{finished(true, 3, 0)}).Level(); known {
		t.Error("three decisions were enough")
	}
}
