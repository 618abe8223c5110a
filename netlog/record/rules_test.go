package record

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	rt "pig/internal/dev/recordtest"
	"pig/model"
)

const familyRecord = `# goal: 50, two-dice, 3 seats, head starts 0 20 0
# names: Pink, "Teal\x2c Jr", Hard
# computer seats: 2
# seed: oink
# hash: 1cba0a8cbda7ed5f7a66e753de4062c4974965b5db0b3c127c7a17864936a2c3
0:20:0:0:0:ROLL:1:4
0:20:0:1:0:ROLL:6:4
0:20:0:1:10:END
0:30:0:2:0:RESIGNED:0
0:30:0:2:0:ROLL:1:3
0:30:0:1:0:CLAIMED:1
DONE
`

func TestAGameWithOtherRulesKeepsItsForm(t *testing.T) {
	game := rt.Must(readText(familyRecord))[0]
	if got := Describe(rt.Must(game.Replay())); got != "4 moves, 0 to 30 to 0, player 2 won by forfeit" || game.Players.Names()[1] != "Teal, Jr" {
		t.Errorf("got %s, of %+v", got, game)
	}
	if got := string(rt.Must(Export(game))); got != familyRecord {
		t.Errorf("it is exported as\n%s", got)
	}
}

func TestThreeSeatsWithEachKindOfDiceEndAsTheReferenceSays(t *testing.T) {
	for dice, want := range map[model.Variant]string{
		model.Classic: "99 moves, 43 to 62 to 102, player 2 won",
		model.TwoDice: "84 moves, 104 to 23 to 69, player 0 won",
		model.BigPig:  "52 moves, 50 to 40 to 124, player 2 won",
	} {
		text := rt.Must(Export(Game{Match: model.Match{Record: rt.PlayedBy(model.Rules{Goal: 100, Variant: dice}.WithSeats(3), "oink"), Seed: "oink"}}))
		if got := Describe(rt.Must(rt.Must(readText(string(text)))[0].Replay())); got != want {
			t.Errorf("%v: got %s", dice, got)
		}
	}
}

// The first release refuses a goal that is not a number, and would pass over any line that it does not know.
func TestOtherRulesNeverLeaveTheGoalABareNumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		first, _, _ := strings.Cut(string(rt.Must(Export(game))), "\n")
		if _, err := strconv.ParseFloat(strings.TrimPrefix(first, "# goal: "), 64); (err == nil) != game.Rules.IsPlain() {
			t.Fatalf("%+v starts with %q", game.Rules, first)
		}
	})
}

const houseRecord = `# goal: 15, sides 12, bad 1 6, safe 1, last turn
# seed: oink
# hash: 1cba0a8cbda7ed5f7a66e753de4062c4974965b5db0b3c127c7a17864936a2c3
0:0:0:0:ROLL:1
0:0:0:1:ROLL:10
0:0:0:11:ROLL:12
0:0:0:23:END
23:0:1:0:ROLL:10
23:0:1:10:ROLL:1
DONE
`

func TestAGameWithHouseRulesKeepsItsFormAndItsDiceAreChecked(t *testing.T) {
	rules := model.Rules{Goal: 15, Variant: rt.Variant("sides 12, bad 1 6, safe 1, last turn")}
	played := rt.PlayedBy(rules, "oink")
	if got := string(rt.Must(Export(Game{Match: model.Match{Record: played, Seed: "oink"}}))); got != houseRecord {
		t.Errorf("it is exported as\n%s", got)
	}
	retyped := strings.Replace(houseRecord, "sides 12, bad 1 6, safe 1, last turn", "Last-Turn; bad: 6,1; 2 players; Safe=1; sides 12", 1)
	if games, err := readText(retyped); err != nil || games[0].Rules != rules || len(games[0].Moves) != len(played.Moves) {
		t.Errorf("got %+v, %v", games, err)
	}
	_, err := readText(strings.Replace(houseRecord, "sides 12", "sides 13", 1))
	rt.WantRefusal(t, err, "but the seed")
	_, err = readText(strings.Replace(houseRecord, "bad 1 6", "bad 1 13", 1))
	rt.WantRefusal(t, err, "from 1 to 12, not 13")
	_, _, err = Wire(rt.PlayedBy(model.Rules{Goal: 100, Variant: model.GreedyPig}, "oink"))
	rt.WantRefusal(t, err, "no house rule")
}

func TestRulesMayBeTypedInAnyOrder(t *testing.T) {
	want := model.Rules{Goal: 50, Variant: model.BigPig, HeadStarts: [model.MaxSeats]int{0, 20, 3}}.WithSeats(3)
	for _, notes := range []string{
		"# names: A, B, C\n# first: 2\n# goal: 50 Big Pig 3 players head start 0, 20, 3",
		"# goal: 50; head-starts: 0 20 3; 3 seats; big-pig\n# names: A;B;C\n# first: 2",
	} {
		games, err := readText(notes + "\nDONE")
		if err != nil || games[0].Rules != want || strings.Join(games[0].Players.Names(), "") != "ABC" || games[0].First != 2 {
			t.Errorf("%q: got %+v, %v", notes, games, err)
		}
	}
}

func TestAnImpossibleGameIsRefusedByItsCause(t *testing.T) {
	changed := func(old, now string) string { return strings.Replace(familyRecord, old, now, 1) }
	for want, text := range map[string]string{
		"f:1: a game has 2 to 6 seats, not 7":               changed("3 seats", "7 seats"),
		"f:1: a head start must be from 0 to 49":            changed("0 20 0", "0 50 0"),
		"f:1: there must be a head start for each":          changed("0 20 0", "0 20"),
		"f:1: with two-dice the goal must be from 2 to 200": changed("50", "201"),
		"f:1: the dice must be one of":                      changed("two-dice", "three-dice"),
		"f:1: the dice are given twice":                     changed("two-dice", "two-dice, big-pig"),
		"f:1: the goal must be a whole number":              changed("50", "1,000"),
		"f:2: there are more names":                         changed("Hard", "Hard, Easy"),
		"f:3: every seat is a computer's":                   changed("seats: 2", "seats: 0 1 2"),
		"f:3: a computer's seat must be from 0 to 2":        changed("seats: 2", "seats: 3"),
		"f:3: the first player must be from 0 to 2":         changed("computer seats: 2", "first: 3"),
		"f:3: with three or more seats":                     changed("computer seats: 2", "result: player 1 resigned"),
		"f:6: roll 2 shows 5, but the seed":                 changed("ROLL:1:4", "ROLL:1:5"),
		"ROLL needs the face of each die":                   changed("ROLL:1:4", "ROLL:1"),
		"five numbers come before the action, not 4":        changed("0:20:0:0:0:", "0:20:0:0:"),
		"a game starts from the head starts":                changed("0:20:0:0:0:", "0:0:0:0:0:"),
		"it is player 1's turn":                             changed("0:30:0:1:0:", "0:30:0:0:0:"),
		"f:11: seat 0 is out of the game already":           changed("CLAIMED:1", "CLAIMED:0"),
		"RESIGNED needs the player who left":                changed("RESIGNED:0", "RESIGNED"),
		`"# goal: 100, two-dice" above it`:                  "0:0:0:0:ROLL:3:4",
		`"# goal: 100, 3 seats" above the game`:             "0:0:0:0:0:ROLL:3",
		`must be ROLL:face or END, not "RESIGNED"`:          "0:0:0:0:RESIGNED:1",
	} {
		_, err := readText(text)
		rt.WantRefusal(t, err, want)
	}
}
