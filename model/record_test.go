package model

import (
	"reflect"
	"strings"
	"testing"
)

func TestMovesGroupIntoTurns(t *testing.T) {
	got := replayOf(t, 100, "36H 441 H 25").Turns()
	want := []Turn{
		{Seat: 0, Faces: []Face{3, 6}, Points: 9, Score: 9, Ending: Banked},
		{Seat: 1, Faces: []Face{4, 4, 1}, Points: 8, Ending: Lost},
		{Seat: 0, Score: 9, Ending: Banked},
		{Seat: 1, Faces: []Face{2, 5}, Points: 7, Ending: Underway},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnIllegalRecordIsRefusedWhole(t *testing.T) {
	if _, err := recordOf(t, 10, "66H 2").Replay(); err == nil || !strings.Contains(err.Error(), "move 4") {
		t.Errorf("a move after the win: %v", err)
	}
	won := recordOf(t, 10, "66H")
	won.Forfeit = Forfeit{Resigned, 0}
	if _, err := won.Replay(); err == nil {
		t.Error("a won game was forfeited")
	}
	odd := recordOf(t, 10, "6")
	odd.Forfeit = Forfeit{"bored", 0}
	if _, err := odd.Replay(); err == nil {
		t.Error("an unknown forfeit was taken")
	}
}

func TestMovesAreWrittenAsLetters(t *testing.T) {
	if got := FormatMoves(recordOf(t, 100, "362H 1").Moves); got != "362H1" {
		t.Errorf("got %q", got)
	}
	if _, err := Classic.ParseMoves("37"); err == nil {
		t.Error("7 was taken for a face")
	}
}

func TestAResultHasEachPlayersFeats(t *testing.T) {
	moves, err := Classic.ParseMoves("66H 555H 41 6666H 2H")
	result, fault := Record{Rules: Rules{Goal: 100}, Moves: moves}.Result()
	if want := [MaxSeats]Feats{{BestTurn: 12, MostBehind: 27, LostATurn: true}, {BestTurn: 24, MostBehind: 12}}; err != nil || fault != nil || result.Feats != want {
		t.Errorf("got %+v, %v, %v", result.Feats, err, fault)
	}
}
