package view

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// The board is designed at these sizes, and scaled as a whole to the room that the window has.
var (
	wideBoard   = fyne.NewSize(780, 580)
	narrowBoard = fyne.NewSize(420, 580)
)

// zoomable is a part of the board.
type zoomable interface{ setZoom(zoom float32) }

// arrange puts the coach and the turns beside the game in a wide window, and under it in a narrow one.
func (b *board) arrange(a area) {
	if a.w <= 0 {
		return
	}
	wide, design := a.w >= 600 && a.w > a.h*1.1, narrowBoard
	if wide {
		design = wideBoard
	}
	// Steps of an eighth, so that dragging the window's edge does not set all the text anew at each pixel.
	zoom := max(0.75, float32(math.Floor(float64(min(a.w/design.Width, a.h/design.Height))*8))/8)
	for _, part := range []zoomable{b.cards, b.prompt, b.roll, b.hold, b.stage, b.coach, b.turnList} {
		part.setZoom(zoom)
	}
	place := func(object fyne.CanvasObject, a area) { a.scaled(zoom).place(object) }

	a.cutTop(46).inset(margin, 6).place(b.toolbar.frame)
	a = a.scaled(1 / zoom)
	a.cutBottom(margin)
	a = a.centred(min(a.w-2*margin, design.Width*1.3), a.h)

	const promptHeight, buttonHeight, leastStage = 48, 58, 190
	var side area
	if wide {
		side = a.cutRight(256)
		a.cutRight(margin)
	} else {
		spare := a.h - cardsHeight - gap - leastStage - promptHeight - buttonHeight
		side = a.cutBottom(max(min(spare, 120+spare/5), b.coach.height()+gap))
		side.cutTop(gap)
	}

	place(b.cards, a.cutTop(cardsHeight))
	a.cutTop(gap)
	buttons := a.cutBottom(buttonHeight)
	place(b.roll, buttons.column(0, 2, gap))
	place(b.hold, buttons.column(1, 2, gap))
	place(b.prompt, a.cutBottom(promptHeight))
	place(b.stage.frame, a)

	if height := b.coach.height(); height > 0 {
		place(b.coach.frame, side.cutTop(height))
		side.cutTop(gap)
	}
	showIf(side.h >= turnHeadingHeight+turnRowHeight+8, b.turnList.frame)
	place(b.turnList.frame, side)
}

// group is a part of the board that is made of several widgets.
type group struct {
	frame *fyne.Container
	zoom  float32
}

// assemble has arrange lay the objects out, in the board's own units.
func (g *group) assemble(arrange func(a area, place func(fyne.CanvasObject, area)), objects ...fyne.CanvasObject) {
	g.zoom = 1
	g.frame = container.New(arrangement(func(a area) {
		arrange(a.scaled(1/g.zoom), func(object fyne.CanvasObject, a area) {
			if part, ok := object.(zoomable); ok {
				part.setZoom(g.zoom)
			}
			a.scaled(g.zoom).place(object)
		})
	}), objects...)
}

func (g *group) setZoom(zoom float32) { g.zoom = zoom }
