package learn

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"pig/model"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func recordOf(t *testing.T, goal int, letters string) model.Record {
	t.Helper()
	moves, err := model.Classic.ParseMoves(letters)
	if err != nil {
		t.Fatal(err)
	}
	return model.Record{Rules: model.Rules{Goal: goal}, Moves: moves}
}

func reviewOf(t *testing.T, record model.Record) Review {
	t.Helper()
	r, err := ReviewOf(record)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-11 }

// drawGame plays any legal move, with passes and rolls past the goal, and may stop early.
func drawGame(t *rapid.T) model.Record {
	record := model.Record{
		Rules: model.Rules{Goal: rapid.OneOf(rapid.IntRange(2, 20), rapid.Just(100), rapid.IntRange(2, 200)).Draw(t, "goal")},
		First: model.Seat(rapid.IntRange(0, 1).Draw(t, "first")),
	}
	position, _ := model.Start(record.Rules, record.First)
	for range rapid.IntRange(0, 400).Draw(t, "length") {
		move := model.Hold()
		if face := model.Face(rapid.IntRange(0, model.UsualSides).Draw(t, "face")); face < model.UsualSides {
			move = model.Roll(model.UsualSides - face)
		}
		next, err := position.Apply(position.Current(), move)
		if err != nil {
			break
		}
		position, record.Moves = next, append(record.Moves, move)
	}
	return record
}

func TestLuckAndErrorsAccountForTheWholeGame(t *testing.T) {
	if testing.Short() {
		t.Skip("a short run draws too few games")
	}
	var passes, rollsPastTheGoal, wins int
	rapid.Check(t, func(rt *rapid.T) {
		r, err := ReviewOf(drawGame(rt))
		if err != nil {
			rt.Fatal(err)
		}
		if !near(r.End-r.Start, r.Luck[0]-r.Luck[1]-r.Errors[0]+r.Errors[1]) {
			rt.Fatalf("%v to %v with luck %v and errors %v", r.Start, r.End, r.Luck, r.Errors)
		}
		chance := r.Start
		for i, move := range r.Moves {
			change := (move.Luck - move.Cost) * float64(1-2*move.Seat)
			if move.Cost < 0 || !near(move.Chance, chance+change) {
				rt.Fatalf("move %d from %v: %+v", i+1, chance, move)
			}
			chance = move.Chance
			switch s := move.Before.Situation(); {
			case move.Move.IsHold() && s.Turn == 0:
				passes++
			case move.Move.IsHold() && s.HoldWins():
				wins++
			case s.HoldWins():
				rollsPastTheGoal++
			}
		}
	})
	if min(passes, rollsPastTheGoal, wins) < 10 {
		t.Errorf("the games had only %d passes, %d rolls past the goal and %d wins", passes, rollsPastTheGoal, wins)
	}
}

func TestTheLuckOfTheSixFacesAddsUpToNothing(t *testing.T) {
	sum := 0.0
	for _, face := range "123456" {
		sum += reviewOf(t, recordOf(t, 100, "665H 43"+string(face))).Moves[6].Luck
	}
	if !near(sum, 0) {
		t.Errorf("got %v", sum)
	}
}

func TestAChoiceCostsWhatTheBetterOneWasWorth(t *testing.T) {
	for _, c := range []struct {
		goal    int
		letters string
		cost    float64
		grade   Grade
	}{
		{100, "H", 0.5305927252737 - 0.4694072747263, Blunder},
		{100, "6662H", 0.6198776699509 - 0.6192568508626, Fine},
		{100, "6663H", 0, Fine},
		{100, "66636", 0.6269386361451 - 0.6262460060165, Fine},
		{2, "26", 1 - (5+1.0/7)/6, Blunder},
	} {
		r := reviewOf(t, recordOf(t, c.goal, c.letters))
		if last := r.Moves[len(r.Moves)-1]; !near(last.Cost, c.cost) || last.Grade != c.grade || !near(r.Errors[0], c.cost) || r.Errors[1] != 0 {
			t.Errorf("%+v: got cost %v, %v, errors %v", c, last.Cost, last.Grade, r.Errors)
		}
	}
}

func TestGradesStartAtTheirThresholds(t *testing.T) {
	for cost, want := range map[float64]string{
		0: "fine", 0.00499: "fine", 0.005: "inaccuracy", 0.01499: "inaccuracy", 0.015: "mistake", 0.03999: "mistake", 0.04: "blunder",
	} {
		if got := GradeOf(cost).String(); got != want {
			t.Errorf("%v is %s, want %s", cost, got, want)
		}
	}
}

func TestAForfeitIsNeitherLuckNorAnError(t *testing.T) {
	for _, letters := range []string{"", "6663H"} {
		record := recordOf(t, 100, letters)
		before := reviewOf(t, record)
		record.Forfeit = model.Forfeit{Reason: model.Resigned}
		if after := reviewOf(t, record); after.End != before.End || after.Errors != before.Errors || !near(after.Start, 0.5305927252737) {
			t.Errorf("%q: got %+v", letters, after)
		}
	}
}

func TestAnIllegalRecordIsRefused(t *testing.T) {
	if _, err := ReviewOf(recordOf(t, 2, "2H2")); err == nil {
		t.Error("a move after the end was reviewed")
	}
}
