package record

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	rt "pig/internal/dev/recordtest"
	"pig/internal/textfile"
	"pig/model"
)

var refusalForm = regexp.MustCompile(`^f:[1-9]\d*: \S`)

// FuzzRead also runs, as a plain test, what fuzzing has found: see testdata/fuzz.
func FuzzRead(f *testing.F) {
	for _, path := range rt.Must(filepath.Glob("testdata/*/*.*")) {
		f.Add(rt.Sample(strings.TrimPrefix(path, "testdata")))
	}
	export := string(rt.Must(Export(Game{Match: model.Match{Record: rt.Record(10, 0, "146"), Seed: "oink", Players: model.Players{{Name: "Zoë"}, {Name: `"B"`}}}})))
	for _, disguise := range disguises {
		f.Add(disguise(export))
	}
	f.Add(familyRecord)
	f.Add("# first: 1\n# result: player 0 claimed the win\nDONE")
	f.Fuzz(func(t *testing.T, text string) {
		games, err := readText(text)
		trickled, trickledErr := Read("f", iotest.OneByteReader(strings.NewReader(text)))
		if (err == nil) != (trickledErr == nil) || !slices.EqualFunc(games, trickled, sameGame) {
			t.Fatalf("read whole: %+v, %v; byte by byte: %+v, %v", games, err, trickled, trickledErr)
		}
		if err != nil {
			if message := err.Error(); !refusalForm.MatchString(message) || textfile.Printable(message) != message || len(message) > 2000 {
				t.Fatalf("the refusal is %q", message)
			}
			return
		}
		for _, game := range games {
			if game.Seed != "" && game.Hash == "" {
				game.Hash = game.Seed.Hash()
			}
			export, err := Export(game)
			if err != nil {
				t.Fatalf("%+v was read, but: %v", game, err)
			}
			if again := rt.Must(readText(string(export))); len(again) != 1 || !sameGame(again[0], game) {
				t.Fatalf("%+v reads back as %+v", game, again)
			}
		}
	})
}

func TestNoSlipOfOneLetterPassesForAnotherGame(t *testing.T) {
	clean := "# goal: 10\n" + wire(rt.Record(100, 0, "1H3H2165H")) + "DONE\n"
	want := rt.Must(readText(clean))
	for i := len("# goal: 10\n"); i < len(clean); i++ {
		for _, slip := range strings.Split("0 1 7 x O : , . - \n \x00 \xff ", " ") {
			for _, text := range []string{clean[:i] + slip + clean[i+1:], clean[:i] + slip + clean[i:]} {
				if got, err := readText(text); err == nil && !slices.EqualFunc(got, want, sameGame) {
					t.Errorf("%q reads as %+v", text, got)
				}
			}
		}
	}
}
