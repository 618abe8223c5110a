package view

import (
	"pig/controller"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// openHowToPlay gives the rules of the game on the board.
func openHowToPlay(shell *kit.Shell, control *controller.Controller) {
	rules := control.Play.Game().Rules
	body := kit.Column(kit.NewLabel(raceOf(rules), kit.StrongFont.Sized(17)))
	for _, example := range rulebook.Examples(rules.Variant) {
		body.Add(exampleCard(rules.Variant, example))
	}
	body.Add(kit.Section(words.Say("window.how.tip_heading"), kit.NewLabel(tipFor(rules), kit.BodyFont)))
	body.Add(kit.Section(words.Say("window.how.keys_heading"), kit.NewLabel(words.Say("window.how.keys", words.With{
		"roll": words.New("keys.roll"), "hold": words.New("keys.hold"), "coach": words.New("keys.coach"), "hint": words.New("keys.hint"),
	}), kit.BodyFont)))
	p := &kit.Page{Title: words.Say("window.how.title"), Body: body}
	p.Footer = mainButton(p, words.Say("window.how.play"), shell.Back)
	shell.Open(p)
}

func raceOf(rules model.Rules) string {
	with := words.With{"players": rules.Seats(), "goal": rules.Goal}
	switch {
	case rules.Variant.LastTurn():
		return rulebook.Win(rules.Variant, rules.Goal).String()
	case rules.Seats() > model.MinSeats:
		return words.Say("window.how.race_of_many", with)
	default:
		return words.Say("window.how.race", with)
	}
}

func tipFor(rules model.Rules) string {
	switch {
	case rules.Seats() > model.MinSeats:
		return words.Say("window.how.tip_for_many")
	case rules.Variant.HasHouseRules():
		return words.Say("window.how.tip_for_house_rules")
	case rules.Variant != model.Classic:
		return words.Say("window.how.tip_for_two_dice")
	default:
		return words.Say("window.how.tip")
	}
}

// outcomeOf comes from the rules themselves, so that an example cannot be wrong.
func outcomeOf(variant model.Variant, example rulebook.Example) (string, kit.Ink) {
	points := 0
	for _, throw := range (model.Turn{Variant: variant, Faces: example.Faces}).Throws() {
		switch {
		case throw.LosesScore:
			return words.Say("window.stage.back_to_zero"), kit.InkLoss
		case throw.LosesTurn:
			return words.Say("window.how.lost", words.With{"points": points}), kit.InkLoss
		default:
			points += throw.Points
		}
	}
	if example.Holds {
		return words.Say("window.how.banked", words.With{"points": points}), kit.InkTeal
	}
	return words.Say("window.how.at_stake", words.With{"points": points}), kit.InkMuted
}

func exampleCard(variant model.Variant, example rulebook.Example) *kit.Sketch {
	outcome, colour := outcomeOf(variant, example)
	return kit.NewSketch(float32(68+24*len(example.Says)), func(p *kit.Pen, a kit.Area) {
		p.Card(a)
		a = a.Inset(kit.Margin, kit.Gap)
		turn := a.CutRight(136).Centred(134, 52)
		board.PaintThrows(p, turn.CutTop(26), example.Faces, variant, true)
		p.Text(outcome, turn, kit.StrongFont.Sized(14).In(colour).Centred())
		p.Text(example.Title.String(), a.CutTop(24), kit.StrongFont.Sized(17))
		p.Paragraph(rulebook.Paragraph(example.Says), a.Inset(0, -2), kit.BodyFont.Sized(13))
	})
}
