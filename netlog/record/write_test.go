package record

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	rt "pig/internal/dev/recordtest"
	"pig/model"
)

func anyGame(t *rapid.T) Game {
	text := rapid.OneOf(
		rapid.String(),
		rapid.StringOf(rapid.SampledFrom([]rune("ab vs,;:|\t\"\\#=\r\n\x00\u00a0\u2028\ufeff"))),
		rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) }),
	)
	seed := model.Seed(text.Draw(t, "seed"))
	rules := model.Rules{Goal: rapid.SampledFrom([]int{2, 10, 100}).Draw(t, "goal")}
	if rapid.Bool().Draw(t, "other rules") {
		rules.Variant = rapid.SampledFrom(model.Kinds()).Draw(t, "dice")
		if seed := rapid.Uint64().Draw(t, "house rules"); seed%2 == 1 {
			rules.Variant = rt.RandomVariant(rand.New(rand.NewPCG(seed, 0)))
		}
		rules = rules.WithSeats(rapid.IntRange(model.MinSeats, model.MaxSeats).Draw(t, "seats"))
		for seat := range rules.Seats() {
			rules.HeadStarts[seat] = rapid.SampledFrom([]int{0, 0, 1, rules.Goal - 1}).Draw(t, "head start")
		}
	}
	anySeat := rapid.Map(rapid.IntRange(0, rules.Seats()-1), func(seat int) model.Seat { return model.Seat(seat) })
	game := rt.Must(model.NewGame(model.Record{Rules: rules, First: anySeat.Draw(t, "first")}, seed))
	for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 20), 0, 200).Draw(t, "choices") {
		switch seat := game.Position().Current(); { // each is refused once the game is over
		case choice >= 19:
			_ = game.Forfeit(model.Forfeit{Reason: []model.ForfeitReason{model.Resigned, model.Claimed}[choice-19], Loser: anySeat.Draw(t, "loser")})
		case choice%4 == 3:
			_ = game.Hold(seat)
		default:
			_ = game.Roll(seat)
		}
	}
	g := Game{Hash: seed.Hash(), Match: model.Match{Record: game.Record(), Seed: seed}}
	for seat := range model.Seat(rules.Seats()) {
		g.Players = append(g.Players, model.Player{Name: text.Draw(t, "name")})
		if seat != 1 && rapid.Bool().Draw(t, "computer") || g.impliesComputer() && seat == 1 && rules.Seats() == model.MinSeats {
			g.Players[seat].Strategy = model.UnknownStrategy
		}
	}
	if rapid.Bool().Draw(t, "secret") {
		g.Seed = ""
	}
	return g
}

// sameGame leaves out where the games were found.
func sameGame(a, b Game) bool {
	for _, g := range []*Game{&a, &b} {
		g.Source, g.Line = "", 0
		g.Moves = append([]model.Move{}, g.Moves...)
	}
	return reflect.DeepEqual(a, b)
}

func TestExportsJoinedEndToEndReadBackAsTheSameGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		games := rapid.SliceOfN(rapid.Custom(anyGame), 1, 4).Draw(t, "games")
		var file []byte
		for _, game := range games {
			file = append(file, rt.Must(Export(game))...)
		}
		if got, err := readText(string(file)); err != nil || !slices.EqualFunc(got, games, sameGame) {
			t.Fatalf("%s\nreads as %+v, %v", file, got, err)
		}
	})
}

func TestAnExportKeepsItsForm(t *testing.T) {
	resigned := rt.Record(50, 0, "14")
	resigned.Forfeit = model.Forfeit{Reason: model.Resigned, Loser: 1}
	claimed := rt.Record(100, 1, "")
	claimed.Forfeit = model.Forfeit{Reason: model.Claimed, Loser: 1}
	hash := "# hash: 1cba0a8cbda7ed5f7a66e753de4062c4974965b5db0b3c127c7a17864936a2c3\n"
	for want, game := range map[string]Game{
		"# goal: 50\n# names: Pink, Table 3\n# seed: oink\n" + hash + "# result: player 1 resigned\n0:0:0:0:ROLL:1\n0:0:1:0:ROLL:4\nDONE\n": {
			Match: model.Match{Record: resigned, Seed: "oink", Players: model.Players{{Name: "Pink"}, {Name: "Table 3"}}},
		},
		"# goal: 100\n" + hash + "# first: 1\n# result: player 0 claimed the win\nDONE\n": {Hash: model.Seed("oink").Hash(), Match: model.Match{Record: claimed}},
		"# goal: 2\n# result: unfinished\n0:0:0:0:ROLL:5\nDONE\n":                         {Match: model.Match{Record: rt.Record(2, 0, "5")}},
	} {
		if got, err := Export(game); string(got) != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestNoNameBecomesAFormulaInASpreadsheet(t *testing.T) {
	text := rt.Must(Export(Game{Match: model.Match{Record: rt.Record(100, 0, ""), Players: model.Players{{Name: "a,=1;+2\t-3:@4"}, {Name: "=SUM(A1)"}}}}))
	for cell := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return strings.ContainsRune(",;:\t\n", r) }) {
		if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@") == 0 {
			t.Errorf("%q has the cell %q", text, cell)
		}
	}
}

func TestAGameThatWouldNotReadBackIsNotExported(t *testing.T) {
	_, err := Export(Game{Match: model.Match{Record: rt.Record(100, 0, "6"), Seed: "oink"}})
	rt.WantRefusal(t, err, "roll 1 shows 6")
	_, err = Export(Game{Match: model.Match{Record: rt.Record(0, 0, "")}})
	rt.WantRefusal(t, err, "goal")
}

func TestTheWireRefusesWhatItCannotExpress(t *testing.T) {
	resigned := rt.Record(100, 0, "4")
	resigned.Forfeit.Reason = model.Resigned
	for cause, r := range map[string]model.Record{
		"the game is to 50":      rt.Record(50, 0, "4"),
		"100, big-pig, and only": {Rules: model.Rules{Goal: 100, Variant: model.BigPig}, Moves: []model.Move{model.Hold()}},
		"3 seats":                {Rules: resigned.Rules.WithSeats(3), Moves: resigned.Moves},
		"head starts 0 4":        {Rules: model.Rules{Goal: 100, HeadStarts: [model.MaxSeats]int{1: 4}}, Moves: resigned.Moves},
		"resignation":            resigned,
		"no moves":               rt.Record(100, 1, ""),
		"not 7":                  {Rules: resigned.Rules, Moves: []model.Move{model.Roll(7)}},
	} {
		_, _, err := Wire(r)
		rt.WantRefusal(t, err, cause)
	}
}
