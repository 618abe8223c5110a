package present

import (
	"strings"

	"pig/internal/words"
	"pig/model"
)

// Turn tells of one that has ended: "Computer rolled 4 4 1 and lost 8".
func Turn(turn model.Turn) Line {
	code, ownCode := "turn.banked", "turn.banked_you"
	switch {
	case turn.Ending == model.Abandoned:
		code, ownCode = "turn.out", "turn.out_you"
	case len(turn.Faces) == 0 && turn.Points > 0: // a game from a chosen position began with those at stake
		code, ownCode = "turn.held", "turn.held_you"
	case len(turn.Faces) == 0:
		code, ownCode = "turn.passed", "turn.passed_you"
	case turn.IsWiped():
		code, ownCode = "turn.wiped", "turn.wiped_you"
	case turn.Ending == model.Lost && turn.Points == 0:
		code, ownCode = "turn.lost_nothing", "turn.lost_nothing_you"
	case turn.Ending == model.Lost:
		code, ownCode = "turn.lost", "turn.lost_you"
	}
	return About(turn.Seat, code, ownCode, words.With{"faces": Faces(turn), "points": turn.Points})
}

// lastMove tells of a turn's latest move.
func lastMove(turn model.Turn) Line {
	switch turn.Ending {
	case model.Banked:
		return About(turn.Seat, "play.heard_hold", "play.heard_hold_you", words.With{"points": turn.Points, "score": turn.Score})
	case model.Underway:
		turn.Faces = turn.Faces[max(0, len(turn.Faces)-turn.Dice.Count()):]
		return About(turn.Seat, "play.heard_roll", "play.heard_roll_you", words.With{"faces": Faces(turn), "points": turn.Points})
	default:
		return Turn(turn)
	}
}

// Faces lists the throws in figures. It shortens a long turn at its start, since the end is what matters.
func Faces(turn model.Turn) string {
	var throws []string
	for _, throw := range turn.Throws() {
		throws = append(throws, strings.Join(strings.Split(throw.String(), ""), "+"))
	}
	if longest := 12 / (2*turn.Dice.Count() - 1); len(throws) > longest {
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

// Bonus explains a latest throw that added more than its faces, and is zero after any other.
func Bonus(turn model.Turn) Line {
	throws := turn.Throws()
	if turn.Ending != model.Underway || len(throws) == 0 {
		return Line{}
	}
	throw, sum := throws[len(throws)-1], 0
	for _, face := range throw.Faces() {
		sum += int(face)
	}
	switch points := throw.Outcome().Points; points {
	case sum:
		return Line{}
	case 2 * sum:
		return About(turn.Seat, "how.doubled", "", nil)
	default:
		return About(turn.Seat, "how.two_ones_add_named", "how.two_ones_add", nil)
	}
}

// Wins names the winner.
func Wins(winner model.Seat) Line { return About(winner, "result.wins", "result.wins_you", nil) }

// Dice gives a kind's name, and its rules in short.
func Dice(dice model.Dice) (name, about string) {
	switch dice {
	case model.TwoDice:
		return words.Say("how.two_dice"), words.Say("how.two_dice_about")
	case model.BigPig:
		return words.Say("how.big_pig"), words.Say("how.big_pig_about")
	default:
		return words.Say("how.classic"), words.Say("how.classic_about")
	}
}

// Place is "1st" for 1, and so on.
func Place(place int) string {
	return words.Say([model.MaxSeats]string{
		"recap.first", "recap.second", "recap.third",
		"recap.fourth", "recap.fifth", "recap.sixth",
	}[place-1])
}
