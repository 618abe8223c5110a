package learn

import (
	"math"
	"slices"
	"strconv"
	"testing"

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
		Assessment: history.Assessment{Choices: choicesIn(reviewed)},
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
		if got := ProgressOf("Kim", games); got.Habit != want || len(got.Games) != len(games) {
			t.Errorf("%s: %v", strategy, got.Diagnosis())
		}
	}
}

func TestOnlyThePlayersOwnUnhelpedGamesCount(t *testing.T) {
	own, _ := played(t, "easy", 1)
	helped, friends, unfinished, second := own, own, own, own
	helped.Helped, friends.Players, unfinished.Over = true, model.Players{{Name: "Kim"}, {Name: "Teal"}}, false
	second.Players = model.Players{{Name: "Computer", Strategy: "hold-at-10"}, {Name: "KIM"}}
	second.Winner, second.PerfectChance, second.Faces = 1, 0.7, [2][model.Sides]int32{{3}, {5}}
	childs, childsUnfinished := second, unfinished
	childs.Players = model.Players{second.Players[0], {Name: "Sam"}}
	childsUnfinished.Players = model.Players{{Name: "You"}, own.Players[1]}
	got := ProgressOf("Kim", []history.Summary{childs, second, helped, friends, unfinished, childsUnfinished, own})
	levels := []LevelTally{{Opponent: "hold-at-20", Played: 2, Won: 2}, {Opponent: "hold-at-10", Played: 1, Won: 1, PerfectWins: 0.7}}
	if !slices.Equal(got.Levels, levels) || got.Others != 2 || got.Faces != [2][model.Sides]int{{5}, {3}} {
		t.Errorf("%+v", got)
	}
	if !slices.Equal(got.Games, []Skill{SkillOf(own.Choices[0]), SkillOf(own.Choices[1])}) || got.Helped != 1 || got.Unfinished != 1 {
		t.Errorf("%+v", got)
	}
	pooled, _ := got.Recent.Accuracy()
	if dots, each := got.Dots(1); each != 2 || len(dots) != 1 || math.Abs(dots[0]-pooled) > 1e-12 {
		t.Errorf("dots %v of %d games, want %v", dots, each, pooled)
	}
	if got := ProgressOf("Kim", nil).Diagnosis(); got.ID != "progress.too_few" {
		t.Errorf("without games: %v", got)
	}
}
