package view

import (
	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

func openHowToPlay(shell *kit.Shell, control *controller.Controller) {
	p := &kit.Page{Title: words.Say("window.how.title"), Body: kit.Column(
		kit.NewLabel(words.Say("window.how.race", words.With{"goal": control.Game().Record.Rules.Goal}), kit.StrongFont.Sized(17)),
		example(words.Say("common.roll"), words.Say("window.how.roll"), words.Say("window.how.at_stake", words.With{"points": 13}), kit.InkMuted, 4, 6, 3),
		example(words.Say("common.hold"), words.Say("window.how.hold"), words.Say("window.how.banked", words.With{"points": 13}), kit.InkTeal, 4, 6, 3),
		example(words.Say("window.how.beware_heading"), words.Say("window.how.beware"), words.Say("window.how.lost", words.With{"points": 13}), kit.InkLoss, 4, 6, 3, 1),
		kit.Section(words.Say("window.how.tip_heading"), kit.NewLabel(words.Say("window.how.tip"), kit.BodyFont)),
		kit.Section(words.Say("window.how.keys_heading"), kit.NewLabel(words.Say("window.how.keys"), kit.BodyFont)),
	)}
	p.Footer = mainButton(p, words.Say("window.how.play"), shell.Back)
	shell.Open(p)
}

// example is one rule, with a turn that shows it.
func example(title, rule, outcome string, colour kit.Ink, faces ...model.Face) *kit.Sketch {
	return kit.NewSketch(92, func(p *kit.Pen, a kit.Area) {
		p.Card(a)
		a = a.Inset(kit.Margin, kit.Gap)
		turn := a.CutRight(132).Centred(124, 52)
		board.PaintFaces(p, turn.CutTop(26), faces, true)
		p.Text(outcome, turn, kit.StrongFont.Sized(14).In(colour).Centred())
		p.Text(title, a.CutTop(24), kit.StrongFont.Sized(17))
		p.Paragraph(rule, a.Inset(0, -2), kit.BodyFont.Sized(13))
	})
}
