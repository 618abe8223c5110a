package model

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func replayWith(t *testing.T, rules Rules, letters string) Replay {
	t.Helper()
	moves, err := rules.Variant.ParseMoves(letters)
	if err != nil {
		t.Fatal(err)
	}
	replay, err := Record{Rules: rules, Moves: moves}.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return replay
}

func TestThreeSeatsOnHoldAt20EndAsTheReferenceSays(t *testing.T) {
	for dice, want := range map[Variant][]int{Classic: {43, 62, 102, 99}, TwoDice: {104, 23, 69, 84}, BigPig: {50, 40, 124, 52}} {
		game, err := NewGame(Record{Rules: Rules{Goal: 100, Variant: dice}.WithSeats(3)}, "oink")
		for over := false; err == nil && !over; _, over = game.Winner() {
			if s := game.Situation(); s.HoldWins() || s.Turn >= 20 {
				err = game.Hold(game.Position().Current())
			} else {
				err = game.Roll(game.Position().Current())
			}
		}
		if got := append(game.Position().Scores(), len(game.Record().Moves)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%v: got %v, %v, want %v", dice, got, err, want)
		}
	}
}

func TestTwoOnesTakeTheBankedScoreAndTheHeadStart(t *testing.T) {
	replay := replayWith(t, Rules{Goal: 100, Variant: TwoDice, HeadStarts: [MaxSeats]int{10}}, "66H 12 23 11")
	want := Turn{Faces: []Face{2, 3, 1, 1}, Points: 5, Ending: Lost, Variant: TwoDice, ScoreLost: 22}
	if got := replay.Turns()[2]; !reflect.DeepEqual(got, want) || replay.End.Score(0) != 0 {
		t.Errorf("got %+v and a score of %d", got, replay.End.Score(0))
	}
	if got := want.Throws(); !slices.Equal(got, []Throw{{Roll(2, 3), Outcome{Points: 5}}, {Roll(1, 1), Outcome{LosesTurn: true, LosesScore: true}}}) {
		t.Errorf("the throws are %v", got)
	}
}

func TestImpossibleRulesAreNamed(t *testing.T) {
	for want, rules := range map[string]Rules{
		"2 to 6 seats, not 7":   Rules{Goal: 100}.WithSeats(7),
		"2 to 6 seats, not 1":   Rules{Goal: 100}.WithSeats(1),
		"2 to 200, not 201":     {Goal: 201, Variant: TwoDice},
		"below the goal, not 9": {Goal: 9, HeadStarts: [MaxSeats]int{0, 9}},
		"not -1":                {Goal: 9, HeadStarts: [MaxSeats]int{-1}},
		"than the 2 seats":      {Goal: 9, HeadStarts: [MaxSeats]int{2: 1}},
	} {
		if err := rules.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q in it", rules, err, want)
		}
	}
}

func TestAThrowOfOtherDiceIsRefused(t *testing.T) {
	position, _ := Start(Rules{Goal: 100, Variant: BigPig}, 0)
	for _, move := range []Move{Roll(), Roll(3), Roll(3, 7), Roll(3, 4, 5)} {
		if _, err := position.Apply(0, move); err == nil {
			t.Errorf("%+v was taken", move)
		}
	}
	for _, letters := range []string{"345", "3H4"} {
		if _, err := BigPig.ParseMoves(letters); err == nil {
			t.Errorf("%s was read", letters)
		}
	}
}

func TestWhoeverDropsOutIsPassedOverAndTheLastOneLeftWins(t *testing.T) {
	game, _ := NewGame(Record{Rules: Rules{Goal: 100, HeadStarts: [MaxSeats]int{0, 50, 20, 5}}.WithSeats(4), Moves: []Move{Roll(5)}}, "oink")
	if got := game.Situation(); got.Opp != 50 || got.Rolls != 1 {
		t.Errorf("against the leader after one roll: %+v", got)
	}
	if err := game.Forfeit(Forfeit{Claimed, 1}); err != nil || game.Situation().Opp != 20 || game.Situation().Turn != 5 {
		t.Errorf("once the leader has left: %+v, %v", game.Situation(), err)
	}
	if game.Forfeit(Forfeit{Resigned, 1}) == nil {
		t.Error("a player left twice")
	}
	if err := game.Forfeit(Forfeit{Resigned, 0}); err != nil || game.Position().Current() != 2 || game.Position().TurnTotal() != 0 {
		t.Errorf("once the mover has left: %+v, %v", game.Position(), err)
	}
	if _, over := game.Winner(); over {
		t.Error("the game ended with two left")
	}
	err := game.Forfeit(Forfeit{Resigned, 2})
	if winner, over := game.Winner(); err != nil || !over || winner != 3 || !errors.Is(game.Roll(2), ErrGameOver) {
		t.Errorf("the winner is %d, %v, %v", winner, over, err)
	}

	replay, err := game.Record().Replay()
	want := []Standing{{3, 1, 5, 0, 0, ""}, {2, 2, 20, 0, 0, Resigned}, {0, 3, 0, 0, 0, Resigned}, {1, 4, 50, 0, 0, Claimed}}
	if err != nil || !slices.Equal(replay.Standings(), want) || replay.Turns()[0].Ending != Abandoned {
		t.Errorf("got %+v, %+v, %v", replay.Standings(), replay.Turns(), err)
	}
}

func TestARecordWithImpossibleDropoutsIsRefused(t *testing.T) {
	three := Rules{Goal: 100}.WithSeats(3)
	for name, record := range map[string]Record{
		"in a game of two":   {Rules: Rules{Goal: 100}, Dropouts: []Dropout{{Forfeit{Resigned, 0}, 0}}},
		"after the end":      {Rules: three, Dropouts: []Dropout{{Forfeit{Resigned, 0}, 1}}},
		"from no seat":       {Rules: three, Dropouts: []Dropout{{Forfeit{Resigned, 3}, 0}}},
		"as the game's end":  {Rules: three, Forfeit: Forfeit{Resigned, 0}},
		"and then again out": {Rules: three, Dropouts: []Dropout{{Forfeit{Resigned, 0}, 0}}, Forfeit: Forfeit{Resigned, 0}},
	} {
		if _, err := record.Replay(); err == nil {
			t.Errorf("%s: it was taken", name)
		}
	}
}

func TestStandingsGiveTheBestTurnAndWhatOnesCost(t *testing.T) {
	got := replayWith(t, Rules{Goal: 100}.WithSeats(3), "66H 451 246H 31 5H").Standings()
	want := []Standing{{0, 1, 12, 12, 3, ""}, {2, 1, 12, 12, 0, ""}, {1, 3, 5, 5, 9, ""}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

var someVariants = append(Kinds(), GreedyPig, Piglet, Variant{extraSides: 14, safe: 1, lastTurn: true}, Variant{kind: 1, safe: 3, lastTurn: true})

func TestAnyGameGoesOnAlikeFromItsRecord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := Rules{Goal: 30, Variant: rapid.SampledFrom(someVariants).Draw(t, "dice")}.WithSeats(rapid.IntRange(2, 6).Draw(t, "seats"))
		game, _ := NewGame(Record{Rules: rules}, "oink")
		var turns []Turn
		game.Observe(func(event Event) { turns = AddToTurns(turns, event) })
		for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 40), 0, 80).Draw(t, "choices") {
			switch seat := game.Position().Current(); { // what is refused must leave no trace
			case choice < 25:
				_ = game.Roll(seat)
			case choice < 35:
				_ = game.Hold(seat)
			default:
				_ = game.Forfeit(Forfeit{Resigned, Seat(choice - 35)})
			}
		}
		record := game.Record()
		record.Moves, _ = rules.Variant.ParseMoves(FormatMoves(record.Moves))
		again, err := NewGame(record, "oink")
		if err != nil {
			t.Fatal(err)
		}
		if replay, _ := record.Replay(); !reflect.DeepEqual(replay.Turns(), turns) {
			t.Fatalf("the turns are %+v, and were %+v", replay.Turns(), turns)
		}
		seat := game.Position().Current()
		if !errors.Is(game.Roll(seat), again.Roll(seat)) || game.Position() != again.Position() || game.Situation() != again.Situation() {
			t.Fatalf("%+v went on as %+v", game.Position(), again.Position())
		}
	})
}
