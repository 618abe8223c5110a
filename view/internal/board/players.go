package board

import (
	"cmp"
	"slices"
	"strings"

	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// Players is who plays a game, and what to call them.
type Players struct {
	Names [2]string
	// Opponent is the strategy in seat 1, or controller.Friend; empty for a computer of unknown level.
	Opponent string
	// Seating, where it is not zero, stands for Names and Opponent.
	Seating controller.Seating
	// Others marks someone else's game, in which nobody is "you".
	Others bool
}

// UnknownLevel is the strategy of a computer of which a record says no more.
const UnknownLevel = "?"

// PlayersOf are those of a saved game.
func PlayersOf(game controller.SavedGame) Players {
	return Players{Names: game.Names, Opponent: game.Opponent, Seating: game.Seating}
}

func (p Players) all() []controller.Player {
	switch {
	case p.Seating != controller.Seating{}:
		return slices.DeleteFunc(p.Seating[:], func(player controller.Player) bool { return player == controller.Player{} })
	case p.Opponent == controller.Friend:
		return []controller.Player{{Name: p.Names[0]}, {Name: p.Names[1]}}
	default:
		return []controller.Player{{Name: p.Names[0]}, {Name: p.Names[1], Strategy: cmp.Or(p.Opponent, UnknownLevel)}}
	}
}

// Seats is how many play.
func (p Players) Seats() int { return len(p.all()) }

// IsComputer tells a computer's seat from a person's.
func (p Players) IsComputer(seat model.Seat) bool { return p.all()[seat].IsComputer() }

// AgainstComputer reports whether one person plays, and all others are computers.
func (p Players) AgainstComputer() bool {
	return len(slices.DeleteFunc(p.all(), controller.Player.IsComputer)) == 1
}

// IsYou reports whether sentences address that seat as "you".
func (p Players) IsYou(seat model.Seat) bool {
	return !p.Others && p.AgainstComputer() && !p.IsComputer(seat)
}

// Name is a seat's in full.
func (p Players) Name(seat model.Seat) string { return controller.ShownName(p.all()[seat].Name) }

// Short is a seat's name for use in a sentence.
func (p Players) Short(seat model.Seat) string { return ShortName(p.Name(seat)) }

// ShortName leaves room for the rest of a sentence.
func ShortName(name string) string { return kit.Shortened(name, 14) }

// Level is the first computer's, and empty if there is none.
func (p Players) Level() string {
	return p.LevelAt(model.Seat(max(0, slices.IndexFunc(p.all(), controller.Player.IsComputer))))
}

// LevelAt is a computer's strategy in a word or two, and empty for a person.
func (p Players) LevelAt(seat model.Seat) string { return LevelName(p.all()[seat].Strategy, p.Seats()) }

// LevelName is what to call a strategy at a table of so many seats. With three or more, none is perfect.
func LevelName(strategy string, seats int) string {
	levels := controller.Levels()
	switch {
	case strategy == UnknownLevel:
		return ""
	case seats > model.MinSeats && strategy == levels[len(levels)-1].Strategy:
		return words.Say("window.level.expert")
	default:
		return controller.LevelName(strategy)
	}
}

func (p Players) wins(seat model.Seat) string {
	return p.Say(seat, "result.wins", "result.wins_you", nil)
}

// describe is a finished turn in a sentence: "Computer rolled 4 4 1 and lost 8".
func (p Players) describe(turn model.Turn) string {
	theirs, yours := "turn.banked", "turn.banked_you"
	switch {
	case len(turn.Faces) == 0 && turn.Points > 0: // a game from a chosen position began with those at stake
		theirs, yours = "turn.held", "turn.held_you"
	case len(turn.Faces) == 0:
		theirs, yours = "turn.passed", "turn.passed_you"
	case turn.ScoreLost > 0:
		theirs, yours = "turn.wiped", "turn.wiped_you"
	case turn.Ending == model.Lost && turn.Points == 0:
		theirs, yours = "turn.lost_nothing", "turn.lost_nothing_you"
	case turn.Ending == model.Lost:
		theirs, yours = "turn.lost", "turn.lost_you"
	}
	return p.Say(turn.Seat, theirs, yours, words.With{"faces": faceList(turn), "points": turn.Points})
}

// Say is one of two messages about a seat: theirs, with its name, or else yours.
func (p Players) Say(seat model.Seat, theirs, yours string, with words.With) string {
	if p.IsYou(seat) {
		return words.Say(yours, with)
	}
	return words.Say(theirs, with, words.With{"name": p.Short(seat)})
}

// faceList shortens a long turn at its start, since the end is what matters.
func faceList(turn model.Turn) string {
	var throws []string
	for _, throw := range turn.Throws() {
		throws = append(throws, strings.Join(strings.Split(throw.String(), ""), "+"))
	}
	if longest := 12 / (2*turn.Dice.Count() - 1); len(throws) > longest {
		throws = append([]string{"…"}, throws[len(throws)-longest:]...)
	}
	return strings.Join(throws, " ")
}
