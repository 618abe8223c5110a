package present

import (
	"strings"

	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// Turn tells of one that has ended: "Computer rolled 4 4 1 and lost 8".
func Turn(turn model.Turn) Line {
	code, ownCode := "turn.banked", "turn.banked_you"
	switch {
	case turn.Ending == model.Abandoned:
		code, ownCode = "turn.out", "turn.out_you"
	case turn.Variant.IsCoin() && turn.Ending == model.Lost && turn.Points == 0:
		code, ownCode = "turn.tails_at_once", "turn.tails_at_once_you"
	case turn.Variant.IsCoin() && turn.Ending == model.Lost:
		code, ownCode = "turn.tails", "turn.tails_you"
	case turn.Points > 0 && (len(turn.Faces) == 0 || turn.Variant.IsCoin()): // a game from a chosen position begins with points at stake
		code, ownCode = "turn.held", "turn.held_you"
	case len(turn.Faces) == 0:
		code, ownCode = "turn.passed", "turn.passed_you"
	case turn.IsWiped():
		return About(turn.Seat, "turn.wiped", "turn.wiped_you", lostTo(turn))
	case turn.Ending == model.Lost && turn.Points == 0:
		return About(turn.Seat, "turn.lost_nothing", "turn.lost_nothing_you", lostTo(turn))
	case turn.Ending == model.Lost:
		code, ownCode = "turn.lost", "turn.lost_you"
	}
	return About(turn.Seat, code, ownCode, words.With{"faces": Faces(turn), "points": turn.Points})
}

// lostTo is as rulebook.Bad, for the one face that a turn was lost to.
func lostTo(turn model.Turn) words.With {
	last, _ := turn.LastThrow()
	for _, face := range last.Faces() {
		if turn.Variant.IsBad(face) {
			return words.With{"bad": rulebook.Face(turn.Variant, face), "face": int(face)}
		}
	}
	return rulebook.Bad(turn.Variant)
}

// lastMove tells of a turn's latest move.
func lastMove(turn model.Turn) Line {
	switch turn.Ending {
	case model.Banked:
		return About(turn.Seat, "play.heard_hold", "play.heard_hold_you", words.With{"points": turn.Points, "score": turn.Score})
	case model.Underway:
		if turn.Variant.IsCoin() {
			return About(turn.Seat, "play.heard_heads", "play.heard_heads_you", words.With{"points": turn.Points})
		}
		last, _ := turn.LastThrow()
		return About(turn.Seat, "play.heard_roll", "play.heard_roll_you", words.With{"faces": rulebook.Figures(last.Faces(), "+"), "points": turn.Points})
	default:
		return Turn(turn)
	}
}

// Faces lists the throws in figures. It shortens a long turn at its start, since the end is what matters.
func Faces(turn model.Turn) string {
	var throws []string
	for _, throw := range turn.Throws() {
		throws = append(throws, rulebook.Figures(throw.Faces(), "+"))
	}
	if longest := 12 / (2*turn.Variant.Count() - 1); len(throws) > longest {
		throws = append([]string{"…"}, throws[len(throws)-longest:]...)
	}
	return strings.Join(throws, " ")
}

// Outcome is a turn's entry in a list of turns. The message may use the turn's points as "points".
func Outcome(turn model.Turn) (code string) {
	switch {
	case turn.Ending == model.Underway:
		return "play.row_underway"
	case turn.Ending == model.Banked:
		return "play.row_banked"
	case turn.Ending == model.Abandoned:
		return "play.tag_out"
	case turn.IsWiped():
		return "play.row_wiped"
	default:
		return "play.row_lost"
	}
}

// Loss is a caption for a turn that was lost.
func Loss(turn model.Turn) words.Message {
	switch {
	case turn.IsWiped():
		return words.New("window.stage.back_to_zero")
	case turn.Points == 0:
		return words.New("window.stage.turn_lost")
	default:
		return words.New("window.stage.points_lost", words.With{"count": turn.Points})
	}
}

// Bonus explains a latest throw that was saved or added more than its faces, and is zero after any other.
func Bonus(turn model.Turn) Line {
	throw, thrown := turn.LastThrow()
	if turn.Ending != model.Underway || !thrown {
		return Line{}
	}
	sum := 0
	for _, face := range throw.Faces() {
		sum += int(face)
	}
	switch {
	case throw.Saved:
		return About(turn.Seat, "how.saved", "", words.With{"points": sum})
	case throw.Points == sum:
		return Line{}
	case throw.Points == 2*sum:
		return About(turn.Seat, "how.doubled", "", nil)
	default:
		return About(turn.Seat, "how.two_ones_add_named", "how.two_ones_add", lostTo(turn))
	}
}

// Wins names the winner.
func Wins(winner model.Seat) Line { return About(winner, "result.wins", "result.wins_you", nil) }

// LostHeading is that of the standings' column of lost points.
func LostHeading(variant model.Variant) words.Message {
	if variant.IsBad(1) && len(variant.Bad()) == 1 {
		return words.New("recap.lost_to_ones")
	}
	return words.New("recap.lost")
}

// Place is "1st" for 1, and so on.
func Place(place int) string {
	return words.Say([model.MaxSeats]string{
		"recap.first", "recap.second", "recap.third",
		"recap.fourth", "recap.fifth", "recap.sixth",
	}[place-1])
}
