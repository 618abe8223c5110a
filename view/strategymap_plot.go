package view

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// solvedMap is what a page with a map keeps of it.
type solvedMap struct {
	heat *heat // nil until it is solved
	// now is the game's situation, if it has one to mark, and at the one that is looked at.
	now, at model.Situation
	plot    *mapPlot
}

func (m *solvedMap) show(solved *heat) {
	m.heat = solved
	if solved != nil {
		m.plot.image.Image = solved.picture
		m.plot.image.Refresh()
	}
	kit.ShowIf(solved != nil, m.plot.image)
}

// mapPlot is the map itself: the colours, with numbers on them.
type mapPlot struct {
	kit.Sketch
	page *solvedMap
	// move, unless it is nil, is told how far a click or a drag is from the scores that are looked at.
	move  func(me, opp int)
	frame *fyne.Container
	image *canvas.Image
}

func newMapPlot(shell *kit.Shell, page *solvedMap, move func(me, opp int)) *mapPlot {
	m := &mapPlot{page: page, move: move, image: &canvas.Image{ScaleMode: canvas.ImageScalePixels}}
	m.Extend(m, m.paint)
	m.frame = container.New(kit.Measured{
		Arrangement: func(a kit.Area) {
			a.Place(m)
			insideAxes(a.Scaled(1 / kit.Zoom())).Scaled(kit.Zoom()).Place(m.image)
		},
		Height: func() float32 {
			window := shell.Canvas().Size()
			if window.Width-2*kit.Margin < kit.SideBySideFrom { // the fields are underneath, and should be in sight
				return max(240, min(window.Height-350, window.Width))
			}
			return max(240, min(window.Height-230*kit.Zoom(), 600*kit.Zoom()))
		},
	}, m.image, m)
	return m
}

func insideAxes(a kit.Area) kit.Area {
	a.CutTop(18)
	a.CutBottom(34)
	a.CutLeft(30)
	a.CutRight(6)
	return a
}

func (m *mapPlot) point(at fyne.Position) {
	if m.move == nil {
		return
	}
	whole, at := m.Drawn(at)
	plot, now := insideAxes(whole), m.page.at
	across, up := (at.X-plot.X)/plot.W, 1-(at.Y-plot.Y)/plot.H
	m.move(int(across*float32(now.Goal))-now.Me, int(up*float32(now.Goal))-now.Opp)
}

func (m *mapPlot) Tapped(event *fyne.PointEvent) { m.point(event.Position) }
func (m *mapPlot) Dragged(event *fyne.DragEvent) { m.point(event.Position) }
func (m *mapPlot) DragEnd()                      {}

func (m *mapPlot) paint(p *kit.Pen, a kit.Area) {
	plot, face, heat := insideAxes(a), kit.SmallFont.Sized(12), m.page.heat
	if heat == nil {
		p.Box(plot, 0, kit.InkGreyed)
		return
	}
	goal := heat.goal
	p.Text(words.Say("map.your_score"), kit.Rect(plot.X, plot.Y+plot.H+18, plot.W, 16), face.Centred())
	p.Text(words.Say("map.their_score"), kit.Rect(a.X, a.Y, plot.W, 16), face)
	centre := func(me, opp int) fyne.Position {
		return plot.At((float32(me)+0.5)/float32(goal), 1-(float32(opp)+0.5)/float32(goal))
	}
	// The numbers stand at the scores that the axes name.
	step := (goal + 9) / 10
	for me := step / 2; me < goal; me += step {
		at := centre(me, me)
		p.Text(strconv.Itoa(me), kit.Rect(at.X-20, plot.Y+plot.H+2, 40, 16), face.Centred())
		p.Text(strconv.Itoa(me), kit.Rect(plot.X-32, at.Y-8, 28, 16), face.Right())
		for opp := step / 2; opp < goal; opp += step {
			if holds := heat.table.Holds(me, opp); len(holds) > 0 {
				total, figure := holds[0].From, kit.StrongFont.Sized(12).In(heat.labelInk(holds[0].From)).Centred()
				chip := kit.Around(centre(me, opp), 0).Centred(figure.Width(strconv.Itoa(total))+6, 15)
				p.Shape(chip, 4, heat.colour(total), nil, 0) // to hide the dots
				p.Text(strconv.Itoa(total), chip, figure)
			}
		}
	}
	if corner := goal * 9 / 10; len(heat.table.Holds(goal/2, corner)) == 0 {
		p.Text(words.Say("map.roll_for_goal"), kit.Rect(plot.X, centre(0, corner).Y-10, plot.W-12, 20), kit.StrongFont.Sized(13).In(board.InkPip).Right())
	}
	if now := m.page.now; now.Rules() == m.page.at.Rules() {
		paintNowMark(p, centre(now.Me, now.Opp))
	}
	if cursor := kit.Around(centre(m.page.at.Me, m.page.at.Opp), 9); m.move != nil {
		p.Outline(cursor.Inset(-1, -1), 10, board.InkPip, 4)
		p.Outline(cursor, 9, board.InkDie, 2)
	}
}

func paintNowMark(p *kit.Pen, at fyne.Position) {
	p.EdgedBox(kit.Around(at, 6), 6, board.InkPipOne, board.InkDie, 2)
}

const keyLineHeight, keySpace = 18, 14

var keyFont = kit.SmallFont.Sized(12)

func keyWidth(label string) float32 { return 18 + keyFont.Width(label) + keySpace }

// newKey takes a second line where the three labels would not fit on one.
func (m *mapPlot) newKey() fyne.CanvasObject {
	key := kit.NewSketch(0, m.paintKey)
	needed := keyWidth(words.Say("map.roll_for_goal")) + keyWidth(words.Say("map.rolls_again")) + keyWidth(words.Say("map.this_game")) - keySpace
	return kit.Sized(func() float32 {
		if needed > key.Size().Width/kit.Zoom() {
			return 2 * keyLineHeight
		}
		return keyLineHeight
	}, func(a kit.Area, place kit.Placer) { place(key, a) }, key)
}

func (m *mapPlot) paintKey(p *kit.Pen, a kit.Area) {
	heat, face := m.page.heat, keyFont
	if heat == nil {
		return
	}
	line := a.CutTop(keyLineHeight)
	key := func(label string) kit.Area {
		if keyWidth(label) > line.W+keySpace {
			line = a.CutTop(keyLineHeight)
		}
		item := line.CutLeft(keyWidth(label))
		swatch := item.CutLeft(18).Centred(14, 14)
		p.Text(label, item.Shifted(2, 0), face)
		return swatch
	}
	if heat.rollsForGoal {
		p.Shape(key(words.Say("map.roll_for_goal")), 3, rollForGoalColour, nil, 0)
	}
	if heat.rollsAgain {
		dotted := key(words.Say("map.rolls_again"))
		p.Shape(dotted, 3, heatStops[1], nil, 0)
		p.Shape(dotted.Centred(5, 5), 1, rollsAgainColour, nil, 0)
	}
	if m.page.now.Rules() == m.page.at.Rules() {
		paintNowMark(p, key(words.Say("map.this_game")).At(0.5, 0.5))
	}
}
