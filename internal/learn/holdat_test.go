package learn

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pig/internal/dev/recordtest"
	"pig/model"
)

// turns reads words such as 45H, which was banked, 451, which was lost, and 45, which was stopped.
func turns(t *testing.T, dice model.Variant, text string) (all []model.Turn) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		moves, err := dice.ParseMoves(word)
		if err != nil {
			t.Fatal(err)
		}
		turn := model.Turn{Variant: dice, Ending: model.Abandoned}
		for _, move := range moves {
			turn.Faces = append(turn.Faces, move.Faces()...)
			if move.IsHold() {
				turn.Ending = model.Banked
			}
		}
		for _, throw := range turn.Throws() {
			turn.Points += throw.Points
			if throw.LosesTurn {
				turn.Ending = model.Lost
			}
		}
		all = append(all, turn)
	}
	return all
}

func TestTheCurveMatchesTheReferenceFigures(t *testing.T) {
	for dice, figures := range map[model.Variant]map[int]float64{
		model.Classic: {1: 20.0 / 6, 10: 6.8737139918, 18: 8.0885712369, 20: 8.1417948937, 21: 8.1417948937, 27: 7.8553590855},
		model.TwoDice: {10: 7.3443930041, 18: 8.0935699324, 20: 8.0833759357, 27: 7.6557660641},
		model.BigPig:  {10: 9.8649691358, 18: 11.3646809747, 20: 11.5596660189, 27: 11.8701611882},
	} {
		for n, want := range figures {
			if got := CurveOf(dice).Expected(n); math.Abs(got-want) > 1e-10 {
				t.Errorf("%v, hold at %d: got %.10f, want %.10f", dice, n, got, want)
			}
		}
	}
}

func TestTheBestTotalUnderHouseRulesMatchesTheReferenceFigures(t *testing.T) {
	for text, want := range map[string]struct {
		holdAt int
		points float64
	}{
		"bad 2": {19, 7.7851119792}, "bad 1 6": {7, 3.2052469136}, "sides 10": {54, 21.1323973334}, "bad 2, safe 2": {19, 10.8976144117},
		"big-pig, bad 3, safe 1": {25, 14.7452253710}, "two-dice, bad 6": {14, 6.1205783796},
	} {
		got, err := WhatIfOf(model.Rules{Goal: 100, Variant: recordtest.Variant(text)})
		if err != nil || got.HoldAt[0] != want.holdAt || math.Abs(got.Points-want.points) > 1e-10 {
			t.Errorf("%s: got %v and %.10f, %v", text, got.HoldAt, got.Points, err)
		}
	}
}

func TestWhatATotalWouldHaveScored(t *testing.T) {
	for _, c := range []struct {
		dice               model.Variant
		rounds             string
		n, score, cutShort int
	}{
		{model.Classic, "4561 1 66H", 9, 21, 0},
		{model.Classic, "4561 1 66H", 15, 27, 1},
		{model.Classic, "4561 1 66H", 16, 12, 1},
		{model.Classic, "66", 12, 12, 0},
		{model.Classic, "66", 13, 0, 0},
		{model.GreedyPig, "2452 6", 1, 6, 0},
		{model.GreedyPig, "2452", 12, 0, 0},
		{model.TwoDice, "66H 2311", 5, 17, 0},
		{model.TwoDice, "66H 2311", 6, 0, 0},
	} {
		if score, cutShort := HoldAtScore(turns(t, c.dice, c.rounds), c.n); score != c.score || cutShort != c.cutShort {
			t.Errorf("%+v: got %d with %d cut short", c, score, cutShort)
		}
	}
}

func TestTwoOnesCostMoreOverMoreRounds(t *testing.T) {
	for _, c := range []struct {
		dice      model.Variant
		n, rounds int
		want      float64
	}{
		{model.TwoDice, 19, 5, 7.2052636518}, {model.TwoDice, 17, 5, 7.2320955748}, {model.TwoDice, 19, 20, 4.8526349645},
		{model.TwoDice, 13, 20, 5.0836003626}, {model.Classic, 20, 20, 8.1417948937},
	} {
		if got := CurveOf(c.dice).PerRound(c.n, c.rounds); math.Abs(got-c.want) > 1e-10 {
			t.Errorf("%+v: got %.10f", c, got)
		}
	}
}

func TestAHabitIsATotalThatWasHeld(t *testing.T) {
	for played, want := range map[string]int{
		"":                    0,
		"66666666 6661 41":    0,
		"6H 6H 6H 6H 6H":      6,
		"6652H 6H 66521 666H": 18,
		"6H 66H":              6,
	} {
		if got, known := MedianHold(turns(t, model.Classic, played)); known != (want != 0) || known && got != want {
			t.Errorf("%q: got %d, %v, want %d", played, got, known, want)
		}
	}
}

func TestUnevenFacesAreJudgedByChiSquared(t *testing.T) {
	if got := CountFaces(turns(t, model.TwoDice, "66H 2311")); !slices.Equal(got, FaceCounts{2, 1, 1, 0, 0, 2}) || got.Expected() != 1 {
		t.Errorf("got %v", got)
	}
	// Chi-squared is 0, 5, 13.4, 4 and 5.
	for want, faces := range map[float64]FaceCounts{
		1: {5, 5, 5, 5, 5, 5}, 0.41588: {5, 15, 10, 10, 10, 10}, 0.01991: {5, 8, 9, 8, 10, 20}, 0.04550: {40, 60}, 0.28730: {5, 15, 10, 10, 10},
	} {
		if got, known := faces.AsUneven(); !known || math.Abs(got-want) > 1e-5 {
			t.Errorf("%v: got %v, want %v", faces, got, want)
		}
	}
	if _, known := (FaceCounts{29, 5: 0}).AsUneven(); known {
		t.Error("29 dice were judged")
	}
}
