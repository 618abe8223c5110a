package record

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	rt "pig/internal/dev/recordtest"
	"pig/model"
)

func TestLinesAreCountedAsAnEditorCountsThem(t *testing.T) {
	for _, name := range []string{"CRLF", "CR", "UTF-16LE", "Unicode line ends"} {
		_, err := Read("f", iotest.OneByteReader(strings.NewReader(disguises[name]("Title\n\n"+rt.Sample("bad/face-seven.txt")))))
		rt.WantRefusal(t, err, "f:4: ")
	}
}

func TestARefusalNamesTheLineAndTheLikelyCause(t *testing.T) {
	const three = "0:0:0:0:ROLL:3\n"
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{rt.Sample("bad/cut-mid-line.txt"), 6, "cut short"},
		{rt.Sample("bad/end-after-a-one.txt"), 6, "no END line"},
		{rt.Sample("bad/face-seven.txt"), 2, "1 to 6, not 7"},
		{rt.Sample("bad/move-after-the-win.txt"), 81, "won on line 80"},
		{rt.Sample("bad/players-one-and-two.txt"), 3, "players are 0 and 1"},
		{rt.Sample("bad/scores-swapped.txt"), 5, "expected 11:0:1:0:ROLL:1, not 0:11:1:0:ROLL:1: the scores are swapped"},
		{rt.Sample("bad/total-after-the-roll.txt"), 1, "before its move"},
		{three + "3:0:0:3:END", 2, "before its move"},
		{three + three, 2, "repeated"},
		{three + "3:0:0:3:ROLL:2", 2, "banked points only"},
		{three + "3:0:1:0:ROLL:2", 2, "END line of the turn above"},
		{three + "0:0:1:3:ROLL:2", 2, "player 0's turn"},
		{three + "0:0:0:9:ROLL:2", 2, "is a line missing"},
		{three + "0:0:0:3:END\n3:0:0:0:ROLL:2", 3, "passed to player 1"},
		{three + "0:0:0:3:END\n3:0:1:3:ROLL:2", 3, "starts again at 0"},
		{three + "0:0:0:3:ROLL:1\n3:0:1:0:ROLL:2", 3, "loses the turn total"},
		{rt.Sample("good/opening.txt") + three, 9, "close the one above with DONE"},
		{three + "0:0:0:3:END\n0:0:1:0:ROLL:2", 3, "END adds the turn total"},
		{`0:0:0:0:ROLL:3\n0:0:0:3:END\n`, 1, "spelled out"},
		{"0:0:0:0:ROLL:3/n", 1, "spelled out"},
		{"\x00\x0f" + three, 1, "writeUTF"},
		{`b'0:0:0:0:ROLL:3\n'`, 1, "Python"},
		{three + strings.Repeat("\x00", maxFileLine+1), 2, "whole buffer"},
		{three + "oops\n0:0:0:3:END", 2, "start a comment with #"},
		{three + "#REF!;0;0;3;END", 2, `not "#REF!"`},
		{three + "####,0,0,3,END", 2, `not "####"`},
		{three + "# goal: 3", 2, "above a game's first move"},
		{"12:7:0:0:ROLL:3", 1, "beginning missing"},
		{"0:0:0:0:ROLL:0", 1, "not 0"},
		{"0:0:0:0:ROLL:2.5", 1, `not "2.5"`},
		{"0:0:0:0:ROLL:99999999999999999999", 1, "a die shows"},
		{"0:0:0:0:ROLL", 1, "needs the face"},
		{"0:0:0:0:ROLL3", 1, "colon after ROLL"},
		{"0:0:0:0:END:0", 1, "nothing may follow"},
		{"0:0:0:0:ROLL:30:0:0:3:END", 1, "line end"},
		{"human:computer:player:total:action\n0:0:0:0:ROLL:3:0:0:0:3:END", 2, "line end"},
		{"", 1, "no moves"},
		{"DONE\n", 1, "no moves"},
		{"\nhello", 2, "no game follows"},
		{rt.Sample("good/goal-10.txt") + "DON", 6, "no game follows"},
		{rt.Sample("good/goal-10.txt") + "# seed: oink", 6, "no game follows"},
		{strings.Repeat("text\n", 101) + three, 101, "no move yet"},
		{three + strings.Repeat("9", maxFileLine+1), 2, "longer than"},
		{"PK\x03\x04\x14", 1, "workbook"},
		{`{\rtf1\ansi`, 1, "plain text"},
		{"\x01\x1b]0;x\a", 1, `"\x01\x1b]0;x\a"`},
		{"# goal: 1\n" + three, 1, "from 2 to 1000"},
		{"# goal: ten\n" + three, 1, "whole number"},
		{"# goal: 10\n# goal: 20\n" + three, 2, "on line 1 already"},
		{"# first: 1\n" + three, 2, "names player 1"},
		{"# first: 2\n" + three, 1, "0 or 1"},
		{"# result: a draw\n" + three, 1, "resigned"},
		{"# result: player 1 resigned\n" + rt.Sample("good/goal-10.txt"), 6, "wins at the goal"},
		{"# seed: oink\n0:0:0:0:ROLL:1\n0:0:1:0:ROLL:5", 3, "roll 2 shows 5, but the seed on line 1 gives 4"},
		{"# seed: oink\n# hash: " + strings.Repeat("a", 64) + "\n" + three, 2, "not that of the seed"},
		{"# hash: abc\n" + three, 1, "64 hex digits"},
		{"# seed: \"oink\n" + three, 1, "closing quote"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			games, err := readText(c.text)
			rt.WantRefusal(t, err, fmt.Sprintf("f:%d: ", c.line), c.cause)
			if games != nil {
				t.Errorf("a refused file gave %+v", games)
			}
		})
	}
}

// Were one of these passed over, the rest would be a sound game that player 1 starts.
func TestABrokenFirstMoveIsNotTakenForATitle(t *testing.T) {
	for _, first := range []string{
		"0:0:0:ROLL:1", "0:0:0:0:RLL:1", "O:0:0:0:ROLL:1", "0:0:0:0:1", "0:0", "ROLL:1", "END", "Sent: 0:0:0:0:ROLL:1",
		"0-0-0-0-ROLL-1", "0.0.0.0.ROLL.1", "[0, 0, 0, 0, 'ROLL', 1]", "0000ROLL1", "0:00:00:0:RLL:1", "human:computer:0:0:ROLL:1",
	} {
		if _, err := readText(first + "\n0:0:1:0:ROLL:4\n"); err == nil || !strings.HasPrefix(err.Error(), "f:1: ") {
			t.Errorf("%s: got %v", first, err)
		}
	}
}

// onTheWire are the players of a record that names none.
var onTheWire = model.Players{{}, {Strategy: model.UnknownStrategy}}

func TestNotesApplyToTheNextGameOnly(t *testing.T) {
	games := rt.Must(readText("# names: Pink vs Teal\n# colour: red\n" + rt.Sample("good/goal-10.txt") + "DONE\nGame 2\n" + rt.Sample("good/opening.txt")))
	want := []Game{
		{Source: "f", Line: 1, Match: model.Match{Record: rt.Record(10, 0, "362H"), Players: model.Players{{Name: "Pink"}, {Name: "Teal"}}}},
		{Source: "f", Line: 10, Match: model.Match{Record: rt.Record(100, 0, "362H166H"), Players: onTheWire}},
	}
	if !reflect.DeepEqual(games, want) {
		t.Errorf("got %+v", games)
	}
}

func TestAFailingDiskIsNotTheEndOfTheFile(t *testing.T) {
	for _, before := range []string{"", "0:0:0:0:ROLL:3\n", "0:0:0:0:ROLL:3"} {
		_, err := Read("f", io.MultiReader(strings.NewReader(before), iotest.ErrReader(io.ErrUnexpectedEOF)))
		if !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("after %q: got %v", before, err)
		}
	}
}

func TestAGameThatNeverEndsIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads a million moves")
	}
	_, err := readText(strings.Repeat("0:0:0:0:END\n0:0:1:0:END\n", 500_001))
	rt.WantRefusal(t, err, "f:1000001: ", "up to 1000000 moves")
}
