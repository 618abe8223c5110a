package model

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func variantOf(t *testing.T, text string) Variant {
	t.Helper()
	variant, err := ParseVariant(text)
	if err != nil {
		t.Fatal(err)
	}
	return variant
}

func TestEachVariantHasItsOutcomes(t *testing.T) {
	lost, wiped := Outcome{LosesTurn: true}, Outcome{LosesTurn: true, LosesScore: true}
	for text, outcomes := range map[string]map[Move]Outcome{
		"classic":           {Roll(1): lost, Roll(6): {Points: 6}},
		"two-dice":          {Roll(1, 5): lost, Roll(5, 1): lost, Roll(1, 1): wiped, Roll(4, 4): {Points: 8}, Roll(2, 5): {Points: 7}},
		"big-pig":           {Roll(1, 5): lost, Roll(1, 1): {Points: 25}, Roll(4, 4): {Points: 16}, Roll(2, 5): {Points: 7}},
		"sides 20, bad 2 9": {Roll(1): {Points: 1}, Roll(2): lost, Roll(9): lost, Roll(20): {Points: 20}},
		"two-dice, bad 6":   {Roll(1, 1): {Points: 2}, Roll(6, 1): lost, Roll(6, 6): wiped},
		"big-pig, bad 3":    {Roll(1, 1): {Points: 4}, Roll(3, 3): {Points: 25}, Roll(1, 3): lost},
	} {
		for roll, want := range outcomes {
			variant, safely := variantOf(t, text), want
			if want.LosesTurn {
				safely = Outcome{Points: int(roll.faces[0] + roll.faces[1]), Saved: true}
			}
			if got, gotSafely := variant.Outcome(roll, false), variant.Outcome(roll, true); got != want || gotSafely != safely {
				t.Errorf("%v with %s: got %+v and safely %+v, want %+v", roll, text, got, gotSafely, want)
			}
		}
	}
}

func TestEqualRulesAreEqualValuesHoweverTheyAreSpelt(t *testing.T) {
	for text, want := range map[string]Variant{
		"Classic sides 6 bad 1 1 safe 0": Classic, "Two Dice": TwoDice, "safe 2, bad 2": GreedyPig, "sides 2 bad 2": Piglet,
		"LAST-TURN bad 6,1": variantOf(t, "bad 1 6, last turn"),
	} {
		got := variantOf(t, text)
		if again, err := got.Spec().Variant(); got != want || err != nil || again != want || variantOf(t, got.String()) != want {
			t.Errorf("%q: got %v and then %v, %v, want %v", text, got, again, err, want)
		}
	}
}

func TestImpossibleHouseRulesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"sides 1": "2 to 20 sides, not 1", "sides 21": "not 21", "sides 0": "not 0", "big-pig sides 8": "only with one die",
		"safe 4": "0 to 3 safe throws, not 4", "safe -1": "not -1", "safe": "one number must follow",
		"bad 7": "from 1 to 6, not 7", "bad 0": "not 0", "bad 33": "not 33", "bad": "at least one number must be bad", "sides 2 bad 1 2": "must not be bad",
		"two-dice bad 1 2": "one bad number, not 2", "bad 2 bad 3": "given twice", "": `not ""`, "three-dice": `not "three-dice"`,
	} {
		if _, err := ParseVariant(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q in it", text, err, want)
		}
	}
}

func TestOnlyEachTurnsFirstThrowsAreSafe(t *testing.T) {
	replay := replayWith(t, Rules{Goal: 100, Variant: GreedyPig}, "222 21H 2")
	var left, totals []int
	for _, event := range replay.Events {
		left, totals = append(left, event.Before.Situation().SafeLeft()), append(totals, event.After.TurnTotal())
	}
	if !slices.Equal(left, []int{2, 1, 0, 2, 1, 0, 2}) || !slices.Equal(totals, []int{2, 4, 0, 2, 3, 0, 2}) || replay.End.Score(1) != 3 {
		t.Errorf("safe throws left %v, totals %v", left, totals)
	}
	if throws := replay.Turns()[0].Throws(); !throws[1].Saved || !throws[2].LosesTurn || replay.End.OffersHold() {
		t.Errorf("the first turn's throws are %+v", throws)
	}
	setUp, err := Record{Rules: Rules{Goal: 100, Variant: GreedyPig}, SetUp: true, StartTotal: 9, Moves: []Move{Roll(2)}}.Replay()
	if last, _ := setUp.Turns()[0].LastThrow(); err != nil || !last.LosesTurn {
		t.Errorf("a game that is set up within a turn has a safe throw: %+v, %v", last, err)
	}
}

func TestLastTurnsGoRoundOnceAndTheEarlierOfEqualScoresWins(t *testing.T) {
	const unfinished = -1
	rules := Rules{Goal: 10, Variant: variantOf(t, "last turn")}.WithSeats(3)
	for letters, want := range map[string]Seat{
		"66H": unfinished, "66H 1": unfinished, "66H 1 1": 0, "66H 66H 66H": 0, "66H 662H 1": 1, "66H 662H 662H": 1, "66H 1 663H": 2,
		"1 1 55H 55H": unfinished, "1 1 55H 55H 55H": 2, "1 1 55H 56H 56H": 0,
	} {
		replay := replayWith(t, rules, letters)
		winner, won := replay.Winner()
		if won != (want != unfinished) || won && winner != want {
			t.Errorf("%s: got %d, %v", letters, winner, won)
		}
		if standings := replay.Standings(); won && (standings[0].Seat != want || standings[1].Place != 2) {
			t.Errorf("%s: the standings are %+v", letters, standings)
		}
		if _, err := replay.End.Apply(replay.End.Current(), Hold()); won != errors.Is(err, ErrGameOver) {
			t.Errorf("%s: a further move gives %v", letters, err)
		}
	}
}

func TestHoldingWinsALastTurnOnlyForWhoeverIsAheadWithNobodyToCome(t *testing.T) {
	rules := Rules{Goal: 10, Variant: variantOf(t, "last turn")}.WithSeats(3)
	for letters, want := range map[string][3]bool{ // holding wins, holding loses, a strategy is asked
		"66": {false, false, true}, "66H 66": {false, true, false}, "66H 662": {false, false, true}, "66H 1 66": {false, true, false}, "66H 1 662": {true, false, false},
	} {
		s := replayWith(t, rules, letters).End.Situation()
		if _, forced := s.Forced(); [3]bool{s.HoldWins(), s.HoldLoses(), !forced} != want {
			t.Errorf("%s: %+v", letters, s)
		}
	}
}

func TestDroppingOutDuringTheLastTurns(t *testing.T) {
	rules := Rules{Goal: 10, Variant: variantOf(t, "last turn")}.WithSeats(3)
	after := func(letters string, loser Seat) Position {
		moves, _ := rules.Variant.ParseMoves(letters)
		replay, err := Record{Rules: rules, Moves: moves, Dropouts: []Dropout{{Forfeit{Resigned, loser}, len(moves)}}}.Replay()
		if err != nil {
			t.Fatal(err)
		}
		return replay.End
	}
	if winner, won := after("66H 1 2", 2).Winner(); !won || winner != 0 {
		t.Errorf("once the last to play has left: %d, %v", winner, won)
	}
	if s := after("66H 1 2", 0).Situation(); s.IsLastTurn() {
		t.Errorf("nobody who is left has the goal: %+v", s)
	}
	end, _ := after("66H 55H", 0).Apply(2, Roll(1))
	if winner, won := end.Winner(); !won || winner != 1 {
		t.Errorf("the first to the goal has left: %d, %v", winner, won)
	}
}

// The faces were worked out with Python's hashlib.
func TestOtherDiceComeFromTheSeedByTheSameRule(t *testing.T) {
	for sides, want := range map[int]string{2: "122211122121112212122211", 13: "8913c7da37b8bc92c21c5a6d", 20: "di4e5d9i6bebd964fg7i6e15"} {
		variant, _ := Spec{Sides: &sides}.Variant()
		var moves []Move
		for rolled := range len(want) {
			moves = append(moves, Seed("oink").Throw(variant, rolled))
		}
		if again, err := variant.ParseMoves(want); FormatMoves(moves) != want || err != nil || !slices.Equal(again, moves) {
			t.Errorf("%d sides: got %s, want %s, which reads as %v, %v", sides, FormatMoves(moves), want, again, err)
		}
	}
}
