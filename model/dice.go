package model

import (
	"fmt"
	"slices"
	"strings"
)

// Dice is a kind of Pig: how many dice are thrown, and what a throw does.
type Dice int

// The kinds of dice.
const (
	Classic Dice = iota
	TwoDice
	BigPig
)

// Outcome is what a throw does.
type Outcome struct {
	// Points are added to the turn total.
	Points int
	// LosesTurn ends the turn with nothing; LosesScore takes the banked score too.
	LosesTurn, LosesScore bool
}

// kinds is all that the rules, the solver and the explanations know of dice.
var kinds = [...]struct {
	name           string
	count, maxGoal int
	outcome        func(a, b Face) Outcome // b is 0 with one die
}{
	Classic: {"classic", 1, MaxGoal, sumUnlessOne},
	// Scores keep falling to 0, so longer games hardly end.
	TwoDice: {"two-dice", 2, 200, func(a, b Face) Outcome {
		if a == 1 && b == 1 {
			return Outcome{LosesTurn: true, LosesScore: true}
		}
		return sumUnlessOne(a, b)
	}},
	BigPig: {"big-pig", 2, MaxGoal, func(a, b Face) Outcome {
		switch {
		case a != b:
			return sumUnlessOne(a, b)
		case a == 1:
			return Outcome{Points: 25}
		default:
			return Outcome{Points: 2 * int(a+b)}
		}
	}},
}

func sumUnlessOne(a, b Face) Outcome {
	if a == 1 || b == 1 {
		return Outcome{LosesTurn: true}
	}
	return Outcome{Points: int(a + b)}
}

// AllDice lists the kinds, the classic one first.
func AllDice() []Dice {
	all := make([]Dice, len(kinds))
	for i := range all {
		all[i] = Dice(i)
	}
	return all
}

// ParseDice reads what String wrote, in either case and with a space for the hyphen.
func ParseDice(name string) (Dice, error) {
	var names []string
	for _, dice := range AllDice() {
		if strings.EqualFold(strings.Join(strings.Fields(name), "-"), dice.String()) {
			return dice, nil
		}
		names = append(names, dice.String())
	}
	known := strings.Join(names, ", ")
	return 0, problem("setup.unknown_dice", values{"name": name, "known": known}, "the dice must be one of %s, not %q", known, name)
}

// String is the kind's name in flags, records and JSON.
func (d Dice) String() string {
	if !d.known() {
		return fmt.Sprintf("dice %d", int(d))
	}
	return kinds[d].name
}

// MarshalText writes the kind's name.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the kind's name.
func (d *Dice) UnmarshalText(name []byte) (err error) {
	*d, err = ParseDice(string(name))
	return err
}

// Count is how many dice a throw has.
func (d Dice) Count() int { return kinds[d].count }

// MaxGoal is the highest goal for these dice.
func (d Dice) MaxGoal() int { return kinds[d].maxGoal }

// ScoresFall reports whether some throw takes a banked score away.
func (d Dice) ScoresFall() bool {
	return slices.ContainsFunc(d.Throws(), func(throw Move) bool { return throw.Outcome().LosesScore })
}

// Throw is the move in which the dice showed faces. Apply refuses it unless there are Count of them.
func (d Dice) Throw(faces ...Face) Move {
	move := Move{roll: true, dice: d}
	if len(faces) == d.Count() {
		copy(move.faces[:], faces)
	}
	return move
}

// Throws lists every throw, each as likely as the next.
func (d Dice) Throws() []Move {
	throws := []Move{{roll: true, dice: d}}
	for die := range d.Count() {
		var longer []Move
		for _, throw := range throws {
			for throw.faces[die] = 1; throw.faces[die] <= Sides; throw.faces[die]++ {
				longer = append(longer, throw)
			}
		}
		throws = longer
	}
	return throws
}

func (d Dice) known() bool { return d >= 0 && int(d) < len(kinds) }
