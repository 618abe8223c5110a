package view

import (
	"cmp"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// whatIfPage has rules to change, and their exact answers.
type whatIfPage struct {
	kit.Page
	shell *kit.Shell
	form  *rulesForm
	solvedMap
	// figures are those of the map's rules, and nil until it is solved.
	figures []present.Figure
	about   *kit.Label
	play    *kit.Button
}

func openWhatIf(shell *kit.Shell, control *controller.Controller) {
	position, _ := control.Play.ConsultMap()
	rules := position.Rules()
	w := &whatIfPage{shell: shell, about: kit.NewLabel("", kit.SmallFont)}
	w.at = model.Situation{Goal: min(rules.Goal, learn.MaxWhatIfGoal), Variant: rules.Variant}
	w.form, w.plot = newRulesForm(rules.Variant, w.solve), newMapPlot(shell, &w.solvedMap, nil)
	w.Title, w.Wide = words.Say("what_if.title"), true
	w.Body = kit.Beside(0.5,
		kit.Column(kit.NewLabel(words.Say("what_if.about"), kit.BodyFont), w.form.frame, w.about, w.plot.newKey()),
		w.plot.frame,
	)
	w.play = mainButton(&w.Page, words.Say("what_if.play"), func() {
		leaveGameFor(shell, control, func() { control.Play.PlayBy(w.at.Rules()) })
	})
	w.Footer = kit.Beside(0.7, kit.NewSketch(88, w.paintFigures), w.play) // so that the answer is in sight in any window
	shell.Open(&w.Page)
	w.solve(0)
}

// solve keeps the last answer on show meanwhile, since the next mostly comes within a frame or two.
func (w *whatIfPage) solve(goal int) {
	w.at.Variant, w.at.Goal = w.form.variant, cmp.Or(goal, w.at.Goal)
	rules := w.at.Rules()
	w.play.Set(w.play.Label, w.form.problem == nil)
	w.Update()
	solveMap(w.shell, rules, func(solved *heat) {
		if rules != w.at.Rules() {
			return
		}
		if answer, err := learn.WhatIfOf(rules); err == nil { // its table is at hand
			w.figures = present.WhatIf(answer)
			w.about.Set(words.Say("what_if.map", words.With{"goal": rules.Goal}))
			w.show(solved)
			w.Update()
		}
	})
}

func (w *whatIfPage) paintFigures(p *kit.Pen, a kit.Area) {
	if w.form.problem != nil {
		return
	}
	for i, figure := range w.figures {
		cell := a.Column(i, len(w.figures), 6)
		p.Card(cell)
		cell = cell.Inset(4, 3)
		p.Text(figure.Value.String(), cell.CutTop(26), kit.StrongFont.Sized(20).In(kit.InkPink).Centred())
		p.Paragraph(figure.Caption.String(), cell, kit.SmallFont.Sized(11).Centred())
	}
}
