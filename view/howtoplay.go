package view

import (
	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// openHowToPlay gives the rules of the game on the board.
func openHowToPlay(shell *kit.Shell, control *controller.Controller) {
	rules := control.Play.Game().Rules
	race, tip := words.Say("window.how.race", words.With{"goal": rules.Goal}), words.Say("window.how.tip")
	switch {
	case rules.Seats() > model.MinSeats:
		race, tip = words.Say("window.how.race_of_many", words.With{"players": rules.Seats(), "goal": rules.Goal}), words.Say("window.how.tip_for_many")
	case rules.Dice != model.Classic:
		tip = words.Say("window.how.tip_for_two_dice")
	}
	body := kit.Column(kit.NewLabel(race, kit.StrongFont.Sized(17)))
	for _, rule := range examplesOf(rules.Dice) {
		body.Add(rule.card(rules.Dice))
	}
	body.Add(kit.Section(words.Say("window.how.tip_heading"), kit.NewLabel(tip, kit.BodyFont)))
	body.Add(kit.Section(words.Say("window.how.keys_heading"), kit.NewLabel(words.Say("window.how.keys", words.With{
		"roll": words.New("keys.roll"), "hold": words.New("keys.hold"), "coach": words.New("keys.coach"), "hint": words.New("keys.hint"),
	}), kit.BodyFont)))
	p := &kit.Page{Title: words.Say("window.how.title"), Body: body}
	p.Footer = mainButton(p, words.Say("window.how.play"), shell.Back)
	shell.Open(p)
}

// ruleExample is one rule, with a turn that shows it.
type ruleExample struct {
	title, rule string
	faces       []model.Face
	holds       bool
}

func examplesOf(dice model.Dice) []ruleExample {
	roll, hold, beware := words.Say("common.roll"), words.Say("common.hold"), words.Say("window.how.beware_heading")
	if dice.Count() == 1 {
		return []ruleExample{
			{roll, words.Say("window.how.roll"), []model.Face{4, 6, 3}, false},
			{hold, words.Say("window.how.hold"), []model.Face{4, 6, 3}, true},
			{beware, words.Say("window.how.beware"), []model.Face{4, 6, 3, 1}, false},
		}
	}
	examples := []ruleExample{
		{roll, words.Say("how.roll_dice"), []model.Face{4, 6, 3, 2}, false},
		{hold, words.Say("how.hold"), []model.Face{4, 6, 3, 2}, true},
		{beware, words.Say("how.single_one"), []model.Face{4, 6, 3, 1}, false},
	}
	if dice == model.TwoDice {
		return append(examples, ruleExample{words.Say("window.how.two_ones"), words.Say("how.two_ones_lose"), []model.Face{4, 6, 1, 1}, false})
	}
	return append(examples,
		ruleExample{words.Say("window.how.doubles"), words.Say("how.doubles"), []model.Face{4, 4}, false},
		ruleExample{words.Say("window.how.two_ones"), words.Say("how.two_ones_add"), []model.Face{1, 1}, false},
	)
}

// outcome comes from the rules themselves, so that an example cannot be wrong.
func (e ruleExample) outcome(dice model.Dice) (string, kit.Ink) {
	points := 0
	for _, throw := range (model.Turn{Dice: dice, Faces: e.faces}).Throws() {
		switch outcome := throw.Outcome(); {
		case outcome.LosesScore:
			return words.Say("window.stage.back_to_zero"), kit.InkLoss
		case outcome.LosesTurn:
			return words.Say("window.how.lost", words.With{"points": points}), kit.InkLoss
		default:
			points += outcome.Points
		}
	}
	if e.holds {
		return words.Say("window.how.banked", words.With{"points": points}), kit.InkTeal
	}
	return words.Say("window.how.at_stake", words.With{"points": points}), kit.InkMuted
}

func (e ruleExample) card(dice model.Dice) *kit.Sketch {
	outcome, colour := e.outcome(dice)
	return kit.NewSketch(92, func(p *kit.Pen, a kit.Area) {
		p.Card(a)
		a = a.Inset(kit.Margin, kit.Gap)
		turn := a.CutRight(136).Centred(134, 52)
		board.PaintThrows(p, turn.CutTop(26), e.faces, dice, true)
		p.Text(outcome, turn, kit.StrongFont.Sized(14).In(colour).Centred())
		p.Text(e.title, a.CutTop(24), kit.StrongFont.Sized(17))
		p.Paragraph(e.rule, a.Inset(0, -2), kit.BodyFont.Sized(13))
	})
}
