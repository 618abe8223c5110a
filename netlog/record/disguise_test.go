package record

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	rt "pig/internal/dev/recordtest"
	"pig/model"
)

func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string { return rt.Must(e.NewEncoder().String(text)) }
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

// throughSpreadsheet cuts lines into cells, pads the rows, and saves them as CSV.
func throughSpreadsheet(cutAt string, comma rune) func(string) string {
	return func(text string) string {
		var saved strings.Builder
		writer := csv.NewWriter(&saved)
		writer.Comma = comma
		for line := range strings.SplitSeq(text, "\n") {
			rt.Must(0, writer.Write(append(strings.Split(line, cutAt), "", "")))
		}
		writer.Flush()
		return saved.String()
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
	"one quoted cell":       func(text string) string { return rewritten(`^(.+)$`, `"$1",,`)(replaced(`"`, `""`)(text)) },
	"all cells quoted":      func(text string) string { return rewritten(`^(.+)$`, `"$1"`)(replaced(":", `","`, `"`, `""`)(text)) },
	"cut at colons":         throughSpreadsheet(":", ';'),
	"cut at commas":         throughSpreadsheet(",", ','),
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
		{Match: model.Match{Record: rt.PlayedOut("oink"), Seed: "oink", Players: model.Players{{Name: "Zoë"}, {Name: "Table 3, left"}}}},
		{Match: model.Match{Record: rt.Record(10, 1, "36"), Players: onTheWire}},
		{Match: model.Match{Record: rt.Record(10, 0, "65H"), Players: onTheWire}},
	}
	want[0].Hash = want[0].Seed.Hash()
	var clean string
	for _, game := range want {
		clean += string(rt.Must(Export(game)))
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

func TestAnUnmarkedCodePageCostsOnlyTheNames(t *testing.T) {
	want := Game{Match: model.Match{Record: rt.PlayedOut("oink"), Seed: "oink", Players: model.Players{{Name: "Zoë"}, {Name: "Teal"}}}}
	clean := "Résultat\n" + string(rt.Must(Export(want)))
	got, err := readText(encoded(charmap.Windows1252)(clean))
	if err != nil || !slices.Equal(got[0].Moves, want.Moves) || got[0].Players[1].Name != "Teal" {
		t.Fatalf("got %+v, %v", got, err)
	}
	if err := got[0].CheckNames(); err == nil || !strings.Contains(err.Error(), `"Zo\xeb"`) || !strings.Contains(err.Error(), "UTF-8") || want.CheckNames() != nil {
		t.Errorf("got %v", err)
	}
	for _, text := range []string{"0:0:0:0:\xa0ROLL:3", "# seed: \xe9\n0:0:0:0:ROLL:3", encoded(utf32.UTF32(utf32.BigEndian, utf32.UseBOM))(clean)} {
		_, err := readText(text)
		rt.WantRefusal(t, err, "f:1: ", "UTF-8")
	}
}
