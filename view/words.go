package view

import (
	"fmt"
	"strings"
	"unicode"

	"pig/controller"
	"pig/model"
)

// players is who sits at a game, and how to speak of them.
type players struct {
	names [2]string
	// opponent is the strategy in seat 1, or controller.Friend; empty for a computer of unknown level.
	opponent string
	// others marks someone else's game, in which nobody is "you".
	others bool
}

func playersOf(game controller.SavedGame) players {
	return players{names: game.Names, opponent: game.Opponent}
}

func (p players) againstComputer() bool { return p.opponent != controller.Friend }

func (p players) isYou(seat model.Seat) bool {
	return !p.others && p.againstComputer() && seat == controller.Human
}

// subject names a seat at the start of a sentence.
func (p players) subject(seat model.Seat) string {
	if p.isYou(seat) {
		return "You"
	}
	return shortName(p.names[seat])
}

// shortName leaves room for the rest of a sentence.
func shortName(name string) string { return shortened(name, 14) }

// level is the opponent in a word or two.
func (p players) level() string {
	if !p.againstComputer() {
		return ""
	}
	return controller.LevelName(p.opponent)
}

func (p players) wins(seat model.Seat) string {
	if p.isYou(seat) {
		return "You win!"
	}
	return p.subject(seat) + " wins!"
}

// told is a finished turn in a sentence: "Computer rolled 4 4 1 and lost 8".
func (p players) told(turn model.Turn) string {
	who := p.subject(turn.Seat)
	switch {
	case len(turn.Faces) == 0:
		return who + " passed"
	case turn.Ending == model.Lost && turn.Points == 0:
		return who + " rolled 1 and lost the turn"
	case turn.Ending == model.Lost:
		return fmt.Sprintf("%s rolled %s and lost %d", who, faceList(turn.Faces), turn.Points)
	default:
		return fmt.Sprintf("%s rolled %s and banked %d", who, faceList(turn.Faces), turn.Points)
	}
}

// faceList shortens a long turn at its start, since the end is what matters.
func faceList(faces []model.Face) string {
	const longest = 12
	text := strings.Trim(fmt.Sprint(faces[max(0, len(faces)-longest):]), "[]")
	if len(faces) > longest {
		return "… " + text
	}
	return text
}

// prompt is what is expected of the player now. last is the latest turn, or the zero Turn.
func (p players) prompt(status controller.Status, position model.Position, last model.Turn) string {
	mover, address := position.Current(), "Your turn."
	if !p.againstComputer() {
		address = p.subject(mover) + ", your turn."
	}
	switch {
	case status.Phase == controller.Over:
		return "Play again, or review your game."
	case status.Phase == controller.Handover && p.againstComputer():
		return "The computer rolled a 1. Get ready…"
	case status.Phase == controller.Handover:
		return "Pass the die to " + p.subject(mover) + "."
	case status.Phase == controller.ComputersTurn && last.Ending == model.Lost && last.Seat == controller.Human:
		return "A 1 ends your turn. Wait for the computer."
	case status.Phase == controller.ComputersTurn:
		return "The computer is playing. Wait for your turn."
	case !status.CanRoll:
		return "You have enough. Hold to win!"
	case status.CanHold:
		return fmt.Sprintf("Roll for more and risk a 1, or hold to bank %d.", position.TurnTotal())
	case last.Ending == model.Underway: // nothing has been played yet
		return fmt.Sprintf("%s Press Roll to start the race to %d.", address, position.Rules().Goal)
	default:
		return address + " Roll the die."
	}
}

// deliveryNews is what became of a finished game's record.
func deliveryNews(delivery controller.Delivery) string {
	server, builtIn := serverName(delivery.To), delivery.To.Server == ""
	switch {
	case delivery.State == controller.NotSent:
		return "Not sent: only games to 100 against the computer go to a Pig server."
	case delivery.State == controller.Sent && builtIn:
		return "Saved on this computer"
	case delivery.State == controller.Sent:
		return "Sent to " + server
	case delivery.State == controller.Unconfirmed:
		return "Sent, unconfirmed: " + server + " did not answer."
	case delivery.State == controller.Refused:
		return "Refused by " + server + ": " + delivery.Reason
	case delivery.Reason != "":
		return "Waiting for " + server + ": " + delivery.Reason
	case builtIn:
		return "Saving on this computer…"
	default:
		return "Sending to " + server + "…"
	}
}

// troubled reports whether a delivery needs the player's attention.
func troubled(delivery controller.Delivery) bool {
	return delivery.State == controller.Refused || (delivery.State == controller.Waiting && delivery.Reason != "")
}

func serverName(to controller.Destination) string {
	if to.Server == "" {
		return "this computer"
	}
	return to.Server
}

// sentence turns an error's text into one.
func sentence(text string) string {
	letters := []rune(strings.TrimSuffix(text, "."))
	if len(letters) == 0 {
		return ""
	}
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters) + "."
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func shortened(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}
