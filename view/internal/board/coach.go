package board

import (
	"pig/ai/solver"
	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// coachPanel is the live win chance, and a hint when one is asked for.
type coachPanel struct {
	kit.Group
	board   *Board
	picture *kit.Sketch
	ask     *kit.Button
	warn    *kit.Toggle
	// hint is the better move with both chances, and why its reason; a move clears hint.
	hint string
	why  learn.Reason
}

const (
	coachRowHeight = 64
	warnHeight     = 34
)

var whyFont = kit.SmallFont.Sized(12).In(kit.InkText)

func newCoachPanel(b *Board) *coachPanel {
	c := &coachPanel{board: b}
	c.picture = kit.NewSketch(0, c.paint)
	c.ask = kit.NewButton("", c.giveHint).Keyed(words.Say("keys.hint"))
	c.warn = kit.NewToggle(words.Say("window.coach.warn"), false, func(on bool) {
		b.control.Preferences.Change(func(s *settings.Settings) { s.Warn = on })
	})
	c.Assemble(func(a kit.Area, place kit.Placer) {
		place(c.picture, a)
		top := a.CutTop(coachRowHeight).Inset(kit.Gap, 8)
		top.CutBottom(14)
		place(c.ask, top.CutRight(c.askWidth()))
		place(c.warn, a.CutTop(warnHeight).Inset(kit.Gap, 0).Shifted(0, -6))
	}, c.picture, c.ask, c.warn)
	return c
}

// askWidth suits both of the button's labels, so that the bar beside it keeps still.
func (c *coachPanel) askWidth() float32 {
	const keyAndPadding = 40
	face := kit.StrongFont.Sized(14)
	return max(92, max(face.Width(words.Say("window.coach.hint")), face.Width(words.Say("lesson.button")))+keyAndPadding)
}

// height has room for the whole of a hint.
func (c *coachPanel) height(width float32) float32 {
	if c.hint == "" {
		return coachRowHeight + warnHeight
	}
	return coachRowHeight + 26 + float32(len(whyFont.Wrap(c.why.String(), width-2*(kit.Gap+2))))*whyFont.LineHeight()
}

func (c *coachPanel) update() {
	if !c.Frame.Visible() {
		return
	}
	_, known := c.advice()
	label := words.Say("window.coach.hint")
	if c.offersLesson() {
		label = words.Say("lesson.button")
	}
	c.ask.Set(label, known)
	c.warn.On = c.board.control.Preferences.Current().Warn
	kit.ShowIf(c.hint == "", c.warn)
	c.warn.Refresh()
	c.picture.Refresh()
}

// advice asks only while a hint is on offer: a game that is over has no odds.
func (c *coachPanel) advice() (odds solver.Odds, known bool) {
	if !c.Frame.Visible() || c.board.status.Phase != controller.PersonsTurn {
		return odds, false
	}
	return c.board.control.Play.Coach().Odds(c.board.position.Situation())
}

// offersLesson turns Hint, once its hint is on show, into the way to the lesson behind it.
func (c *coachPanel) offersLesson() bool { return c.hint != "" && c.why.Lesson != learn.NoLesson }

func (c *coachPanel) giveHint() {
	c.board.settle()
	if c.Frame.Visible() && c.offersLesson() {
		c.board.links.Lesson(c.why.Lesson)
	} else if odds, known := c.advice(); known && c.board.control.Play.TakeHint() {
		c.hint, c.why = present.BestMove(odds).String(), learn.ReasonFor(c.board.position.Situation(), odds)
		c.board.Update()
	}
}

func (c *coachPanel) paint(p *kit.Pen, a kit.Area) {
	p.Card(a)
	top := a.CutTop(coachRowHeight).Inset(kit.Gap+2, 8)
	p.Text(words.Say("coach.assumes"), top.CutBottom(14).Shifted(0, 3), kit.SmallFont.Sized(11))
	top.CutRight(c.askWidth() + 8)
	if chance, known := c.board.control.Play.Coach().Chance(c.board.position, 0); known {
		paintChances(p, top, c.board.cast, chance)
	} else {
		p.Text(words.Say("window.coach.working"), top, kit.SmallFont)
	}
	if c.hint != "" {
		a = a.Inset(kit.Gap+2, 0).Shifted(0, -1)
		p.Text(c.hint, a.CutTop(20), kit.StrongFont.Sized(14))
		p.Paragraph(c.why.String(), a.CutTop(min(a.H-3, c.height(a.W+2*(kit.Gap+2))-coachRowHeight-20)), whyFont)
	}
}

// paintChances splits a bar between the seats, each in its colour.
func paintChances(p *kit.Pen, a kit.Area, cast Cast, firstSeats float64) {
	bar := a.CutBottom(12)
	p.Pill(bar, cast.Ink(1))
	p.Pill(bar.CutLeft(bar.W*float32(firstSeats)), cast.Ink(0))
	face := kit.StrongFont.Sized(13)
	first, second := words.Percent(firstSeats).String(), words.Percent(1-firstSeats).String()
	p.Text(first, a, face.In(cast.Ink(0)))
	// Beside a long button the figures say it alone.
	if label, small := words.Say("window.coach.to_win"), kit.SmallFont.Sized(11); small.Width(label) <= a.W-2*max(face.Width(first), face.Width(second)) {
		p.Text(label, a, small.Centred())
	}
	p.Text(second, a, face.In(cast.Ink(1)).Right())
}
