package model

import (
	"slices"
	"strings"
)

// Kind is all that Pig knows of one kind of dice, before any house rule.
type Kind struct {
	// Name is for flags, records and JSON.
	Name string
	// Count is how many dice a throw has.
	Count   int
	MaxGoal int
	// Pace has the numbers by which the Hard level plays.
	Pace Pace
	// The rest of the kind's words are ids in the catalogue: Title is its name on a screen, and About its rules in short.
	Title, About string
	// Doubles and BadPair say what two harmless and two bad faces do, if that is anything special.
	Doubles, BadPair string

	// double is what two equal faces do.
	double func(face Face, bad bool) Outcome
}

// Pace is the numbers of Neller and Presser's "keep pace and end race": hold at HoldAt, one later for
// each PerPoint points behind, and roll for the goal once anyone is within EndRace of it.
type Pace struct{ HoldAt, PerPoint, EndRace int }

// kinds has the classic one first. Its pace is Neller and Presser's, and the others' win most often against perfect play to 100.
var kinds = [...]Kind{
	{Name: "classic", Count: 1, MaxGoal: MaxGoal, Pace: Pace{21, 8, 29}, Title: "how.classic", About: "how.classic_about"},
	{
		Name: "two-dice", Count: 2, Pace: Pace{20, 9, 27}, Title: "how.two_dice", About: "how.two_dice_about", BadPair: "how.two_ones_lose",
		MaxGoal: 200, // scores keep falling to 0, so longer games hardly end
		double: func(face Face, bad bool) Outcome {
			if bad {
				return Outcome{LosesTurn: true, LosesScore: true}
			}
			return Outcome{Points: 2 * int(face)}
		},
	},
	{
		Name: "big-pig", Count: 2, MaxGoal: MaxGoal, Pace: Pace{27, 7, 40},
		Title: "how.big_pig", About: "how.big_pig_about", Doubles: "how.doubles", BadPair: "how.two_ones_add",
		double: func(face Face, bad bool) Outcome {
			if bad {
				return Outcome{Points: 25}
			}
			return Outcome{Points: 4 * int(face)}
		},
	},
}

// Kinds are the variants without a house rule, the classic one first.
func Kinds() []Variant {
	all := make([]Variant, len(kinds))
	for i := range all {
		all[i].kind = uint8(i)
	}
	return all
}

// KindNames are those of Kinds.
func KindNames() (names []string) {
	for _, kind := range &kinds {
		names = append(names, kind.Name)
	}
	return names
}

// kindNamed takes a name in either case, and with a space for the hyphen.
func kindNamed(name string) (kind uint8, err error) {
	if at := slices.Index(KindNames(), strings.ToLower(strings.Join(strings.Fields(name), "-"))); at >= 0 {
		return uint8(at), nil
	}
	known := strings.Join(KindNames(), ", ")
	return 0, problem("setup.unknown_dice", values{"name": name, "known": known}, "the dice must be one of %s, not %q", known, name)
}
