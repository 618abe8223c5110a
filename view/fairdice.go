package view

import (
	"fyne.io/fyne/v2"

	"pig/internal/history"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

func openFairDice(shell *kit.Shell, game history.Game) {
	sides := game.Rules.Variant.Sides()
	check := words.Say("window.dice.check", words.With{"sides": sides, "bytes": model.FairBytes(sides)})
	if game.Rules.Variant.IsCoin() {
		check = present.Paragraph(check, words.Say("window.dice.coin"))
	}
	shell.Open(&kit.Page{Title: words.Say("window.dice.title"), Body: kit.Column(
		kit.NewLabel(words.Say("window.dice.promise"), kit.StrongFont.Sized(17)),
		kit.NewLabel(words.Say("window.dice.why"), kit.BodyFont),
		seedAndHash(game),
		kit.Section(words.Say("window.dice.check_heading"), kit.NewLabel(check, kit.BodyFont)),
	)})
}

// seedAndHash keeps the seed secret until the game is over.
func seedAndHash(game history.Game) fyne.CanvasObject {
	seed := fyne.CanvasObject(kit.NewLabel(words.Say("window.dice.secret"), kit.BodyFont.In(kit.InkMuted)))
	if open := game.OpenSeed(); open != "" {
		seed = copyable(string(open), kit.BodyFont.Sized(13))
	}
	return kit.Column(
		kit.Section(words.Say("window.dice.seed_hash"), copyable(game.Seed.Hash(), kit.BodyFont.Sized(13))),
		kit.Section(words.Say("window.dice.seed"), seed),
	)
}
