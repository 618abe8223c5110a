package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
)

func (w *Window) openFairDice() {
	w.open(&page{title: "Fair dice", body: column(
		newProse("The dice cannot favour anyone.", strongFont.sized(17)),
		newProse("Every roll of this game was fixed before it began, by a secret seed. The computer never sees the seed. "+
			"You can see the seed's hash, which is like a fingerprint: no other seed has the same one. "+
			"When the game ends you get the seed, and can check both the hash and each roll.", bodyFont),
		w.seedAndHash(w.controller.Game()),
		section("To check them", newProse("The hash is the SHA-256 of the seed. For roll number n, counting both players' rolls from 1, "+
			"take the SHA-256 of the text SEED:n. Divide its first byte below 252 by 6: the remainder plus 1 is the face. "+
			"The command pig check does all this for an exported game.", bodyFont)),
	)})
}

// seedAndHash keeps the seed secret until the game is over.
func (w *Window) seedAndHash(game controller.SavedGame) fyne.CanvasObject {
	seed := fyne.CanvasObject(newProse("Secret until the game ends.", bodyFont.in(inkMuted)))
	if open := game.OpenSeed(); open != "" {
		seed = w.copyable(string(open), bodyFont.sized(13))
	}
	return column(section("The seed's hash", w.copyable(game.Seed.Hash(), bodyFont.sized(13))), section("The seed", seed))
}

// copyable shows a value on a card, with a button that copies it.
func (w *Window) copyable(value string, face font) fyne.CanvasObject {
	const buttonWidth = 96
	text := newProse(value, face)
	button := w.copyButton("Copy", func() string { return value })
	panel := newSketch(0, func(p *pen, a area) { p.card(a) })
	return container.New(measured{
		arrangement: func(a area) {
			a.place(panel)
			a = a.inset(gap, gap)
			a.cutRight(buttonWidth).centred(buttonWidth, 34).place(button)
			a.inset(4, 0).place(text)
		},
		height: func() float32 { return max(34, text.MinSize().Height) + 2*gap },
	}, panel, text, button)
}

func (w *Window) copyButton(label string, value func() string) *button {
	button := w.newButton(label, nil).withIcon(theme.IconNameContentCopy)
	button.action = func() {
		w.app.Clipboard().SetContent(value())
		button.set("Copied", true)
	}
	return button
}
