package view

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"pig/ai/solver"
	"pig/controller"
)

// strategyMap shows, for each pair of scores, the turn total at which perfect play first holds.
type strategyMap struct {
	control
	goal  int
	table *solver.Table // nil until it is solved
	heat  heat
	image *canvas.Image
	// now is the game's pair of scores, and read the one that the read-out is for.
	now, read scorePair
	inPlay    bool // or else there is no position to mark
	readOut   *sketch
}

type scorePair struct{ me, opp int }

func (w *Window) openStrategyMap() {
	game, position := w.controller.Game(), w.board.game.Position()
	seat := position.Current()
	if playersOf(game).againstComputer() {
		seat = controller.Human
	}
	if w.controller.Underway() {
		w.controller.MarkHelped()
	}
	m := &strategyMap{goal: position.Rules().Goal, image: &canvas.Image{ScaleMode: canvas.ImageScalePixels}}
	m.window = w
	m.extend(m, m.paint)
	if m.inPlay = w.controller.Status().Phase != controller.Over; m.inPlay {
		m.now = scorePair{position.Score(seat), position.Score(seat.Other())}
	}
	m.read, m.readOut = m.now, newSketch(62, m.paintReadOut)
	legend := newSketch(58, m.paintLegend)

	move := func(me, opp int) func() {
		return func() { m.readAt(scorePair{m.read.me + me, m.read.opp + opp}) }
	}
	p := &page{
		title: "Strategy map", wide: true,
		body: newProse("The turn total at which perfect play first holds. Point at a pair of scores, or use the arrow keys.", smallFont.sized(14)),
		filler: container.New(arrangement(func(a area) {
			a.place(m)
			mapPlot(a).place(m.image)
		}), m.image, m),
		footer: column(legend, m.readOut),
		keys: hotKeys{repeating: map[fyne.KeyName]func(){
			fyne.KeyLeft: move(-1, 0), fyne.KeyRight: move(1, 0), fyne.KeyUp: move(0, 1), fyne.KeyDown: move(0, -1),
		}},
	}
	w.open(p)
	w.background(func() func() {
		table, err := solver.For(m.goal)
		if err != nil {
			return func() { w.ShowNotice(sentence(err.Error())) }
		}
		heat := heatOf(table, m.goal)
		return func() {
			m.table, m.heat, m.image.Image = table, heat, heat.picture
			p.update()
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
	plot, goal := mapPlot(areaOf(m.Size())), float32(m.goal)
	if plot.holds(at) {
		across, up := (at.X-plot.x)/plot.w, 1-(at.Y-plot.y)/plot.h
		m.readAt(scorePair{int(across * goal), int(up * goal)})
	}
}

func (m *strategyMap) MouseMoved(event *desktop.MouseEvent) { m.point(event.Position) }
func (m *strategyMap) Tapped(event *fyne.PointEvent)        { m.point(event.Position) }

// mapPlot leaves room for the axes' labels.
func mapPlot(a area) area {
	a.cutTop(24)
	a.cutBottom(36)
	a.cutLeft(34)
	a.cutRight(8)
	return a.centred(min(a.w, a.h*1.5), min(a.w, a.h))
}

func (m *strategyMap) paint(p *pen, a area) {
	plot, face := mapPlot(a), smallFont.sized(12)
	if m.table == nil {
		p.text("Working out the odds…", plot, bodyFont.centred())
		return
	}
	p.text("Your score", area{plot.x, plot.y + plot.h + 22, plot.w, 16}, face.centred())
	p.text("Opponent's score", area{plot.x - 30, plot.y - 22, plot.w, 16}, face)
	centre := func(pair scorePair) fyne.Position {
		return plot.at((float32(pair.me)+0.5)/float32(m.goal), 1-(float32(pair.opp)+0.5)/float32(m.goal))
	}
	for _, score := range []int{0, m.goal / 4, m.goal / 2, m.goal * 3 / 4, m.goal - 1} {
		at := centre(scorePair{score, score})
		p.text(strconv.Itoa(score), area{at.X - 20, plot.y + plot.h + 6, 40, 16}, face.centred())
		p.text(strconv.Itoa(score), area{plot.x - 38, at.Y - 8, 28, 16}, face.right())
	}
	if m.inPlay {
		paintNowMark(p, centre(m.now))
	}
	cursor := around(centre(m.read), 8)
	p.outline(cursor.inset(-1, -1), 3, inkPip, 4)
	p.outline(cursor, 2, inkDie, 2)
}

func paintNowMark(p *pen, at fyne.Position) { p.edgedBox(around(at, 6), 6, inkPipOne, inkDie, 2) }

func (m *strategyMap) paintLegend(p *pen, a area) {
	if m.table == nil {
		return
	}
	a = a.centred(min(a.w, pageWidth), a.h)
	face, scale := smallFont.sized(12), a.cutTop(34)
	p.text("Hold at", scale.cutLeft(50), face)
	if m.heat.highest == 0 {
		p.text("no turn total short of the goal", scale, face)
	} else {
		const steps = 8
		shades := min(steps, m.heat.highest-m.heat.lowest+1)
		for i := range shades {
			total := m.heat.lowest + i*(m.heat.highest-m.heat.lowest)/max(1, shades-1)
			cell := scale.column(i, shades, 2)
			p.shape(cell.cutTop(16), 3, m.heat.colour(total), nil, 0)
			p.text(strconv.Itoa(total), cell, face.centred())
		}
	}
	key := func(label string) area {
		swatch := a.cutLeft(18).centred(14, 14)
		p.text(label, a.cutLeft(face.width(label)+16).shifted(2, 0), face)
		return swatch
	}
	p.shape(key("Roll for the goal"), 3, rollForGoalColour, nil, 0)
	striped := key("Rolls again later")
	p.shape(striped, 3, m.heat.colour((m.heat.lowest+m.heat.highest)/2), nil, 0)
	p.shape(striped.centred(6, 6), 1, rollsAgainColour, nil, 0)
	if m.inPlay {
		paintNowMark(p, key("This game").at(0.5, 0.5))
	}
}

func (m *strategyMap) paintReadOut(p *pen, a area) {
	if m.table == nil {
		return
	}
	a = a.centred(min(a.w, pageWidth), a.h)
	p.card(a)
	text := fmt.Sprintf("You %d, opponent %d: %s", m.read.me, m.read.opp, plan(m.table.Holds(m.read.me, m.read.opp), m.goal-m.read.me))
	p.paragraph(text, a.inset(12, 4), strongFont.sized(14).centred())
}

// plan words perfect play's whole turn, which needs that many points to win.
func plan(holds []solver.Span, needs int) string {
	if len(holds) == 0 {
		return fmt.Sprintf("roll until you have the %d you need.", needs)
	}
	var steps []string
	for _, span := range holds {
		switch {
		case span.To == needs-1:
			steps = append(steps, fmt.Sprintf("hold on %d or more", span.From))
		case span.From == span.To:
			steps = append(steps, fmt.Sprintf("hold on %d, roll again from %d", span.From, span.To+1))
		default:
			steps = append(steps, fmt.Sprintf("hold on %d–%d, roll again from %d", span.From, span.To, span.To+1))
		}
	}
	return strings.Join(steps, ", ") + "."
}
