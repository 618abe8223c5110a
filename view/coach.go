package view

import (
	"fmt"

	"fyne.io/fyne/v2"

	"pig/ai/review"
	"pig/ai/solver"
	"pig/controller"
)

// coachPanel is the live win chance, and a hint when one is asked for.
type coachPanel struct {
	group
	board   *board
	picture *sketch
	ask     *button
	warn    *toggle
	// hint is the better move with both chances, and why its reason; a move clears hint.
	hint, why string
}

const (
	coachRowHeight = 54
	hintHeight     = 92
	warnHeight     = 34
)

func newCoachPanel(b *board) *coachPanel {
	c := &coachPanel{board: b}
	c.picture = newSketch(0, c.paint)
	c.ask = b.window.newButton("Hint", c.giveHint).keyed("I")
	c.warn = b.window.newToggle(warnLabel, false, b.window.setWarn)
	c.assemble(func(a area, place func(fyne.CanvasObject, area)) {
		place(c.picture, a)
		top := a.cutTop(coachRowHeight).inset(gap, gap)
		place(c.ask, top.cutRight(76))
		place(c.warn, a.cutTop(warnHeight).inset(gap, 0).shifted(0, -6))
	}, c.picture, c.ask, c.warn)
	return c
}

const warnLabel = "Warn before a mistake"

func (w *Window) toggleCoach() {
	on := !w.controller.Settings().Coach
	w.controller.ChangeSettings(func(s *controller.Settings) { s.Coach = on })
}

func (w *Window) setWarn(on bool) {
	w.controller.ChangeSettings(func(s *controller.Settings) { s.Warn = on })
}

// height is 0 while the coach is off.
func (c *coachPanel) height() float32 {
	switch {
	case !c.frame.Visible():
		return 0
	case c.hint != "":
		return coachRowHeight + hintHeight
	default:
		return coachRowHeight + warnHeight
	}
}

func (c *coachPanel) update() {
	w := c.board.window
	settings := w.controller.Settings()
	showIf(settings.Coach, c.frame)
	if !settings.Coach {
		return
	}
	w.services.Coach.Study(c.board.game.Position().Rules().Goal, w.background, c.update)
	_, possible := c.advice()
	c.ask.set("Hint", possible)
	c.warn.on = settings.Warn
	showIf(c.hint == "", c.warn)
	c.warn.Refresh()
	c.picture.Refresh()
}

func (c *coachPanel) advice() (odds solver.Odds, possible bool) {
	odds, known := c.board.window.services.Coach.Odds(c.board.game.Position().Situation())
	return odds, known && c.frame.Visible() && c.board.status.Phase == controller.PersonsTurn
}

func (c *coachPanel) giveHint() {
	if odds, possible := c.advice(); possible {
		c.board.window.controller.MarkHelped()
		c.hint, c.why = bestMove(odds), review.Why(c.board.game.Position().Situation(), odds)
		c.board.update()
	}
}

// bestMove gives both chances, the better first.
func bestMove(odds solver.Odds) string {
	roll, hold := review.Percent(odds.Roll), review.Percent(odds.Hold)
	if odds.HoldIsBest() {
		return fmt.Sprintf("Hold wins %s, Roll %s.", hold, roll)
	}
	return fmt.Sprintf("Roll wins %s, Hold %s.", roll, hold)
}

func (c *coachPanel) paint(p *pen, a area) {
	p.card(a)
	top := a.cutTop(coachRowHeight).inset(gap+2, 8)
	top.cutRight(76 + 8)
	if chance, known := c.board.window.services.Coach.Chance(c.board.game.Position(), 0); known {
		paintChances(p, top, chance)
	} else {
		p.text("Working out the odds…", top, smallFont)
	}
	if c.hint != "" {
		a = a.inset(gap+2, 0).shifted(0, -3)
		p.text(c.hint, a.cutTop(20), strongFont.sized(14))
		face := smallFont.sized(12).in(inkText)
		p.paragraph(c.why, a.cutTop(min(a.h, float32(len(face.wrap(c.why, a.w)))*face.lineHeight())), face)
	}
}

// paintChances splits a bar between the seats, which sit left and right as their cards do.
func paintChances(p *pen, a area, firstSeats float64) {
	bar := a.cutBottom(12)
	p.pill(bar, inkTeal)
	p.pill(bar.cutLeft(bar.w*float32(firstSeats)), inkPink)
	face := strongFont.sized(13)
	p.text(review.Percent(firstSeats), a, face.in(inkPink))
	p.text("to win", a, smallFont.sized(11).centred())
	p.text(review.Percent(1-firstSeats), a, face.in(inkTeal).right())
}

// ShowWarning asks before a mistake or a blunder is made.
func (w *Window) ShowWarning(hold bool, playAnyway func()) {
	situation := w.board.game.Position().Situation()
	odds, _ := w.services.Coach.Odds(situation)
	grade := review.GradeOf(odds.Cost(hold))
	w.ask(fmt.Sprintf("%s would be a %s", gerund(hold), grade), bestMove(odds)+" "+review.Why(situation, odds),
		answer{"Rethink", nil}, answer{"Play anyway", playAnyway})
}

func gerund(hold bool) string {
	if hold {
		return "Holding"
	}
	return "Rolling"
}
