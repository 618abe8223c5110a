// Package recordtest has the games and samples that the tests of netlog's packages share.
package recordtest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"pig/model"
)

// Plenty bounds a wait for something that must happen, however loaded the machine is.
const Plenty = 30 * time.Second

// Must is the value, which must have come without an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Sample is the text of a file in netlog/record/testdata.
func Sample(name string) string {
	_, here, _, _ := runtime.Caller(0)
	return string(Must(os.ReadFile(filepath.Join(filepath.Dir(here), "../../../netlog/record/testdata", name))))
}

// Record is a classic game with these moves.
func Record(goal int, first model.Seat, moves string) model.Record {
	return model.Record{Rules: model.Rules{Goal: goal}, First: first, Moves: Must(model.Classic.ParseMoves(moves))}
}

// PlayedOut is the classic game that seed gives when both hold at 20.
func PlayedOut(seed model.Seed) model.Record {
	return PlayedBy(model.Rules{Goal: model.DefaultGoal}, seed)
}

// PlayedBy is the game that seed gives when everyone holds at 20.
func PlayedBy(rules model.Rules, seed model.Seed) model.Record {
	game := Must(model.NewGame(model.Record{Rules: rules}, seed))
	for {
		at, move := game.Position(), game.Roll
		if at.TurnTotal() >= 20 || at.Situation().HoldWins() {
			move = game.Hold
		}
		if move(at.Current()) != nil {
			return game.Record()
		}
	}
}

// StoredIn is the text of every file in a folder, hidden or not, in order of name.
func StoredIn(folder string) (texts []string) {
	entries, _ := os.ReadDir(folder) // no folder, no files
	for _, entry := range entries {
		texts = append(texts, string(Must(os.ReadFile(filepath.Join(folder, entry.Name())))))
	}
	return texts
}

// WantIn checks that got has each of the parts.
func WantIn(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q lacks %q", got, part)
		}
	}
}

// WantRefusal checks that there is an error, with each of the parts.
func WantRefusal(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	WantIn(t, err.Error(), parts...)
}

// RandomVariant mixes the house rules. Half of its single dice have one bad number, and the rest any number of them.
func RandomVariant(chance *rand.Rand) model.Variant {
	spec := model.Spec{Dice: model.KindNames()[max(0, chance.IntN(5)-2)], Safe: max(0, chance.IntN(model.MaxSafe+2)-1), LastTurn: chance.IntN(2) == 0}
	sides, bad := model.UsualSides, 1
	if spec.Dice == model.Classic.Kind().Name {
		sides = model.MinSides + chance.IntN(model.MaxSides-model.MinSides+1)
		bad += chance.IntN(2) * chance.IntN(sides-1)
	}
	spec.Sides = &sides
	for _, face := range chance.Perm(sides)[:bad] {
		spec.Bad = append(spec.Bad, model.Face(face+1))
	}
	return Must(spec.Variant())
}

// Variant reads one that the test knows to be sound, such as "bad 2, safe 2".
func Variant(text string) model.Variant { return Must(model.ParseVariant(text)) }
