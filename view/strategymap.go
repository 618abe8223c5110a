package view

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"pig/ai/solver"
	"pig/controller"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// strategyMap shows, for each pair of scores, the turn total at which perfect play first holds.
type strategyMap struct {
	kit.Sketch
	goal  int
	table *solver.Table // nil until it is solved
	heat  heat
	image *canvas.Image
	// now is the game's pair of scores, and read the one that the read-out is for.
	now, read scorePair
	inPlay    bool // or else there is no position to mark
	readOut   *kit.Sketch
}

type scorePair struct{ me, opp int }

func openStrategyMap(shell *kit.Shell, control *controller.Controller) {
	position, seat := control.ConsultMap()
	rules := position.Rules()
	m := &strategyMap{goal: rules.Goal, image: &canvas.Image{ScaleMode: canvas.ImageScalePixels}}
	m.Extend(m, m.paint)
	if m.inPlay = control.Status().Phase != controller.Over; m.inPlay {
		m.now = scorePair{position.Score(seat), position.Score(seat.Other())}
	}
	m.read, m.readOut = m.now, kit.NewSketch(62, m.paintReadOut)
	legend := kit.NewSketch(58, m.paintLegend)

	move := func(me, opp int) func() {
		return func() { m.readAt(scorePair{m.read.me + me, m.read.opp + opp}) }
	}
	p := &kit.Page{
		Title: words.Say("window.map.title"), Wide: true,
		Body: kit.NewLabel(words.Say("window.map.about"), kit.SmallFont.Sized(14)),
		Filler: container.New(kit.Arrangement(func(a kit.Area) {
			a.Place(m)
			mapPlot(a).Place(m.image)
		}), m.image, m),
		Footer: kit.Column(legend, m.readOut),
		Keys: kit.HotKeys{Repeating: map[fyne.KeyName]func(){
			fyne.KeyLeft: move(-1, 0), fyne.KeyRight: move(1, 0), fyne.KeyUp: move(0, 1), fyne.KeyDown: move(0, -1),
		}},
	}
	if shell.Canvas().Size().Height < 440 { // the map would be a speck, so the page scrolls instead
		tall := container.NewStack(kit.NewSketch(190, func(*kit.Pen, kit.Area) {}), p.Filler)
		p.Body, p.Filler, p.Footer = kit.Column(tall, legend, p.Body), nil, m.readOut
	}
	shell.Open(p)
	shell.Background(func() func() {
		table, err := solver.ForRules(rules)
		if err != nil {
			return func() { shell.Notify(explain(err)) }
		}
		heat := heatOf(table, m.goal)
		return func() {
			m.table, m.heat, m.image.Image = table, heat, heat.picture
			p.Update()
		}
	})
}

func (m *strategyMap) within(pair scorePair) scorePair {
	return scorePair{max(0, min(pair.me, m.goal-1)), max(0, min(pair.opp, m.goal-1))}
}

func (m *strategyMap) readAt(pair scorePair) {
	if pair = m.within(pair); pair != m.read {
		m.read = pair
		m.Refresh()
		m.readOut.Refresh()
	}
}

func (m *strategyMap) point(at fyne.Position) {
	plot, goal := mapPlot(kit.AreaOf(m.Size())), float32(m.goal)
	if plot.Contains(at) {
		across, up := (at.X-plot.X)/plot.W, 1-(at.Y-plot.Y)/plot.H
		m.readAt(scorePair{int(across * goal), int(up * goal)})
	}
}

func (m *strategyMap) MouseIn(*desktop.MouseEvent)          {}
func (m *strategyMap) MouseOut()                            {}
func (m *strategyMap) MouseMoved(event *desktop.MouseEvent) { m.point(event.Position) }
func (m *strategyMap) Tapped(event *fyne.PointEvent)        { m.point(event.Position) }

// mapPlot leaves room for the axes' labels.
func mapPlot(a kit.Area) kit.Area {
	a.CutTop(24)
	a.CutBottom(36)
	a.CutLeft(34)
	a.CutRight(8)
	return a.Centred(min(a.W, a.H*1.5), min(a.W, a.H))
}

func (m *strategyMap) paint(p *kit.Pen, a kit.Area) {
	plot, face := mapPlot(a), kit.SmallFont.Sized(12)
	if m.table == nil {
		p.Text(words.Say("window.coach.working"), plot, kit.BodyFont.Centred())
		return
	}
	p.Text(words.Say("window.map.your_score"), kit.Rect(plot.X, plot.Y+plot.H+22, plot.W, 16), face.Centred())
	p.Text(words.Say("window.map.their_score"), kit.Rect(plot.X-30, plot.Y-22, plot.W, 16), face)
	centre := func(pair scorePair) fyne.Position {
		return plot.At((float32(pair.me)+0.5)/float32(m.goal), 1-(float32(pair.opp)+0.5)/float32(m.goal))
	}
	for _, score := range []int{0, m.goal / 4, m.goal / 2, m.goal * 3 / 4, m.goal - 1} {
		at := centre(scorePair{score, score})
		p.Text(strconv.Itoa(score), kit.Rect(at.X-20, plot.Y+plot.H+6, 40, 16), face.Centred())
		p.Text(strconv.Itoa(score), kit.Rect(plot.X-38, at.Y-8, 28, 16), face.Right())
	}
	if m.inPlay {
		paintNowMark(p, centre(m.now))
	}
	cursor := kit.Around(centre(m.read), 8)
	p.Outline(cursor.Inset(-1, -1), 3, board.InkPip, 4)
	p.Outline(cursor, 2, board.InkDie, 2)
}

func paintNowMark(p *kit.Pen, at fyne.Position) {
	p.EdgedBox(kit.Around(at, 6), 6, board.InkPipOne, board.InkDie, 2)
}

func (m *strategyMap) paintLegend(p *kit.Pen, a kit.Area) {
	if m.table == nil {
		return
	}
	a = a.Centred(min(a.W, kit.PageWidth), a.H)
	face, scale := kit.SmallFont.Sized(12), a.CutTop(34)
	p.Text(words.Say("window.map.hold_at"), scale.CutLeft(50), face)
	if m.heat.highest == 0 {
		p.Text(words.Say("window.map.never"), scale, face)
	} else {
		const steps = 8
		shades := min(steps, m.heat.highest-m.heat.lowest+1)
		for i := range shades {
			total := m.heat.lowest + i*(m.heat.highest-m.heat.lowest)/max(1, shades-1)
			cell := scale.Column(i, shades, 2)
			p.Shape(cell.CutTop(16), 3, m.heat.colour(total), nil, 0)
			p.Text(strconv.Itoa(total), cell, face.Centred())
		}
	}
	key := func(label string) kit.Area {
		swatch := a.CutLeft(18).Centred(14, 14)
		p.Text(label, a.CutLeft(face.Width(label)+16).Shifted(2, 0), face)
		return swatch
	}
	p.Shape(key(words.Say("window.map.roll_for_goal")), 3, rollForGoalColour, nil, 0)
	striped := key(words.Say("window.map.rolls_again"))
	p.Shape(striped, 3, m.heat.colour((m.heat.lowest+m.heat.highest)/2), nil, 0)
	p.Shape(striped.Centred(6, 6), 1, rollsAgainColour, nil, 0)
	if m.inPlay {
		paintNowMark(p, key(words.Say("window.map.this_game")).At(0.5, 0.5))
	}
}

func (m *strategyMap) paintReadOut(p *kit.Pen, a kit.Area) {
	if m.table == nil {
		return
	}
	a = a.Centred(min(a.W, kit.PageWidth), a.H)
	p.Card(a)
	text := paragraph(words.Say("window.map.scores", words.With{"me": m.read.me, "opp": m.read.opp}), plan(m.table.Holds(m.read.me, m.read.opp), m.goal-m.read.me))
	p.Paragraph(text, a.Inset(12, 4), kit.StrongFont.Sized(14).Centred())
}

// plan describes perfect play's whole turn, which needs that many points to win.
func plan(holds []solver.Span, needs int) string {
	if len(holds) == 0 {
		return words.Say("window.map.roll_on", words.With{"points": needs})
	}
	var steps []string
	for _, span := range holds {
		switch {
		case span.To == needs-1:
			steps = append(steps, words.Say("window.map.hold_from", words.With{"from": span.From}))
		case span.From == span.To:
			steps = append(steps, words.Say("window.map.hold_once", words.With{"from": span.From, "again": span.To + 1}))
		default:
			steps = append(steps, words.Say("window.map.hold_span", words.With{"from": span.From, "to": span.To, "again": span.To + 1}))
		}
	}
	return paragraph(steps...)
}
