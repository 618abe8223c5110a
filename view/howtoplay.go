package view

import (
	"fmt"

	"fyne.io/fyne/v2"

	"pig/model"
)

func (w *Window) openHowToPlay() {
	goal := w.board.game.Position().Rules().Goal
	w.open(&page{
		title: "How to play",
		body: column(
			newProse(fmt.Sprintf("Two players race to %d. The first to bank that many points wins.", goal), strongFont.sized(17)),
			example("Roll", "Each 2 to 6 adds to your turn total. Roll as often as you dare.", "13 at stake", inkMuted, 4, 6, 3),
			example("Hold", "Bank your turn total. It is safe for good, and the die passes on.", "13 banked", inkTeal, 4, 6, 3),
			example("Beware of the 1", "It ends your turn, and you lose the turn total. Banked points stay.", "13 lost", inkLoss, 4, 6, 3, 1),
			section("A tip", newProse("Holding at about 20 is a good start. To learn more, turn the Coach on, or review a game when it ends.", bodyFont)),
			section("Keys", newProse("R rolls and H holds. C turns the coach on, and I asks it for a hint. "+
				"Tab and Space reach every button, Escape goes back, and Alt opens the menu.", bodyFont)),
		),
		footer: w.newButton("Let's play", w.back).filled(inkPink).keyed("Enter"),
		keys:   hotKeys{once: map[fyne.KeyName]func(){fyne.KeyReturn: w.back}},
	})
}

// example is one rule, with a turn that shows it.
func example(title, rule, outcome string, colour ink, faces ...model.Face) *sketch {
	return newSketch(92, func(p *pen, a area) {
		p.card(a)
		a = a.inset(margin, gap)
		turn := a.cutRight(132).centred(124, 52)
		paintFaces(p, turn.cutTop(26), faces, true)
		p.text(outcome, turn, strongFont.sized(14).in(colour).centred())
		p.text(title, a.cutTop(24), strongFont.sized(17))
		p.paragraph(rule, a.inset(0, -2), bodyFont.sized(13))
	})
}
