package model

import (
	"errors"
	"flag"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func recordOf(t *testing.T, goal int, letters string) Record {
	t.Helper()
	moves, err := Classic.ParseMoves(letters)
	if err != nil {
		t.Fatal(err)
	}
	return Record{Rules: Rules{Goal: goal}, Moves: moves}
}

func replayOf(t *testing.T, goal int, letters string) Replay {
	t.Helper()
	replay, err := recordOf(t, goal, letters).Replay()
	if err != nil {
		t.Fatal(err)
	}
	return replay
}

func TestRules(t *testing.T) {
	const nobody = -1
	for _, rule := range []struct {
		name, moves     string
		scores          [2]int
		current, winner Seat
		turnTotal       int
	}{
		{"a roll of 2 to 6 adds to the turn total", "236", [2]int{0, 0}, 0, nobody, 11},
		{"a 1 loses the turn total and passes the turn", "661", [2]int{0, 0}, 1, nobody, 0},
		{"a 1 leaves banked points alone", "5H 1 61", [2]int{5, 0}, 1, nobody, 0},
		{"a hold banks and passes the turn", "36H 4H", [2]int{9, 4}, 0, nobody, 0},
		{"a hold with nothing at stake is a pass", "H", [2]int{0, 0}, 1, nobody, 0},
		{"points at stake do not win", "66666", [2]int{0, 0}, 0, nobody, 30},
		{"points past the goal can still be lost", "666661", [2]int{0, 0}, 1, nobody, 0},
		{"one short of the goal does not win", "6553H", [2]int{19, 0}, 1, nobody, 0},
		{"banking the goal exactly wins", "5555H", [2]int{20, 0}, 1, 0, 0},
		{"banking more wins too", "1 6666H", [2]int{0, 24}, 0, 1, 0},
	} {
		t.Run(rule.name, func(t *testing.T) {
			got := replayOf(t, 20, rule.moves).End
			if want := (Position{rules: Rules{Goal: 20}, scores: [MaxSeats]int{rule.scores[0], rule.scores[1]}, current: rule.current, turnTotal: rule.turnTotal}); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
			if winner, won := got.Winner(); won != (rule.winner != nobody) || (won && winner != rule.winner) {
				t.Errorf("winner %d, %v; want %d", winner, won, rule.winner)
			}
		})
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	for _, refusal := range []struct {
		name, moves string
		seat        Seat
		move        Move
		want        error
	}{
		{"out of turn", "4", 1, Roll(3), ErrOutOfTurn},
		{"from no seat", "4", 2, Hold(), ErrOutOfTurn},
		{"after the end", "66H", 1, Hold(), ErrGameOver},
		{"a face of 0", "4", 0, Roll(0), nil},
		{"a face of 7", "4", 0, Roll(7), nil},
	} {
		before := replayOf(t, 10, refusal.moves).End
		after, err := before.Apply(refusal.seat, refusal.move)
		if err == nil || (refusal.want != nil && !errors.Is(err, refusal.want)) || after != before {
			t.Errorf("%s: got %+v, %v", refusal.name, after, err)
		}
	}
}

func TestTheGoalIsFromTwoToAThousand(t *testing.T) {
	for goal, legal := range map[int]bool{-1: false, 1: false, 2: true, 1000: true, 1001: false} {
		if _, err := Start(Rules{Goal: goal}, 0); (err == nil) != legal {
			t.Errorf("goal %d: %v", goal, err)
		}
	}
	if _, err := Start(Rules{Goal: 100}, 2); err == nil {
		t.Error("seat 2 may start")
	}
}

// anyGame also checks that a move is refused if and only if the game is over.
func anyGame(t *rapid.T) *Game {
	goal := rapid.IntRange(MinGoal, 120).Draw(t, "goal")
	record := Record{Rules: Rules{Goal: goal}, First: Seat(rapid.IntRange(0, 1).Draw(t, "first"))}
	game, err := NewGame(record, Seed(rapid.String().Draw(t, "seed")))
	if err != nil {
		t.Fatal(err)
	}
	for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 3), 20, 300).Draw(t, "choices") {
		play := game.Roll
		if choice == 0 {
			play = game.Hold
		}
		_, over := game.Winner()
		if err := play(game.Position().Current()); (err != nil) != over {
			t.Fatalf("over: %v, yet the move gave %v", over, err)
		}
	}
	return game
}

func TestAScoreIsTheSumOfTheDiceInBankedTurns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		record, goal := game.Record(), game.Position().Rules().Goal
		replay, err := record.Replay()
		if err != nil || replay.End != game.Position() {
			t.Fatalf("the record replays to %+v, %v; the game is at %+v", replay.End, err, game.Position())
		}
		var banked [MaxSeats]int
		for i, turn := range replay.Turns() {
			if turn.Seat != (record.First+Seat(i))%2 {
				t.Fatalf("turn %d went to seat %d", i, turn.Seat)
			}
			for _, face := range turn.Faces {
				if turn.Ending == Banked {
					banked[turn.Seat] += int(face)
				}
			}
		}
		_, over := game.Winner()
		if banked != replay.End.scores || over != (max(banked[0], banked[1]) >= goal) {
			t.Fatalf("banked %v, over %v, at %+v", banked, over, replay.End)
		}
	})
}
