package main

import (
	"reflect"
	"slices"
)

// view is the part of a class's view that changes only with its version.
type view struct {
	Version        int
	Ended          bool
	Activity       string
	ActivityNumber int `json:"activity_number"`
	Folder         string
	Shared         struct {
		Round, Rolls int
		TurnTotal    int `json:"turn_total"`
		Over         bool
		Throws       [][]int
		DiceHash     string `json:"dice_hash"`
	}
	Pairs  struct{ Round int }
	Pupils []struct {
		Name     string
		Score    int
		Standing bool
	}
	You struct {
		Pupil, Score int
		Name         string
		MayHold      bool `json:"may_hold"`
		Turn         struct {
			Ending string
			Points int
		}
		Match struct {
			Game, Token, Result string
			Seat                int
		}
		Record struct{ Games, Wins int }
		Entry  struct {
			Rule    string
			HandIns int `json:"hand_ins"`
		}
	}
}

// isContainedIn reports whether later has all that v has. It may have more: a
// change can be stored and its answer lost, and the others in the class act too.
func (v view) isContainedIn(later view) bool {
	switch {
	case later.Version == v.Version:
		return reflect.DeepEqual(v, later)
	case later.Version < v.Version, later.ActivityNumber < v.ActivityNumber, v.Ended && !later.Ended,
		len(later.Pupils) < len(v.Pupils), later.You.Pupil != v.You.Pupil, later.You.Name != v.You.Name:
		return false
	default:
		return later.ActivityNumber > v.ActivityNumber || v.keptShared(later) && v.keptPairs(later) && v.keptEntry(later)
	}
}

func (v view) keptShared(later view) bool {
	was, is := v.Shared, later.Shared
	if is.Rolls < was.Rolls || is.DiceHash != was.DiceHash {
		return false
	}
	if is.Round != was.Round {
		return is.Round > was.Round
	}
	sat := v.You.Turn.Ending != ""
	return len(is.Throws) >= len(was.Throws) && slices.EqualFunc(was.Throws, is.Throws[:len(was.Throws)], slices.Equal) &&
		(!sat || later.You.Turn == v.You.Turn && later.You.Score == v.You.Score)
}

func (v view) keptPairs(later view) bool {
	was, is := v.You, later.You
	if is.Record.Games < was.Record.Games || is.Record.Wins < was.Record.Wins {
		return false
	}
	if later.Pairs.Round != v.Pairs.Round {
		return later.Pairs.Round > v.Pairs.Round
	}
	if was.Match.Result == "" {
		is.Match.Result = ""
	}
	return is.Match == was.Match
}

func (v view) keptEntry(later view) bool {
	return later.You.Entry == v.You.Entry || later.You.Entry.HandIns > v.You.Entry.HandIns
}
