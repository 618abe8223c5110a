package netlog

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string { return must(e.NewEncoder().String(text)) }
}

func replaced(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func rewritten(pattern, with string) func(string) string {
	return func(text string) string { return regexp.MustCompile("(?m)"+pattern).ReplaceAllString(text, with) }
}

func below(title string) func(string) string {
	return func(text string) string { return title + "\n" + text }
}

// asTable writes the moves under a header row, by a template of their six fields.
func asTable(header, row string) func(string) string {
	return func(text string) string {
		return below(header)(rewritten(`^(\d+):(\d+):(\d):(\d+):(\w+):?(\d?)$`, row)(text))
	}
}

// disguises are the ways in which people save, paste and type a file.
var disguises = map[string]func(string) string{
	"CRLF":                  replaced("\n", "\r\n"),
	"CR":                    replaced("\n", "\r"),
	"CR CR LF":              replaced("\n", "\r\r\n"),
	"Unicode line ends":     replaced("\n", "\u2028"),
	"no last line end":      strings.TrimSpace,
	"blank lines":           replaced("\n", "\n \t\n,,,\n"),
	"marks of joined files": replaced("\n", "\n\ufeff"),
	"C strings":             replaced("\n", "\n\x00"),
	"Ctrl+Z":                func(text string) string { return text + "\x1a" },
	"UTF-8 mark":            encoded(unicode.UTF8BOM),
	"UTF-16LE":              encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE":              encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"UTF-16LE unmarked":     encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
	"UTF-16BE unmarked":     encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
	"UTF-32LE":              encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
	"UTF-32BE":              encoded(utf32.UTF32(utf32.BigEndian, utf32.UseBOM)),
	"Windows-1252":          encoded(charmap.Windows1252),
	"letter case":           replaced("ROLL", "Roll", "END", "hold", "DONE", "done", "goal", "GOAL", "oink", "OINK", "1cba", "1CBA"),
	"spaces":                replaced(":", " :\u00a0", "\n", " \n  "),
	"full-width colons":     replaced(":", "："),
	"colours":               rewritten(`^(.+)$`, "\x1b[1;32m$1\x1b[0m"),
	"quoted mail":           rewritten(`^`, "> "),
	"code fence":            func(text string) string { return "```text\n" + text + "```\n" },
	"comments":              rewritten(`(END)$`, "$1 # banked\n# the turn passes"),
	"commas":                replaced(":", ","),
	"tabs":                  replaced(":", "\t"),
	"padded rows":           replaced(":", ";", "\n", ";;;\n;"),
	"one quoted cell":       rewritten(`^(.+)$`, `"$1",,`),
	"all cells quoted":      func(text string) string { return rewritten(`^(.+)$`, `"$1"`)(replaced(":", `","`)(text)) },
	"decimals":              asTable("", "$1.0,$2.00,$3.0,${4}E+00,$5,$6"),
	"decimal commas":        asTable("sep=;", "$1,00;$2,0;$3,0;$4,0;$5;$6"),
	"header":                asTable("Human score,Computer score,Current player,Turn total,Action", "$1,$2,$3,$4,$5,$6"),
	"moved columns":         asTable("face;action;total;player;computer;human", "$6;$5;$4;$3;$2;$1"),
	"added columns":         asTable(",human,computer,player,total,action,face,notes", `7,$1,$2,$3,$4,$5,$6,"fine, 3"`),
	"numbered columns":      asTable("0,1,2,3,4,5", "$1,$2,$3,$4,$5,$6"),
	"title":                 below("Hold at 20 vs hold at 25\n=====\nPeriod 3, room 12\nHold-at-20, game 1, 2026-12-25\n$ nc 10.0.0.1 4502"),
	"time as a title":       below("10:30:15\nDec 25, 2026 10:30:15 AM\n2026-12-25T10:30:15+01:00\n25 12 2026"),
	"goal as a title":       replaced("# goal:", "Goal"),
}

func TestADisguisedFileReadsLikeTheCleanOne(t *testing.T) {
	want := []Game{
		{Record: playedOut("oink"), Names: [2]string{"Zoë", "Table 3"}, Seed: "oink"},
		{Record: record(10, 1, "36")},
		{Record: record(10, 0, "65H")},
	}
	want[0].Hash = want[0].Seed.Hash()
	var clean string
	for _, game := range want {
		clean += string(must(Export(game)))
	}
	for name, disguise := range disguises {
		t.Run(name, func(t *testing.T) {
			// One byte at a time splits every line end and every letter that can be split.
			for _, wrap := range []func(io.Reader) io.Reader{iotest.DataErrReader, iotest.OneByteReader} {
				got, err := Read("f", wrap(strings.NewReader(disguise(clean))))
				if err != nil || !slices.EqualFunc(got, want, sameGame) {
					t.Fatalf("got %+v, %v", got, err)
				}
			}
		})
	}
}

func TestLinesAreCountedAsAnEditorCountsThem(t *testing.T) {
	for _, name := range []string{"CRLF", "CR", "UTF-16LE", "Unicode line ends"} {
		_, err := Read("f", iotest.OneByteReader(strings.NewReader(disguises[name]("Title\n\n"+sample("bad/face-seven.txt")))))
		wantRefusal(t, err, "f:4: ")
	}
}

func TestARefusalNamesTheLineAndTheLikelyCause(t *testing.T) {
	const three = "0:0:0:0:ROLL:3\n"
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{sample("bad/cut-mid-line.txt"), 6, "cut short"},
		{sample("bad/end-after-a-one.txt"), 6, "no END line"},
		{sample("bad/face-seven.txt"), 2, "1 to 6, not 7"},
		{sample("bad/move-after-the-win.txt"), 81, "won on line 80"},
		{sample("bad/players-one-and-two.txt"), 3, "players are 0 and 1"},
		{sample("bad/scores-swapped.txt"), 5, "expected 11:0:1:0:ROLL:1, not 0:11:1:0:ROLL:1: the scores are swapped"},
		{sample("bad/total-after-the-roll.txt"), 1, "before its move"},
		{three + "3:0:0:3:END", 2, "before its move"},
		{three + three, 2, "repeated"},
		{three + "3:0:0:3:ROLL:2", 2, "banked points only"},
		{three + "3:0:1:0:ROLL:2", 2, "END line of the turn above"},
		{three + "0:0:1:3:ROLL:2", 2, "player 0's turn"},
		{three + "0:0:0:9:ROLL:2", 2, "is a line missing"},
		{three + "0:0:0:3:END\n3:0:0:0:ROLL:2", 3, "passed to player 1"},
		{three + "0:0:0:3:END\n3:0:1:3:ROLL:2", 3, "starts again at 0"},
		{three + "0:0:0:3:ROLL:1\n3:0:1:0:ROLL:2", 3, "loses the turn total"},
		{sample("good/opening.txt") + three, 9, "close the one above with DONE"},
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
		{sample("good/goal-10.txt") + "DON", 6, "no game follows"},
		{sample("good/goal-10.txt") + "# seed: oink", 6, "no game follows"},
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
		{"# result: player 1 resigned\n" + sample("good/goal-10.txt"), 6, "wins at the goal"},
		{"# seed: oink\n0:0:0:0:ROLL:1\n0:0:1:0:ROLL:5", 3, "roll 2 shows 5, but the seed on line 1 gives 4"},
		{"# seed: oink\n# hash: " + strings.Repeat("a", 64) + "\n" + three, 2, "not that of the seed"},
		{"# hash: abc\n" + three, 1, "64 hex digits"},
		{"# seed: \"oink\n" + three, 1, "closing quote"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			games, err := readText(c.text)
			wantRefusal(t, err, fmt.Sprintf("f:%d: ", c.line), c.cause)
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

func TestNotesApplyToTheNextGameOnly(t *testing.T) {
	games := must(readText("# names: Pink vs Teal\n# colour: red\n" + sample("good/goal-10.txt") + "DONE\nGame 2\n" + sample("good/opening.txt")))
	want := []Game{
		{Record: record(10, 0, "362H"), Names: [2]string{"Pink", "Teal"}, Source: "f", Line: 1},
		{Record: record(100, 0, "362H166H"), Source: "f", Line: 10},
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

func TestABadFileInAFolderIsNamedAndHidesNoOther(t *testing.T) {
	dir := t.TempDir()
	_, err := ReadPath(dir)
	wantRefusal(t, err, "holds no records")
	_, err = ReadPath(filepath.Join(dir, "gone.txt"))
	if !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}

	must(0, os.Mkdir(filepath.Join(dir, "period 3"), 0o755))
	for name, text := range map[string]string{
		"a.txt": "oops", "b.csv": sample("good/spreadsheet.csv"), "c.docx": "PK\x03\x04",
		"period 3/d.txt": sample("good/two-games.txt"), ".DS_Store": "\x01", "Thumbs.db": "\x01",
	} {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	games, err := ReadPath(dir)
	wantRefusal(t, err, "a.txt:1: ", "c.docx:1: ")
	if len(games) != 3 || games[2].Source != filepath.Join(dir, "period 3", "d.txt") || strings.Count(err.Error(), "\n") != 1 {
		t.Errorf("got %d games and %v", len(games), err)
	}
}
